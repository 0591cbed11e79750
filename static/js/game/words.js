/** A game's facts in the player's language. */

import { cardOf } from "./cards.js";
import { isPlacing, otherSide, stepOf, typeset } from "./notation.js";
import { capturesNeeded } from "./rules.js";
import { opponentCode, RUNGS } from "./seats.js";

/** @import { MoveAnalysis, Outcome, State } from "../backend/types.js" */
/** @import { Translate } from "../translator.js" */
/** @import { Hop } from "./line.js" */
/** @import { Seat } from "./seats.js" */

/** The quiet count is told from this many plies before the draw. */
const DRAW_NEAR = 20;

/** @type {(level: string, t: Translate) => string} */
export const levelName = (level, t) =>
  Number(level) ? t("opponent.level", { level }) : t(`opponent.${level}`);

/** @type {(seat: Seat, t: Translate) => string} */
export const opponentName = (seat, t) => levelName(opponentCode(seat), t);

/** @type {(level: string, t: Translate) => string} A few words on how a level plays. */
export const levelStyle = (level, t) => t(`level.${RUNGS.indexOf(level) + 1 || level}`);

/**
 * A word of a later release's rules is shown as it is written.
 * @param {string} rules as a backend prints them
 * @param {Translate} t
 */
export function rulesName(rules, t) {
  const card = cardOf(rules);
  if (card) return t(`card.${card}`);
  const names = rules.split(",").map((word) => {
    const [name, count = ""] = word.split("=");
    const text = t(`rules.name.${name}`, { count });
    return text === `rules.name.${name}` ? word : text;
  });
  return names.join(" · ");
}

/** @type {(move: string, t: Translate) => string} */
export function moveName(move, t) {
  if (isPlacing(move)) return t("move.place", { point: move.slice(1) });
  return move === "stop" ? t("move.stop") : typeset(move);
}

/**
 * A move as a sentence.
 * @param {Hop} hop
 * @param {Translate} t
 */
export function moveText({ move, side, captured }, t) {
  const step = stepOf(move);
  if (!step) return t("played.stop");
  if (isPlacing(move)) return t("played.place", step);
  return captured ? t("played.jump", { ...step, captured }) : t(`played.step.${side}`, step);
}

/**
 * Why a move is good, where the engine can tell.
 * @param {MoveAnalysis} analysis
 * @param {Translate} t
 */
export function reasonText({ reason, win_in }, t) {
  return reason ? t(`reason.${reason}`, { count: Math.ceil((win_in ?? 0) / 2) }) : "";
}

/**
 * Why the game ended.
 * @param {Outcome} outcome
 * @param {Translate} t
 */
export function endingText({ winner, reason }, t) {
  if (winner && reason === "resignation") return t(`resigned.${otherSide(winner)}`);
  if (winner && reason === "timeout") return t(`timed-out.${otherSide(winner)}`);
  return t(`ending.${reason}`);
}

/**
 * How many geese the fox has taken, and how many it needs.
 * @param {State} state
 */
export function captureCount({ options, pieces }) {
  const captures = capturesNeeded(options);
  return { taken: Math.min(captures, options.geese - pieces.geese.length), captures };
}

/**
 * The quiet count, once a draw is near.
 * @param {State} state
 * @param {Translate} t
 */
export function quietText({ quiet, options: { quiet_limit: limit } }, t) {
  const near = quiet > 0 && limit - quiet <= Math.min(DRAW_NEAR, limit / 2);
  return near ? t("status.quiet", { quiet, limit }) : "";
}

/** @type {(...parts: (string | false | null | undefined)[]) => string} Leaves out the empty ones. */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** @type {(...parts: (string | false | null | undefined)[]) => string} */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");
