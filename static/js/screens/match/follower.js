/** Keeps all of a page's matches current with one long poll, through sleep and changes of network. */

import { ApiError } from "../../backend/errors.js";
import { hasCode, isFinal } from "./client.js";

/** @import { MatchClient } from "./client.js" */
/** @import { MatchController } from "./controller.js" */

const RETRY_MS = [500, 1000, 2000, 4000];
/** Where a long poll cannot be had. Often enough for the server to count the player as present. */
const POLL_MS = 2500;
const FINISHED_POLL_MS = 60_000;

export class Follower {
  #round = new AbortController();
  #tabs = new BroadcastChannel("foxgeese-matches");
  #tabId = Math.random();
  /** The other tabs that are in view. @type {Set<number>} */
  #tabsInView = new Set();
  #isLatestTab = !document.hidden;
  #client;
  #wanted;

  /**
   * @param {MatchClient} client
   * @param {(isFirst: boolean) => MatchController[]} wanted for the first request after `wake`, or
   *   for a later one
   */
  constructor(client, wanted) {
    this.#client = client;
    this.#wanted = wanted;
    const tellTabs = () => this.#tabs.postMessage([this.#tabId, !document.hidden]);
    addEventListener("visibilitychange", () => {
      this.#isLatestTab ||= !document.hidden;
      tellTabs();
    });
    for (const type of ["online", "offline", "visibilitychange"]) {
      addEventListener(type, () => this.wake());
    }
    this.#tabs.onmessage = ({ data: [id, isInView] }) => {
      this.#tabsInView[isInView ? "add" : "delete"](id);
      if (!isInView || !this.#isLatestTab) return;
      this.#isLatestTab = false;
      if (document.hidden) this.wake();
    };
    tellTabs();
  }

  /** Whether no tab of the site is in view. */
  get isAway() {
    return document.hidden && this.#tabsInView.size === 0;
  }

  /** Ends every pause and the long poll, so that all is asked for afresh. */
  wake() {
    const old = this.#round;
    this.#round = new AbortController();
    old.abort();
    this.#follow(this.#round.signal);
  }

  /** @type {(failures: number) => Promise<void>} Waits before another try. */
  backOff(failures) {
    return pause(RETRY_MS[Math.min(failures, RETRY_MS.length - 1)], this.#round.signal);
  }

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    let [failures, isCurrent] = [0, false];
    for (;;) {
      // A browser has six connections to a host, so of the hidden tabs only the latest waits.
      const mayWait = this.#isLatestTab || !document.hidden;
      await Promise.all(this.#wanted(!isCurrent).map(({ restoring }) => restoring));
      const controllers = this.#wanted(!isCurrent);
      if (signal.aborted || controllers.length === 0) return;
      try {
        await this.#ask(controllers, isCurrent && mayWait, signal);
        [failures, isCurrent] = [0, true];
        const areFinished = controllers.every(({ match }) => match?.result);
        if (!mayWait) await pause(areFinished ? FINISHED_POLL_MS : POLL_MS, signal);
      } catch (error) {
        if (signal.aborted) return;
        if (hasCode(error, "too-many-readers")) await pause(POLL_MS, signal);
        else {
          for (const controller of controllers) controller.fail(error, failures);
          if (isFinal(error)) return;
          isCurrent = false;
          await this.backOff(failures++);
        }
      }
    }
  }

  /** @type {(controllers: MatchController[], wait: boolean, signal: AbortSignal) => Promise<void>} */
  async #ask(controllers, wait, signal) {
    const known = controllers.map(({ match }) => match);
    const entries = controllers.map((controller) => controller.entry(wait));
    const { matches, problems } = await this.#client.changes(entries, wait, signal);
    controllers.forEach((controller, index) => {
      const match = matches.find(({ id }) => id === controller.id);
      if (match) controller.receive(match, known[index]);
      if (!Object.hasOwn(problems, controller.id)) return;
      const code = problems[controller.id];
      controller.fail(new ApiError({ status: 404, code, detail: code }));
    });
  }
}

/** @type {(ms: number, signal: AbortSignal) => Promise<void>} It ends early if aborted. */
function pause(ms, signal) {
  return new Promise((resolve) => {
    const timer = setTimeout(end, ms);
    signal.addEventListener("abort", end);
    function end() {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    }
  });
}
