// The workers that run searches, so that the page never freezes.

import { UnavailableError } from "./errors.js";

const WORKERS = 2; // for the computer's move and a hint at once

/** @import { DataFile } from "./dataFiles.js" */

/** @typedef {{job?: Uint8Array, files?: DataFile[]}} Task Without a job, it starts the worker. */

/**
 * @typedef {object} Analysing
 * @property {string} topic names the position
 * @property {(job: Uint8Array) => void} onDepth
 */

/** One worker, which runs one job at a time. */
class Searcher {
  /** Settles when its job has ended. @type {Promise<unknown> | null} */
  busy = null;
  /** The position whose analysis is in its transposition table. @type {string | undefined} */
  topic;
  #module;
  #workerUrl;
  /** @type {Worker | null} */ #worker = null;
  #listensWhileSearching = false;

  /**
   * @param {WebAssembly.Module} module
   * @param {string} workerUrl
   */
  constructor(module, workerUrl) {
    this.#module = module;
    this.#workerUrl = workerUrl;
  }

  /**
   * @param {Task} task
   * @param {AbortSignal} [signal]
   * @param {Analysing} [analysing]
   */
  run(task, signal, analysing) {
    this.topic = analysing?.topic;
    const reply = this.#send(task, signal, analysing?.onDepth);
    const release = () => {
      this.busy = null;
    };
    this.busy = reply.then(release, release);
    return untilAborted(reply, signal);
  }

  /**
   * @param {Task} task
   * @param {AbortSignal} [signal]
   * @param {Analysing["onDepth"]} [onDepth]
   * @returns {Promise<Uint8Array>}
   */
  async #send(task, signal, onDepth) {
    this.#worker ??= new Worker(this.#workerUrl);
    const worker = this.#worker;
    let cancel = () => {};
    try {
      const reply = await new Promise((resolve, reject) => {
        // Rejecting ends the worker, which is the only way to stop one that cannot listen.
        cancel = () => (this.#listensWhileSearching ? worker.postMessage("stop") : reject());
        signal?.addEventListener("abort", cancel);
        worker.onmessage = ({ data }) => {
          if (data.progress) onDepth?.(data.progress);
          else if (data.error) reject(data.error);
          else resolve(data);
        };
        worker.onerror = (event) => {
          event.preventDefault();
          reject(event.message ?? "its worker did not start");
        };
        worker.postMessage({ module: this.#module, ...task });
      });
      this.#listensWhileSearching = reply.listensWhileSearching;
      return reply.job;
    } catch (error) {
      this.close();
      throw error;
    } finally {
      signal?.removeEventListener("abort", cancel);
    }
  }

  close() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#listensWhileSearching = false;
  }
}

export class Searchers {
  #all;

  /**
   * @param {WebAssembly.Module} module
   * @param {string} workerUrl
   */
  constructor(module, workerUrl) {
    this.#all = Array.from({ length: WORKERS }, () => new Searcher(module, workerUrl));
  }

  /** Starts the workers, which shows whether this browser can search at all. */
  async prepare() {
    try {
      await Promise.all(this.#all.map((searcher) => searcher.run({})));
    } catch (error) {
      for (const searcher of this.#all) searcher.close();
      throw error;
    }
  }

  /**
   * @param {Uint8Array} job
   * @param {Promise<DataFile[]>} arriving the files that it needs
   * @param {AbortSignal} [signal]
   * @param {Analysing} [analysing]
   * @returns {Promise<Uint8Array>} the job, with its result filled in
   */
  async run(job, arriving, signal, analysing) {
    try {
      const files = await untilAborted(arriving, signal);
      for (;;) {
        signal?.throwIfAborted();
        const idle = this.#all.filter(({ busy }) => !busy);
        const best = idle.find(({ topic }) => topic === analysing?.topic) ?? idle[0];
        if (best) return await best.run({ job, files }, signal, analysing);
        await untilAborted(Promise.race(this.#all.map(({ busy }) => busy)), signal);
      }
    } catch (error) {
      signal?.throwIfAborted();
      throw new UnavailableError("device", error);
    }
  }
}

/**
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
function untilAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
