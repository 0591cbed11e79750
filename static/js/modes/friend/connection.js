/** One match, kept level with the server's through lost replies, sleep and changes of network. */

import { ApiError } from "../../backend/errors.js";
import { Emitter } from "../../emitter.js";
import { isFinal } from "./client.js";

/** @import { MatchClient } from "./client.js" */
/** @import { Deed, Match } from "./types.js" */

const RETRY_MS = [500, 1000, 2000, 4000];
/** Often enough for the server to count the player as present. */
const GLANCE_MS = 2500;

/** Tells its listeners of every change, with the match as it was before. @extends {Emitter<Match>} */
export class Connection extends Emitter {
  /** Whether the server has stopped answering. */
  isLost = false;
  /** Why the match can no longer be read. @type {ApiError | null} */
  refusal = null;
  #client;
  #life = new AbortController();
  /** Aborted when whatever is being waited for should be asked afresh. */
  #round = new AbortController();
  /** A browser has only six connections to a host, so of the hidden tabs only the latest waits. */
  #tabs = new BroadcastChannel("foxgeese-matches");
  #isLatestTab = false;

  /**
   * @param {MatchClient} client
   * @param {Match} match
   * @param {string | null} token null for a spectator
   */
  constructor(client, match, token) {
    super();
    this.#client = client;
    this.match = match;
    this.token = token;
    for (const type of ["online", "offline", "visibilitychange"]) {
      addEventListener(type, () => this.#startOver(), { signal: this.#life.signal });
    }
    this.#tabs.onmessage = () => {
      const wasWaiting = this.#isLatestTab && document.hidden;
      this.#isLatestTab = false;
      if (wasWaiting) this.#startOver();
    };
    this.#comeToFront();
    this.#follow();
  }

  close() {
    this.#life.abort();
    this.#round.abort();
    this.#tabs.close();
  }

  /**
   * Sends a deed until the server has it, or until the match has moved on so that it is not meant.
   * It goes on after `close`, so that a move is not lost to a look at another game.
   * @param {Deed} deed
   * @param {(match: Match) => boolean} isMeant
   */
  async act(deed, isMeant) {
    for (let failures = 0; isMeant(this.match); ) {
      const known = this.match;
      try {
        return this.#take(await this.#client.act(known, this.token, deed), known);
      } catch (error) {
        const isStale = error instanceof ApiError && error.code === "stale-revision";
        if (isFinal(error) && !isStale) throw error;
        const match = isStale && (await this.#client.read(known.id, this.token).catch(() => null));
        if (match) this.#take(match, known);
        else await this.#recover(failures++);
      }
    }
  }

  async #follow() {
    let [failures, isLevel] = [0, true];
    while (!this.#life.signal.aborted) {
      const { signal } = this.#round;
      const { match, token } = this;
      try {
        const mayWait = this.#isLatestTab || !document.hidden;
        if (match.result && document.hidden) await this.#pause(60_000);
        else if (isLevel && mayWait) {
          this.#take(await this.#client.waitForNews(match, token, signal), match);
        } else {
          this.#take(await this.#client.read(match.id, token, signal), match);
          if (!mayWait && !signal.aborted) await this.#pause(GLANCE_MS);
        }
        [failures, isLevel] = [0, !signal.aborted];
      } catch (error) {
        isLevel = false;
        if (signal.aborted) continue;
        if (isFinal(error)) return this.#end(error);
        if (error instanceof ApiError && error.code === "too-many-readers") await this.#pause(2000);
        else await this.#recover(failures++);
      }
    }
  }

  /**
   * Replies may overtake each other, so an older match is left aside. But one older than what was
   * known on asking is the truth: the server has gone back to a backup.
   * @param {Match} match
   * @param {Match} known
   */
  #take(match, known) {
    const before = this.match;
    this.isLost = false;
    if (match.revision >= before.revision || known.revision === before.revision) this.match = match;
    this.emit(before);
  }

  /** @param {ApiError} refusal */
  #end(refusal) {
    this.refusal = refusal;
    this.emit(this.match);
  }

  /** @param {number} failures so far. One alone is not worth a word */
  async #recover(failures) {
    this.isLost ||= failures > 0;
    this.emit(this.match);
    await this.#pause(RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]);
  }

  /** @param {number} ms cut short when there is new hope */
  #pause(ms) {
    return new Promise((resolve) => {
      setTimeout(resolve, ms);
      this.#round.signal.addEventListener("abort", resolve);
    });
  }

  #comeToFront() {
    this.#isLatestTab = true;
    this.#tabs.postMessage(null);
  }

  #startOver() {
    if (!document.hidden) this.#comeToFront();
    const old = this.#round;
    this.#round = new AbortController();
    old.abort();
  }
}
