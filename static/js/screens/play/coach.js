/** Speaks when a move changes the result. The computer holds its reply until the player answers. */

import { lineStartsBefore } from "../../backend/review.js";
import { findFault } from "../../backend/reviewer/faults.js";
import { weigh, weighMove } from "../../backend/reviewer/turn.js";
import { Emitter } from "../../emitter.js";
import { boardView } from "../../game/moving.js";
import { stepOf, turnOf } from "../../game/notation.js";
import { moveName, sentences } from "../../game/words.js";
import { sleep } from "../../sleep.js";

/** @import { Adviser, Fault, Turn } from "../../backend/reviewer/types.js" */
/** @import { MoveAnalysis } from "../../backend/types.js" */
/** @import { BoardView } from "../../board/board.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Translate } from "../../translator.js" */
/** @import { Phrase } from "../../types.js" */

/**
 * @typedef {object} Warning
 * @property {Turn} turn
 * @property {Fault} fault
 * @property {() => void} playOn
 * @property {{board: BoardView}} [shown] once the player has asked why
 */
/** @typedef {{isNew: boolean}} CoachEvent `isNew` if the coach has something new to say */

const STEP_MS = 800;

/** @extends {Emitter<CoachEvent>} */
export class Coach extends Emitter {
  /** @type {Warning | null} */
  warning = null;
  #adviser;
  /** The player's last move, as the engine saw it. @type {MoveAnalysis | null} */
  #last = null;

  /** @param {Adviser} adviser */
  constructor(adviser) {
    super();
    this.#adviser = adviser;
  }

  /**
   * Looks at the turn that the player has just made, and resolves when the computer may reply.
   * @param {Session} session
   * @param {AbortSignal} signal aborted when the game changes
   */
  async check(session, signal) {
    const turn = await this.#findMistake(session);
    const fault = turn && (await findFault(turn, this.#adviser, "usual"));
    if (!turn || !fault || signal.aborted) return;
    await new Promise((resolve) => {
      const playOn = () => {
        this.warning = null;
        signal.removeEventListener("abort", playOn);
        resolve(null);
        this.emit({ isNew: false });
      };
      signal.addEventListener("abort", playOn);
      this.warning = { turn, fault, playOn };
      this.emit({ isNew: true });
    });
  }

  /**
   * What the computer's reply has given away, if it changed the result.
   * @param {Session} session with the player to move
   * @returns {Promise<Phrase | null>}
   */
  async findChance({ state, game }) {
    const last = this.#last;
    this.#last = null;
    if (!last || !state) return null;
    const [best] = await this.#adviser.analyse(state);
    const { changedResult } = await weigh(game.moves.length, state, best, last, this.#adviser);
    const { value } = best;
    return changedResult && value !== "loss" ? (t) => t(`coach.chance.${value}`) : null;
  }

  /**
   * Plays out the line that shows the fault, and leaves its end on the board.
   * @param {Warning} warning
   */
  async showWhy(warning) {
    const line = lineOf(warning);
    let state = warning.turn.before;
    /** @type {(plies: number) => BoardView} An arrow announces the next move. */
    const boardAfter = (plies) => ({
      ...boardView(state, line.slice(0, plies), null),
      arrows: line.slice(plies, plies + 1).flatMap((move) => stepOf(move) ?? []),
    });
    const shown = { board: boardAfter(0) };
    warning.shown = shown;
    this.emit({ isNew: true });
    for (const [index, move] of line.entries()) {
      [state] = await Promise.all([this.#adviser.play(state, move), sleep(STEP_MS)]);
      if (this.warning?.shown !== shown) return;
      shown.board = boardAfter(index + 1);
      this.emit({ isNew: false });
    }
  }

  /**
   * The first of the player's moves since the computer's last that changed the result.
   * @param {Session} session
   */
  async #findMistake(session) {
    const { moves, inherited } = session.game;
    let first = moves.length;
    while (first > inherited && session.isHere(turnOf(session.positions[first - 1]))) first--;
    const hops = moves.slice(first).map((move, hop) => ({
      move,
      index: first + hop,
      before: session.stateAt(first + hop),
    }));
    this.#last = null;
    let mistake = null;
    for (const { move, index, before } of hops) {
      const turn = await weighMove(index, before, move, this.#adviser);
      if (turn.changedResult) mistake ??= turn;
      this.#last = turn.played;
    }
    return mistake;
  }
}

/** @type {(warning: Warning) => string | undefined} The reply that holds, if no line shows more. */
const savingReply = ({ turn: { played }, fault }) =>
  fault.why === "misses-win" ? played.pv[1] : undefined;

/** @param {Warning} warning from the position before the move */
function lineOf(warning) {
  const { turn, fault } = warning;
  const reply = savingReply(warning);
  if (reply) return [turn.played.move, reply];
  return lineStartsBefore(fault) ? fault.line : [turn.played.move, ...fault.line];
}

/** @type {(warning: Warning, t: Translate) => string} */
export const verdictText = ({ turn: { played } }, t) =>
  played.value === "draw" ? t("coach.drawn") : t("coach.lost");

/**
 * The better move is named only once the player has asked why.
 * @param {Warning} warning
 * @param {Translate} t
 */
export function warningText(warning, t) {
  const { turn, fault, shown } = warning;
  const { best, before } = turn;
  const reply = savingReply(warning);
  const why = reply
    ? t(`coach.held.${before.turn}`, { reply: moveName(reply, t) })
    : t(`why.${fault.why}`);
  const better = t("review.better", { move: moveName(best.move, t) });
  return shown ? sentences(why, better) : why;
}
