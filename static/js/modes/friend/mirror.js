/** Keeps the session's game and the server's match the same, in both directions. */

import { createGame, idOfMatchGame } from "../../game/game.js";
import { otherSide, turnOf } from "../../game/notation.js";
import { FRIEND, seatsFor } from "../../game/seats.js";

/** @import { Game } from "../../game/game.js" */
/** @import { Library } from "../../storage/library.js" */
/** @import { Session, SessionEvent } from "../play/session.js" */
/** @import { Connection } from "./connection.js" */

/** More missed moves than this are shown at once, not one by one. */
const REPLAYED_PLIES = 6;

/** @type {(whole: string[], part: string[]) => boolean} */
export const beginsWith = (whole, part) => part.every((move, ply) => move === whole[ply]);

/** @type {(a: string[], b: string[]) => boolean} */
export const sameMoves = (a, b) => a.length === b.length && beginsWith(a, b);

export class Mirror {
  /** All the moves, while the server has yet to take the player's last. @type {string[] | null} */
  #unsent = null;
  #parts;

  /**
   * @param {object} parts
   * @param {Connection} parts.connection
   * @param {Session} parts.session
   * @param {Library} parts.library
   * @param {boolean} parts.isSetUp whether the match began from another position than the usual
   * @param {(error: unknown) => void} parts.onRefused
   */
  constructor(parts) {
    this.#parts = parts;
    this.id = idOfMatchGame(parts.connection.match.id);
  }

  get hasUnsent() {
    return this.#unsent !== null;
  }

  /** Puts the match on the board. Rejects if the backend does not know its rules. */
  open() {
    const { session, library } = this.#parts;
    const opened = session.open(library.game(this.id) ?? this.#game());
    session.friend.hear(this.id, this.#moves);
    return opened;
  }

  /** @param {SessionEvent} event */
  hear({ type }) {
    const { game } = this.#parts.session;
    const isOwnMove =
      type === "play" && game?.id === this.id && !beginsWith(this.#moves, game.moves);
    if (isOwnMove) this.#send(game.moves);
    // Once the other listeners have heard this event.
    queueMicrotask(() => this.catchUp());
  }

  /** Brings the session a step nearer to the match. Its answer leads to the next step. */
  catchUp() {
    const { connection, session, library } = this.#parts;
    const { game, phase, intended } = session;
    const isIdle = phase === "ready" || phase === "thinking";
    if (!game || intended?.id !== this.id || !isIdle || library.game(this.id)) return;
    const { result, side } = connection.match;
    const missed = this.#moves.length - game.moves.length;
    const canGoOn = missed === 0 || (phase === "thinking" && missed <= REPLAYED_PLIES);
    if (!canGoOn || !beginsWith(this.#moves, game.moves)) this.open().catch(this.#parts.onRefused);
    else if (missed > 0) session.friend.hear(this.id, this.#moves);
    else if (result && !this.#unsent && !game.finished) session.conclude(result);
    // Only now is it the player's to keep: until its end, the server has the last word.
    else if (result && !this.#unsent && side) library.save(game, null);
  }

  get #moves() {
    return this.#unsent ?? this.#parts.connection.match.moves;
  }

  /** @param {string[]} moves the last is the player's new one */
  async #send(moves) {
    const { connection, onRefused } = this.#parts;
    const isSending = this.hasUnsent;
    this.#unsent = moves;
    if (isSending) return;
    try {
      // The further hops of a chain may be added meanwhile.
      for (let ply = moves.length - 1; ply < this.#unsent.length; ply++) {
        const before = this.#unsent.slice(0, ply);
        await connection.act(
          { action: "move", move: this.#unsent[ply] },
          (match) => !match.result && sameMoves(match.moves, before),
        );
      }
    } catch (error) {
      onRefused(error);
    }
    this.#unsent = null;
    this.catchUp();
  }

  /** @returns {Game} */
  #game() {
    const { rules, position, side } = this.#parts.connection.match;
    const { isSetUp } = this.#parts;
    const moves = this.#moves;
    const seats = side ? seatsFor({ side, opponent: FRIEND }) : { geese: FRIEND, fox: FRIEND };
    const first = turnOf(position);
    const roster = [first, otherSide(first)]
      .slice(0, moves.length)
      .map((side, since) => ({ side, seat: seats[side], since }));
    const start = isSetUp ? /** @type {const} */ ({ origin: "set-up", position }) : {};
    return { ...createGame({ rules, seats, moves, roster, ...start }), id: this.id };
  }
}
