/** One match: the server's value, plus the player's actions that the server has yet to take. */

import { Emitter } from "../../emitter.js";
import { sketchAfter } from "../../game/line.js";
import { startsWith } from "../../game/tree.js";
import { hasCode, isFinal } from "./client.js";
import { isStillMeant, needsPlayer } from "./facts.js";
import { SavedMatch } from "./saved.js";
import { troubleText } from "./words.js";

/** @import { ApiError } from "../../backend/errors.js" */
/** @import { Storage } from "../../storage/index.js" */
/** @import { Phrase } from "../../types.js" */
/** @import { MatchClient } from "./client.js" */
/** @import { Follower } from "./follower.js" */
/** @import { Match, MatchAction, MatchEntry, MatchEvent, Unsent } from "./types.js" */

/** An outage of the database or a sleeping device puts a countdown off, and makes no revision. */
const CLOCK_CHECK_MS = 10_000;
/** By this long after a clock shows zero, the server should have ended the match. */
const TIMEOUT_DUE_MS = 1000;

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
  #follower;
  #seats;
  #receivedAt = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #clockCheck;

  /**
   * @param {string} id
   * @param {{client: MatchClient, follower: Follower, storage: Storage}} services
   */
  constructor(id, { client, follower, storage }) {
    super();
    this.id = id;
    this.saved = new SavedMatch(storage.drafts, id);
    this.#client = client;
    this.#follower = follower;
    this.#seats = storage.seats;
    /** Settles once what an earlier visit left has been read. */
    this.restoring = this.#restore();
  }

  /** The player's seat, which another tab or an import may bring at any time. */
  get seat() {
    return this.#seats.get(this.id);
  }

  get side() {
    const { seat } = this;
    return seat?.token ? seat.side : null;
  }

  get isJoining() {
    return this.seat?.token === null;
  }

  get needsPlayer() {
    return !!this.match && this.unsent.length === 0 && needsPlayer(this.match);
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

  /** Null while the server is out of reach, since only it knows whether the time is passing. */
  get clockReading() {
    const clock = this.connection === "connected" && this.match?.clock;
    return clock ? { ...clock, at: this.#receivedAt } : null;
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

  /** Asks for the open seat, until there is an answer. */
  join() {
    const side = this.match?.open_seat;
    if (!side || this.seat) return;
    // Stored first: if the reply is lost, the same key gets the same seat.
    const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
    this.#seats.take(this.id, { side, key });
    this.#tell();
    this.#join(key);
  }

  /**
   * What to ask the server about this match. Without a revision, it is sent even if unchanged.
   * @param {boolean} wait
   * @returns {MatchEntry}
   */
  entry(wait) {
    const { id, match, isOnScreen } = this;
    const isKnown = this.connection === "connected" && match?.side === this.side;
    const revision = isKnown && (wait || !isOnScreen) ? match.revision : undefined;
    if (!isOnScreen) return { id, revision };
    return { id, revision, token: this.#token ?? undefined, present: match?.present };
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
    if (!isOvertaken) {
      this.match = { ...match, side: this.side };
      this.#receivedAt = performance.now();
      this.#checkClockLater(match);
    }
    this.connection = "connected";
    this.refusal = null;
    this.emit({ before });
  }

  /**
   * Reports an outage only after two failures in a row.
   * @param {unknown} error
   * @param {number} [failures] how many came before this one
   */
  fail(error, failures = 0) {
    if (isFinal(error)) this.refusal = error;
    else if (failures > 0) this.connection = "lost";
    this.#tell();
  }

  /** @param {Match} match */
  #checkClockLater({ clock }) {
    clearTimeout(this.#clockCheck);
    if (!clock?.running || !this.isOnScreen) return;
    const ms = Math.min(CLOCK_CHECK_MS, clock[`${clock.running}_ms`] + TIMEOUT_DUE_MS);
    this.#clockCheck = setTimeout(() => this.#follower.wake(), ms);
  }

  async #restore() {
    const { seat } = this;
    if (seat?.key && !seat.token) this.#join(seat.key);
    const { match, unsent } = await this.saved.read();
    if (this.match || !this.side) return;
    this.match = match;
    this.unsent = unsent;
    this.#tell();
    this.#send();
  }

  get #token() {
    return this.seat?.token ?? null;
  }

  /** @param {string} key */
  async #join(key) {
    const trouble = await this.#keepTrying(async () => {
      const { match, side, token } = await this.#client.join(this.id, key);
      this.#seats.take(this.id, { side, key, token });
      this.receive(match, null);
    });
    if (trouble) this.#seats.drop(this.id);
    this.#tell(trouble);
    this.#follower.wake();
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
  #deliver(unsent) {
    // What an earlier visit knew may be older than the action itself.
    let isStale = unsent.isRestored;
    return this.#keepTrying(async () => {
      const before = this.match;
      if (isStale) this.receive(await this.#client.read(this.id), before);
      isStale = true;
      const known = /** @type {Match} */ (this.match);
      if (!isStillMeant(unsent, known)) return whyDropped(unsent, known);
      this.receive(await this.#client.act(known, this.#token, unsent.request), known);
    });
  }

  /**
   * Repeats an attempt until the server has answered it for good.
   * @param {() => Promise<Phrase | void>} attempt
   * @returns {Promise<Phrase | undefined>} why it has failed
   */
  async #keepTrying(attempt) {
    for (let failures = 0; ; ) {
      try {
        return (await attempt()) ?? undefined;
      } catch (error) {
        if (hasCode(error, "stale-revision")) continue;
        if (isFinal(error)) return troubleText(error);
        this.fail(error, failures);
        await this.#follower.backOff(failures++);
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
  if (move && !startsWith(moves, [...seen.moves, move])) return (t) => t("friend.dropped.move");
  return action === "resign" && !result ? (t) => t("friend.dropped.resign") : undefined;
}
