// Decides who answers each call. The API keeps no state, so either side can take over at any move.

import { UnavailableError } from "./errors.js";

/** @import { Listener, Mode, Responder, Route } from "./types.js" */

const TAKE_OVER_MS = 4000; // the wait for the server, beyond the search's own time
const LEVEL_TIME_MS = 2000; // allowed for a search that names no time
const RECHECK_MS = 1000; // the wait when checking whether the server is back
const LAST_RESORT_MS = 30_000; // the wait for the server if the device cannot take over

export class Failover {
  #server;
  #device;
  #onFallback;
  /** @type {Mode} */ #chosen = "device";
  /** @type {Mode} */ mode = "device";

  /**
   * @param {Responder | null} server
   * @param {Responder} device
   * @param {(from: Mode, to: Mode) => void} onFallback
   */
  constructor(server, device, onFallback) {
    this.#server = server;
    this.#device = device;
    this.#onFallback = onFallback;
  }

  /** @param {Mode} mode */
  choose(mode) {
    this.#chosen = this.#server ? mode : "device";
    this.mode = this.#chosen;
  }

  /**
   * @param {Route} route
   * @param {any} request
   * @param {AbortSignal} [signal]
   * @param {Listener} [onProgress]
   */
  async answer(route, request, signal, onProgress) {
    signal?.throwIfAborted();
    const server = this.#server;
    if (!server || this.#chosen === "device")
      return this.#device(route, request, signal, onProgress);

    // Only the server has the perfect level, so it is tried again whenever that is wanted.
    const wantsTables = route === "info" || request.level === "perfect";
    if (this.mode === "device" && wantsTables) await this.#recheck(server);
    if (this.mode === "server") {
      try {
        return await this.#askServer(server, route, request, signal, onProgress);
      } catch (error) {
        if (!(error instanceof UnavailableError && (await this.#deviceWorks()))) throw error;
        signal?.throwIfAborted();
        this.#fallBackTo("device");
      }
    }
    try {
      return await this.#device(route, request, signal, onProgress);
    } catch (error) {
      if (!(error instanceof UnavailableError) || this.#chosen !== "server") throw error;
      const reply = await this.#askServer(server, route, request, signal, onProgress);
      this.#fallBackTo("server");
      return reply;
    }
  }

  /**
   * @param {Responder} server
   * @param {Route} route
   * @param {any} request
   * @param {AbortSignal} [signal]
   * @param {Listener} [onProgress]
   */
  async #askServer(server, route, request, signal, onProgress) {
    const searches = ["best-move", "analysis", "review"].includes(route);
    const searchMs = searches ? Number(request?.time_ms) || LEVEL_TIME_MS : 0;
    const call = new AbortController();
    const giveUp = () => call.abort();
    /** @type {ReturnType<typeof setTimeout>[]} */
    let timers = [];
    const startWaiting = () => {
      timers.forEach(clearTimeout);
      timers = [
        setTimeout(async () => (await this.#deviceWorks()) && giveUp(), searchMs + TAKE_OVER_MS),
        setTimeout(giveUp, searchMs + LAST_RESORT_MS),
      ];
    };
    /** @type {Listener} Each line of a stream restarts the wait. */
    const onReply = (reply) => {
      startWaiting();
      onProgress?.(reply);
    };
    startWaiting();
    signal?.addEventListener("abort", giveUp);
    try {
      return await server(route, request, call.signal, onProgress && onReply);
    } catch (error) {
      signal?.throwIfAborted();
      throw call.signal.aborted ? new UnavailableError("server", "it is too slow") : error;
    } finally {
      timers.forEach(clearTimeout);
      signal?.removeEventListener("abort", giveUp);
    }
  }

  /** @param {Responder} server */
  async #recheck(server) {
    const info = await server("info", {}, AbortSignal.timeout(RECHECK_MS)).catch(() => null);
    if (info) this.#fallBackTo("server");
  }

  #deviceWorks() {
    return this.#device("info", {}).then(
      () => true,
      () => false,
    );
  }

  /** @param {Mode} mode */
  #fallBackTo(mode) {
    // The player may have chosen the device while the call was on its way.
    if (this.mode === mode || this.#chosen === "device") return;
    const from = this.mode;
    this.mode = mode;
    this.#onFallback(from, mode);
  }
}
