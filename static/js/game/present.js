/** Turns a session into what the board draws and what the player is told. */

import { HUMAN } from "./game.js";
import { inChain, stepOf } from "./notation.js";

/** @import { Side, State } from "../backend/types.js" */
/** @import { BoardView } from "../board/board.js" */
/** @import { Translate } from "../translator.js" */
/** @import { Outcome } from "./game.js" */
/** @import { Played, Session } from "./session.js" */

/** The quiet count is told from this many plies before the draw. */
const DRAW_NEAR = 20;

/** @type {(state: State, side: Side) => string[]} */
export const piecesOf = ({ pieces }, side) => (side === "fox" ? [pieces.fox] : pieces.geese);

/**
 * The legal moves that go from one point to another.
 * @param {State} state
 */
export function legalSteps(state) {
  return state.legal_moves.flatMap((move) => {
    const step = stepOf(move);
    return step ? [{ ...step, move, captures: state.captures[move] }] : [];
  });
}

/**
 * @param {Session} session
 * @returns {BoardView}
 */
export function boardView(session) {
  const { state, game, line, ply, canPlay } = session;
  if (!state || !line) return { pieces: { fox: null, geese: [] }, lines: [] };
  // The player may already pick up a piece while the computer thinks.
  const mayPick = canPlay || (session.awaitingComputer && !session.browsing);
  const side = game.opponent === HUMAN ? state.turn : game.side;
  const last = game.moves[ply - 1] === "stop" ? game.moves[ply - 2] : game.moves[ply - 1];
  return {
    pieces: state.pieces,
    lines: state.lines,
    moves: canPlay ? legalSteps(state) : [],
    movable: mayPick ? piecesOf(state, side) : [],
    held: canPlay && inChain(state.position) ? state.pieces.fox : null,
    lastMove: last ? stepOf(last) : null,
    winner: session.browsing ? null : (session.outcome?.winner ?? null),
  };
}

/**
 * Whose turn it is, or who has won.
 * @param {Session} session
 * @param {Translate} t
 */
export function statusText(session, t) {
  const { state, game, outcome, phase } = session;
  if (phase === "failed") return t("status.failed");
  if (!state) return t("status.loading");
  if (session.browsing) return t("status.browsing", { ply: session.ply, of: game.moves.length });
  if (outcome) {
    const won = game.opponent !== HUMAN && outcome.winner === game.side;
    return won ? t("result.you") : t(`result.${outcome.winner ?? "draw"}`);
  }
  if (game.opponent === HUMAN) return t(`status.turn.${state.turn}`);
  return phase === "thinking" ? t(`status.thinking.${state.turn}`) : t("status.yours");
}

/** @type {(options: State["options"]) => number} */
export const capturesNeeded = ({ geese, min_geese }) => geese - min_geese + 1;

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
  return near ? t("status.quiet", { quiet, limit }) : null;
}

/**
 * Why the game ended.
 * @param {Outcome} outcome
 * @param {Translate} t
 */
export function endingText({ winner, reason }, t) {
  return reason === "resignation" && winner
    ? t(`resigned.against.${winner}`)
    : t(`ending.${reason}`);
}

/**
 * A move in words, for reading aloud.
 * @param {Pick<Played, "move" | "side" | "captured">} played
 * @param {Translate} t
 */
export function moveText({ move, side, captured }, t) {
  const step = stepOf(move);
  if (!step) return t("played.stop");
  return captured ? t("played.jump", { ...step, captured }) : t(`played.step.${side}`, step);
}
