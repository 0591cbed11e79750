/** What a session shows and says, on the page and in the element alike. */

import { isBehind } from "../backend/reviewer/faults.js";
import { boardView, EMPTY_BOARD, foxPrompt, playOrRefuse, whyNotPicked } from "../game/moving.js";
import { SIDES } from "../game/notation.js";
import { isWonHere } from "../game/score.js";
import { endingText } from "../game/words.js";

/** @import { Backend, Outcome } from "../backend/types.js" */
/** @import { BoardView } from "../board/board.js" */
/** @import { Translate } from "../translator.js" */
/** @import { Phrase, Prompt } from "../types.js" */
/** @import { Session } from "./session.js" */

/** @type {(session: Session) => boolean} */
export const bothHere = (session) => SIDES.every((side) => session.isHere(side));

/**
 * The side of the person at the board; between two people, the side to move.
 * @param {Session} session
 */
export function sideHere(session) {
  const turn = session.state?.turn ?? "geese";
  return [turn, ...SIDES].find((side) => session.isHere(side)) ?? turn;
}

/**
 * @param {Session} session
 * @returns {BoardView}
 */
export function liveBoard(session) {
  const { game, state, outcome, phase } = session;
  if (!state) return EMPTY_BOARD;
  if (outcome) {
    return { ...boardView(state, game.moves, null), threatened: [], winner: outcome.winner };
  }
  // A piece can already be picked up while the reply is on its way.
  return boardView(state, game.moves, phase === "failed" ? null : sideHere(session));
}

/**
 * Whose turn it is, or who has won.
 * @param {Session} session
 * @param {Translate} t
 */
export function statusText(session, t) {
  const { game, state, outcome, phase } = session;
  if (phase === "failed") return t("status.failed");
  if (!state) return t("status.loading");
  if (outcome) return t(`result.${isWonHere(game, outcome) ? "you" : (outcome.winner ?? "draw")}`);
  if (bothHere(session)) return t(`status.turn.${state.turn}`);
  return session.isHere(state.turn) ? t("status.yours") : t(`status.thinking.${state.turn}`);
}

/**
 * What the position itself calls for: the reason for its end, a chain's choice, or a draw.
 * @param {Session} session
 * @returns {Prompt | null}
 */
export function promptFor(session) {
  const { state, outcome, deadlock } = session;
  if (outcome) return { text: (t) => whyEnded(session, outcome, t) };
  if (!state || !session.canPlay) return null;
  const choice = foxPrompt(state, (move) => session.play(move));
  if (choice || !deadlock) return choice;
  const isOwnEscape = deadlock === "escaped" && !session.isHere("geese");
  return {
    text: (t) => t(isOwnEscape ? "prompt.you-escaped" : `prompt.${deadlock}`),
    actions: [{ label: (t) => t("action.end-drawn"), run: () => session.offerDraw() }],
  };
}

/**
 * @param {Session} session
 * @param {Outcome} outcome
 * @param {Translate} t
 */
export function whyEnded({ state }, outcome, t) {
  const hasEscaped = outcome.reason === "agreement" && state && isBehind(state);
  return hasEscaped ? t("ending.escaped") : endingText(outcome, t);
}

/**
 * Plays from one point to another.
 * @param {Session} session
 * @param {Backend} backend
 * @param {string} from
 * @param {string} to
 * @returns {Promise<Phrase | null>} why not, unless the game has moved on since
 */
export async function attempt(session, backend, from, to) {
  const { game, state } = session;
  if (!state || !session.canPlay) return whyWait(session);
  const refusal = await playOrRefuse(backend, state, { from, to }, (move) => session.play(move));
  return game === session.game ? refusal : null;
}

/**
 * Why a tap did nothing, where that needs saying.
 * @param {Session} session
 * @param {string} point
 */
export function whyIgnored(session, point) {
  const refusal = session.state && whyNotPicked(session.state, point);
  return refusal && (session.canPlay ? refusal : whyWait(session));
}

/**
 * @param {Session} session
 * @returns {Phrase | null}
 */
function whyWait(session) {
  const { state, phase } = session;
  if (phase === "ready" || phase === "failed") return null;
  const isComputers = state && !session.isHere(state.turn);
  return (t) => (isComputers ? t("refused.wait") : t("refused.busy"));
}
