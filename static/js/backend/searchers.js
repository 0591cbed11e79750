// Runs each search in a worker of its own, so that cancelling one is just ending its worker.

import { UnavailableError } from "./errors.js";

const MAX_WORKERS = 2; // the computer's move and a hint; each holds a search's memory

export class Searchers {
  #module;
  #workerUrl;
  /** @type {Worker | null} */ #spare = null;
  /** @type {Set<Promise<unknown>>} */ #running = new Set();

  /**
   * @param {WebAssembly.Module} module
   * @param {string} workerUrl
   */
  constructor(module, workerUrl) {
    this.#module = module;
    this.#workerUrl = workerUrl;
  }

  /** Starts the first worker, which shows whether this browser can search at all. */
  async prepare() {
    await this.#send(null);
  }

  /**
   * @param {Uint8Array} job
   * @param {AbortSignal} [signal]
   * @returns {Promise<Uint8Array>} the job, with its result filled in
   */
  async run(job, signal) {
    while (this.#running.size >= MAX_WORKERS) {
      await untilAborted(Promise.race(this.#running), signal);
    }
    signal?.throwIfAborted();
    const search = this.#send(job, signal);
    /** @type {Promise<unknown>} */
    const ended = search.catch(() => {}).then(() => this.#running.delete(ended));
    this.#running.add(ended);
    try {
      return await search;
    } catch (error) {
      signal?.throwIfAborted();
      throw new UnavailableError("device", error);
    }
  }

  /**
   * @param {Uint8Array | null} job
   * @param {AbortSignal} [signal]
   */
  async #send(job, signal) {
    const worker = this.#spare ?? new Worker(this.#workerUrl);
    this.#spare = null;
    const reply = new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(data.job));
      worker.onerror = (event) => {
        event.preventDefault();
        reject(event.message ?? "its worker did not start");
      };
      worker.postMessage({ module: this.#module, job });
    });
    try {
      const finished = await untilAborted(reply, signal);
      this.#keep(worker);
      return finished;
    } catch (error) {
      worker.terminate();
      throw error;
    }
  }

  /** @param {Worker} worker */
  #keep(worker) {
    this.#spare?.terminate();
    this.#spare = worker;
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
