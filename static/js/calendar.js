/**
 * A time's date in the player's time zone, as 2031-12-24.
 * @param {number} time
 */
export function dayOf(time) {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The time, and the minutes by which the player's clocks are ahead of UTC. */
export const now = () => ({ at: Date.now(), zone: -new Date().getTimezoneOffset() });
