// Moves are checked and searched by a backend, which is the server or this device.

import { connectDevice, prefetch } from "./device.js";
import { UnavailableError } from "./errors.js";
import { Failover } from "./failover.js";
import { connectServer } from "./server.js";

/** @import { Mode, SwitchingBackend } from "./types.js" */

/**
 * In "server" mode the device stands in when the server is down, slow or busy.
 * In "device" mode nothing is ever sent, even if the device fails.
 * @param {object} settings
 * @param {Mode} settings.mode
 * @param {string | null} settings.apiUrl null where there is no server
 * @param {(from: Mode, to: Mode) => void} [settings.onFallback]
 * @returns {SwitchingBackend}
 */
export function createBackend({ mode, apiUrl, onFallback = () => {} }) {
  const server = apiUrl ? connectServer(apiUrl) : null;
  const device = connectDevice();
  const failover = new Failover(server, device, onFallback);
  failover.choose(mode);

  return {
    get mode() {
      return failover.mode;
    },
    setMode: (chosen) => failover.choose(chosen),
    prefetch,
    info: (options) => failover.answer("info", {}, options?.signal),
    state: (request, options) => failover.answer("state", request, options?.signal),
    move: (request, options) => failover.answer("move", request, options?.signal),
    bestMove: (request, options) => failover.answer("best-move", request, options?.signal),
    analysis: (request, { signal, onProgress, resume } = {}) =>
      failover.answer("analysis", resume ? { ...request, resume } : request, signal, onProgress),
    estimate: (request, { signal } = {}) =>
      device("analysis", request, signal).catch((error) => {
        if (!(error instanceof UnavailableError)) throw error;
        return failover.answer("analysis", request, signal);
      }),
    reviewOnServer: (request, { signal, onProgress }) =>
      failover.answer("review", request, signal, onProgress),
  };
}
