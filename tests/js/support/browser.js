// Gives Node what static/js/backend/ takes from a browser and from the bundler.

import { resolveObjectURL } from "node:buffer";
import { readFile } from "node:fs/promises";
import { register } from "node:module";
import { Worker as Thread } from "node:worker_threads";

const WORKER_SCOPE = `
  const { parentPort } = require("node:worker_threads");
  const self = { postMessage: (data) => parentPort.postMessage(data) };
  parentPort.on("message", (data) => self.onmessage({ data }));
`;

register("./scripts-as-text.js", import.meta.url);

/** The names of the static files that have been fetched. */
export const fetched = [];

const fetchOverHttp = fetch;
globalThis.fetch = async (url, options) => {
  if (new URL(url).protocol !== "file:") return fetchOverHttp(url, options);
  fetched.push(String(url).split("/").at(-1));
  // The site serves the engine's data among its static files.
  const path = String(url).replace(/static\/(?=networks\/|\w+\.bin)/, "foxgeese/engine/");
  return new Response(await readFile(new URL(path)));
};

/** A web worker, which keeps the process alive only until it has answered. */
globalThis.Worker = class {
  /** Code that each new worker runs before its own. */
  static prelude = "";
  #thread;

  constructor(url) {
    const scope = WORKER_SCOPE + Worker.prelude;
    this.#thread = resolveObjectURL(url)
      .text()
      .then((script) => {
        const thread = new Thread(scope + script, { eval: true, execArgv: [] });
        return thread.on("message", (data) => {
          if (!data.progress) thread.unref();
          this.onmessage({ data });
        });
      });
  }

  async postMessage(data) {
    const thread = await this.#thread;
    thread.ref();
    thread.postMessage(data);
  }

  async terminate() {
    await (await this.#thread).terminate();
  }
};
