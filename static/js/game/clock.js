/** A game's clocks, as plain data in the shape that the API gives a match's. */

/** @import { Side } from "./notation.js" */

/** @typedef {{seconds: number, increment: number}} TimeControl */
/** @typedef {TimeControl & {geese_ms: number, fox_ms: number}} Clock */
/**
 * The clocks at one moment. `at` is from `performance.now()`, so the device's date does not matter.
 * @typedef {Clock & {running: Side | null, at: number}} Reading
 */

/** A player is warned from here on. */
export const LOW_MS = 20_000;

/** @type {(control: TimeControl) => Clock} */
export const fullClock = ({ seconds, increment }) => ({
  seconds,
  increment,
  geese_ms: seconds * 1000,
  fox_ms: seconds * 1000,
});

/** @type {(reading: Reading, side: Side) => number} In milliseconds, as of now. */
export function timeLeft(reading, side) {
  const since = reading.running === side ? performance.now() - reading.at : 0;
  return Math.max(0, reading[`${side}_ms`] - since);
}
