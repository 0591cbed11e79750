/**
 * A time's date in the player's time zone, as 2031-12-24.
 * @param {number} time
 */
export function dayOf(time) {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The time, and the minutes by which the player's clocks are ahead of UTC. */
export const now = () => ({ at: Date.now(), zone: -new Date().getTimezoneOffset() });

export const today = () => dayOf(Date.now());

/**
 * Looks every few seconds, since a timer set for midnight would miss a sleep or a change of zone.
 * @param {() => void} listener
 */
export function onNewDay(listener) {
  let day = today();
  setInterval(() => {
    if (day === today()) return;
    day = today();
    listener();
  }, 5000);
}
