/** One match: the server's value, plus the player's actions that the server has yet to take. */

import { Emitter } from "../../emitter.js";
import { sketchAfter } from "../../game/line.js";
import { hasCode, isFinal } from "./client.js";
import { beginsWith, isStillMeant } from "./facts.js";
import { SavedMatch } from "./saved.js";
import { troubleText } from "./words.js";

/** @import { ApiError } from "../../backend/errors.js" */
/** @import { Storage } from "../../storage/index.js" */
/** @import { Phrase } from "../../types.js" */
/** @import { MatchClient } from "./client.js" */
/** @import { Pacer } from "./pacer.js" */
/** @import { Match, MatchAction, MatchEvent, Unsent } from "./types.js" */

const RETRY_MS = [500, 1000, 2000, 4000];
/** Where a long poll cannot be had. Often enough for the server to count the player as present. */
const POLL_MS = 2500;
const FINISHED_POLL_MS = 60_000;

/** It knows no DOM. @extends {Emitter<MatchEvent>} */
export class MatchController extends Emitter {
  /** The last that the server said, on this visit or an earlier one. @type {Match | null} */
  match = null;
  /** In the order of sending. @type {Unsent[]} */
  unsent = [];
  /** @type {"connecting" | "connected" | "lost"} */
  connection = "connecting";
  /** Why the match can no longer be read. @type {ApiError | null} */
  refusal = null;
  /** Only then do reads carry the token, which tells the friend that the player is there. */
  isOnScreen = false;
  #client;
  #pacer;
  #seats;
  #restoring;

  /**
   * @param {string} id
   * @param {{client: MatchClient, pacer: Pacer, storage: Storage}} services
   */
  constructor(id, { client, pacer, storage }) {
    super();
    this.id = id;
    this.saved = new SavedMatch(storage.drafts, id);
    this.#client = client;
    this.#pacer = pacer;
    this.#seats = storage.seats;
    this.#restoring = this.#restore();
  }

  /** The player's seat, which another tab or an import may bring at any time. */
  get side() {
    const seat = this.#seats.get(this.id);
    return seat?.token ? seat.side : null;
  }

  get isJoining() {
    return this.#seats.get(this.id)?.token === null;
  }

  /** What the player sees: the match as it will be once their move has arrived. */
  get shown() {
    const { match } = this;
    const [first] = this.unsent;
    const move = first?.request.move;
    if (!match || !move || !isStillMeant(first, match)) return match;
    const state = sketchAfter(match.state, move);
    return { ...match, moves: [...match.moves, move], state, offers: [] };
  }

  get canPlay() {
    const { match, unsent } = this;
    return !!match && !match.result && match.state.turn === match.side && unsent.length === 0;
  }

  /** @param {string} move ignored unless the player may make it now */
  play(move) {
    const isLegal = this.canPlay && this.match?.state.legal_moves.includes(move);
    if (isLegal) this.act({ action: "move", move });
  }

  /**
   * Sends an action until the server has it, or until the match has moved on. Only a resignation
   * can queue behind another.
   * @param {MatchAction} request
   */
  act(request) {
    const { shown, unsent } = this;
    const mayQueue = request.action === "resign" && unsent.at(-1)?.request.action !== "resign";
    if (!shown?.side || (unsent.length > 0 && !mayQueue)) return;
    const { revision, moves, open_seat } = shown;
    this.#setUnsent([...unsent, { request, seen: { revision, moves, open_seat } }]);
    if (unsent.length === 0) this.#send();
  }

  /** Asks for the open seat. `follow` does the asking, until there is an answer. */
  join() {
    const side = this.match?.open_seat;
    if (!side || this.#seats.get(this.id)) return;
    // Stored first: if the reply is lost, the same key gets the same seat.
    const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
    this.#seats.take(this.id, { side, key });
    this.#pacer.wake();
    this.#tell();
  }

  /** Reads the match once. */
  async refresh() {
    await this.#restoring;
    await this.#read().catch((error) => this.#fail(error, true));
  }

  /** @param {AbortSignal} life keeps the match current until this is aborted */
  async follow(life) {
    const pacer = this.#pacer;
    life.addEventListener("abort", () => pacer.wake());
    await this.#restoring;
    let [failures, isCurrent] = [0, false];
    while (!life.aborted) {
      const { signal, mayLongPoll } = pacer;
      try {
        await this.#read(signal, isCurrent && mayLongPoll);
        const isIdle = this.match?.result && document.hidden;
        if (!signal.aborted && (isIdle || !mayLongPoll)) {
          await pacer.pause(isIdle ? FINISHED_POLL_MS : POLL_MS);
        }
        [failures, isCurrent] = [0, !signal.aborted];
      } catch (error) {
        isCurrent = false;
        if (signal.aborted) continue;
        if (isFinal(error)) return this.#fail(error, true);
        if (hasCode(error, "too-many-readers")) await pacer.pause(POLL_MS);
        else await this.#backOff(error, failures++);
      }
    }
  }

  /**
   * Replies may overtake each other, so an older match is ignored. But one older than what was
   * known on asking is the truth: the server has gone back to a backup.
   * @param {Match} match
   * @param {Match | null} known when it was asked for
   */
  receive(match, known) {
    const before = this.match;
    const isOvertaken =
      before && match.revision < before.revision && known?.revision !== before.revision;
    if (!isOvertaken) this.match = { ...match, side: this.side };
    this.connection = "connected";
    this.refusal = null;
    this.emit({ before });
  }

  async #restore() {
    const { match, unsent } = await this.saved.read();
    if (this.match || !this.side) return;
    this.match = match;
    this.unsent = unsent;
    this.#tell();
    this.#send();
  }

  get #token() {
    return this.#seats.get(this.id)?.token ?? null;
  }

  /** @param {AbortSignal} [signal] */
  async #read(signal, waitsForNews = false) {
    const { id, match: known } = this;
    if (this.isJoining) await this.#join();
    const token = this.isOnScreen ? this.#token : null;
    const reading =
      known && waitsForNews
        ? this.#client.waitForNews(known, token, signal)
        : this.#client.read(id, token, signal);
    this.receive(await reading, known);
  }

  async #join() {
    const key = String(this.#seats.get(this.id)?.key);
    try {
      const { side, token } = await this.#client.join(this.id, key);
      this.#seats.take(this.id, { side, key, token });
    } catch (error) {
      if (!hasCode(error, "match-full")) throw error;
      this.#seats.drop(this.id);
      this.#tell(troubleText(error));
    }
  }

  async #send() {
    while (this.unsent.length > 0) {
      const trouble = await this.#deliver(this.unsent[0]);
      this.#setUnsent(this.unsent.slice(1), trouble);
    }
  }

  /**
   * @param {Unsent} unsent
   * @returns {Promise<Phrase | undefined>} why it has not happened
   */
  async #deliver(unsent) {
    // What an earlier visit knew may be older than the action itself.
    let isStale = unsent.isRestored;
    for (let failures = 0; ; ) {
      try {
        if (isStale) await this.#read();
        const known = /** @type {Match} */ (this.match);
        if (!isStillMeant(unsent, known)) return whyDropped(unsent, known);
        return void this.receive(await this.#client.act(known, this.#token, unsent.request), known);
      } catch (error) {
        isStale = true;
        if (hasCode(error, "stale-revision")) continue;
        if (isFinal(error)) return troubleText(error);
        await this.#backOff(error, failures++);
      }
    }
  }

  /**
   * @param {Unsent[]} unsent
   * @param {Phrase} [trouble]
   */
  #setUnsent(unsent, trouble) {
    this.unsent = unsent;
    this.saved.keepUnsent(unsent);
    this.#tell(trouble);
  }

  /** @type {(error: unknown, failures: number) => Promise<void>} */
  #backOff(error, failures) {
    // Report an outage only after two failures in a row.
    this.#fail(error, failures > 0);
    return this.#pacer.pause(RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]);
  }

  /** @type {(error: unknown, isOutage: boolean) => void} */
  #fail(error, isOutage) {
    if (isFinal(error)) this.refusal = error;
    else if (isOutage) this.connection = "lost";
    this.#tell();
  }

  /** @param {Phrase} [trouble] */
  #tell(trouble) {
    this.emit({ before: this.match, trouble });
  }
}

/**
 * Nothing needs saying if the action did arrive, or if what overtook it is plain to see.
 * @param {Unsent} unsent
 * @param {Match} match
 * @returns {Phrase | undefined}
 */
function whyDropped({ request: { action, move }, seen }, { moves, result }) {
  if (move && !beginsWith(moves, [...seen.moves, move])) return (t) => t("friend.dropped.move");
  return action === "resign" && !result ? (t) => t("friend.dropped.resign") : undefined;
}
