/** Who can sit at a side of the board, as plain data. */

import { LADDER, NAMED_LEVELS } from "../definitions.js";

/** @import { Side } from "./notation.js" */
/** @typedef {{kind: "person" | "friend"} | {kind: "computer", level: string}} Seat */
/** @typedef {Record<Side, Seat>} Seats */
/** @typedef {{side: Side, opponent: Seat}} Choice A person's side, and who has the other. */

/** @type {Seat} */
export const PERSON = { kind: "person" };

/** Somebody at another board. @type {Seat} */
export const FRIEND = { kind: "friend" };

/** @type {(seats: Seats) => boolean} Whether they are those of a match. */
export const isRemote = ({ geese, fox }) => geese.kind === "friend" || fox.kind === "friend";

/** @type {(level: string) => Seat} */
export const computer = (level) => ({ kind: "computer", level });

/** @type {(level: string) => string} A level goes by its name where it has one: "2" is "easy". */
export const levelCalled = (level) =>
  Object.entries(NAMED_LEVELS).find(([, number]) => number === level)?.[0] ?? level;

/** The ladder, from its foot. */
export const RUNGS = LADDER.map(levelCalled);

/** Every level, weakest first. */
export const LEVELS = [...RUNGS, "perfect"];

/** @type {(seat: Seat) => string | null} */
export const levelOf = (seat) => (seat.kind === "computer" ? seat.level : null);

/** @type {(opponent: Seat) => string} A level, "human" or "friend". */
export const opponentCode = (opponent) =>
  levelOf(opponent) ?? (opponent.kind === "friend" ? "friend" : "human");

/** @type {(a: Seat, b: Seat) => boolean} */
export const sameSeat = (a, b) => a.kind === b.kind && levelOf(a) === levelOf(b);

/** @type {(choice: Choice) => Seats} */
export const seatsFor = ({ side, opponent }) =>
  side === "geese" ? { geese: PERSON, fox: opponent } : { geese: opponent, fox: PERSON };

/**
 * @param {Seats} seats
 * @param {Side} side stands between two people, where either side is as good as the other
 * @returns {Choice}
 */
export function choiceOf({ geese, fox }, side) {
  if (geese.kind !== "person") return { side: "fox", opponent: geese };
  return { side: fox.kind === "person" ? side : "geese", opponent: fox };
}
