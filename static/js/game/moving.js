/** Moving pieces by the rules, for every screen that does. */

import { FOX_START, inChain, mustPlace, stepOf } from "./notation.js";

/** @import { Backend, GameRequest, Side, State } from "../backend/types.js" */
/** @import { BoardView } from "../board/board.js" */
/** @import { Ground } from "../board/ground.js" */
/** @import { Step } from "../board/marks.js" */
/** @import { Phrase, Prompt } from "../types.js" */

/** @type {BoardView} */
export const EMPTY_BOARD = { pieces: { fox: null, geese: [] }, lines: [] };

/**
 * Plays a game through. `positions` has the one before each move, and the one after the last.
 * @param {Backend} backend
 * @param {GameRequest} game
 * @param {AbortSignal} [signal]
 */
export async function replay(backend, { rules, position, moves }, signal) {
  const [start, end] = await Promise.all([
    backend.state({ rules, position }, { signal }),
    moves?.length ? backend.state({ rules, position, moves, history: true }, { signal }) : null,
  ]);
  signal?.throwIfAborted();
  const { history, ...last } = end ?? start;
  return { start, last, positions: [start.position, ...(history ?? [])] };
}

/**
 * @param {State} state
 * @returns {Ground}
 */
export const groundOf = ({ lines, options }) => ({
  lines,
  hasFoxDiagonals: options.fox_diagonals,
  hasGoal: options.breakthrough,
});

/**
 * @param {State} state
 * @param {string[]} moves those that led to it
 * @param {Side | null} picker whose pieces may be picked up
 * @returns {BoardView}
 */
export function boardView(state, moves, picker) {
  const { pieces, legal_moves, captures, position, turn } = state;
  const steps = (picker === turn ? legal_moves : []).flatMap((move) => {
    const step = stepOf(move);
    return step ? [{ ...step, captures: captures[move] }] : [];
  });
  const last = moves.at(moves.at(-1) === "stop" ? -2 : -1);
  return {
    pieces,
    ...groundOf(state),
    moves: steps,
    movable: picker ? { fox: [pieces.fox], geese: pieces.geese }[picker] : [],
    held: steps.length > 0 && (inChain(position) || mustPlace(position)) ? pieces.fox : null,
    lastMove: last ? stepOf(last) : null,
    threatened: state.outcome ? [] : state.threatened,
    winner: state.outcome?.winner ?? null,
  };
}

/**
 * Plays the legal move from one point to another, at once, or else asks why there is none.
 * @param {Backend} backend
 * @param {State | null} state null while the backend has not confirmed the position
 * @param {Step} step
 * @param {(move: string) => unknown} play
 * @returns {Promise<Phrase | null>} the refusal
 */
export async function playOrRefuse(backend, state, { from, to }, play) {
  if (!state) return (t) => t("refused.busy");
  const { rules, position, legal_moves } = state;
  const move = legal_moves.find((move) => stepOf(move)?.from === from && stepOf(move)?.to === to);
  if (move) {
    play(move);
    return null;
  }
  const tried = mustPlace(position) ? `@${to}` : `${from}-${to}`;
  const refusal = await backend.move({ rules, position, move: tried }).catch((e) => e);
  return (t) => t(`refused.${refusal.reason ?? "unknown"}`);
}

/**
 * Why a piece that was tapped cannot be picked up; null for an empty point.
 * @param {State} state
 * @param {string} point
 * @returns {Phrase | null}
 */
export function whyNotPicked({ pieces, turn }, point) {
  return [pieces.fox, ...pieces.geese].includes(point) ? (t) => t(`refused.turn.${turn}`) : null;
}

/**
 * The fox's choice of a starting point, or in the middle of a chain; null anywhere else.
 * @param {State} state
 * @param {(move: string) => unknown} play
 * @returns {Prompt | null}
 */
export function foxPrompt({ position, legal_moves }, play) {
  if (legal_moves.length === 0) return null;
  if (mustPlace(position)) {
    return {
      text: (t) => t("prompt.place"),
      actions: [{ label: (t) => t("action.stay"), run: () => play(`@${FOX_START}`) }],
    };
  }
  if (!inChain(position)) return null;
  if (!legal_moves.includes("stop")) return { text: (t) => t("prompt.chain-forced") };
  return {
    text: (t) => t("prompt.chain"),
    actions: [{ label: (t) => t("action.stop"), run: () => play("stop") }],
  };
}
