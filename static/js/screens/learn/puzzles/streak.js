// The run of days on which the player finished the daily puzzle.

import { DAY_MS, dayNumber } from "./collection.js";

/** @import { Attempt, Moment } from "./types.js" */
/** @typedef {Partial<Moment> & {day: number}} Visit */

const MOST_AHEAD = 2; // the days by which the calendars of two places can differ

/** @type {(attempts: Attempt[], day: string) => boolean} */
export const hasDoneDaily = (attempts, day) => attempts.some((attempt) => attempt.day === day);

/**
 * The days in a row, up to today or yesterday. A day that a trip east skipped breaks nothing,
 * and one that a trip west has made tomorrow still counts.
 * @param {Attempt[]} attempts
 * @param {string} today by the player's calendar, as 2027-01-31
 * @param {Moment} [now] lets it see a trip since the last daily puzzle
 */
export function streakOf(attempts, today, now) {
  /** @type {Visit} */
  let next = { ...now, day: dayNumber(today) };
  const visits = attempts
    .filter(({ day }) => day)
    .map(({ at, zone, day }) => ({ at, zone, day: dayNumber(day ?? "") }))
    .filter(({ day }) => day <= next.day + MOST_AHEAD) // a later one is from a wrong clock
    .sort((a, b) => b.day - a.day || b.at - a.at);

  const days = new Set();
  for (const visit of visits) {
    if (!isUnbroken(visit, next)) break;
    days.add(visit.day);
    next = visit;
  }
  return days.size;
}

/** @type {(earlier: Visit, later: Visit) => boolean} No day lies between, in one of their zones. */
const isUnbroken = (earlier, later) =>
  later.day - earlier.day <= 1 ||
  (earlier.zone !== later.zone &&
    [earlier, later].some(({ zone }) => dayOf(later, zone) - dayOf(earlier, zone) <= 1));

/** @type {(moment: Partial<Moment>, zone?: number) => number} NaN, unless both are known. */
const dayOf = ({ at = NaN }, zone = NaN) => Math.floor((at + zone * 60_000) / DAY_MS);
