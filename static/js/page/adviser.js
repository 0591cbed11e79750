/** Asks the backend about the position on show. An answer never outlives that position. */

import { typeset } from "../game/notation.js";

/** @import { MoveAnalysis } from "../backend/types.js" */
/** @import { App } from "./app.js" */

export class Adviser {
  /** Every legal move, best first. @type {MoveAnalysis[] | null} */
  moves = null;
  /** @type {"idle" | "asking" | "answered" | "failed"} */
  phase = "idle";
  #call = new AbortController();
  #subject = "";
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.session.subscribe(() => {
      const { intended, ply, state } = app.session;
      const subject = [intended.id, intended.ending?.reason, ply, state?.position].join();
      if (subject !== this.#subject) this.forget();
      this.#subject = subject;
    });
  }

  forget() {
    this.#call.abort();
    this.moves = null;
    this.phase = "idle";
  }

  /** @returns {Promise<boolean>} whether it ended, well or badly, while still wanted */
  async ask() {
    this.forget();
    this.#call = new AbortController();
    const { signal } = this.#call;
    const { rules, position } = this.#app.session.state ?? {};
    this.phase = "asking";
    const reply = await this.#app.backend
      .analysis({ rules, position }, { signal })
      .catch(() => null);
    if (signal.aborted) return false;
    this.moves = reply?.moves ?? null;
    this.phase = reply ? "answered" : "failed";
    this.#app.render();
    return true;
  }
}

/**
 * Why a move is good, where the engine can tell.
 * @param {MoveAnalysis} analysis
 * @param {App["t"]} t
 */
export function reasonText({ reason, win_in }, t) {
  return reason ? t(`reason.${reason}`, { count: Math.ceil((win_in ?? 0) / 2) }) : "";
}

/**
 * A move as the player reads it.
 * @param {string} move
 * @param {App["t"]} t
 */
export function moveName(move, t) {
  return move === "stop" ? t("action.stop") : typeset(move);
}
