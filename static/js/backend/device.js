// The backend that runs the C engine in this browser.

import { loadBuild } from "./build.js";
import { fetchDataFiles } from "./dataFiles.js";
import { Engine } from "./engine.js";
import { UnavailableError } from "./errors.js";
import { checkFields } from "./fields.js";
import { Searchers } from "./searchers.js";

const REMEMBERED_ANALYSES = 32;

/** The latest job of each position, oldest first. @type {Map<string, Uint8Array>} */
const analyses = new Map();

/** @type {Promise<{engine: Engine, searchers: Searchers}> | null} */
let loading = null;

/** Every board in a document shares one engine. A failed load is tried again by the next call. */
function load() {
  loading ??= loadBuild()
    .then(async ({ module, workerUrl }) => {
      const searchers = new Searchers(module, workerUrl);
      const [engine] = await Promise.all([Engine.create(module), searchers.prepare()]);
      return { engine, searchers };
    })
    .catch((error) => {
      loading = null;
      throw new UnavailableError("device", error);
    });
  return loading;
}

/** @returns {import("./types.js").Responder} */
export function connectDevice() {
  // Load now, because nothing can be fetched once the server is down.
  load().catch(() => {});

  return async (route, request, signal, onProgress) => {
    const { engine, searchers } = await load();
    signal?.throwIfAborted();
    if (route === "info") return engine.info();
    if (route === "review") return null; // review.js then reviews the game move by move

    checkFields(route, request, engine.info());
    // The rules take microseconds, so they run on this thread and never wait for a search.
    const history = engine.setUp(request);
    if (route === "move") engine.play(request.move);
    if (route === "move" || route === "state") {
      return { ...engine.state(), ...(history && { history }) };
    }
    if (route === "analysis") return analyse(engine, searchers, request, signal, onProgress);
    const job = engine.startJob(route, request);
    const files = fetchDataFiles(engine.dataFiles(request.level));
    return engine.finishJob(await searchers.run(job, files, signal));
  };
}

/**
 * Fetches a variant's network. What only hard needs comes with the offline copy.
 * @param {string} rules
 */
export async function prefetch(rules) {
  try {
    const { engine } = await load();
    engine.setUp({ rules });
    await fetchDataFiles(engine.dataFiles("easy"));
  } catch {
    // The next real call reports the same error.
  }
}

/**
 * @param {Engine} engine with the request's position set up
 * @param {Searchers} searchers
 * @param {import("./types.js").AnalysisRequest} request
 * @param {AbortSignal} [signal]
 * @param {import("./types.js").Listener} [onProgress]
 */
async function analyse(engine, searchers, request, signal, onProgress) {
  const { rules, position } = engine.state();
  const topic = `${rules} ${position}`;
  /** @param {Uint8Array} job */
  const onDepth = (job) => {
    analyses.delete(topic);
    analyses.set(topic, job);
    if (analyses.size > REMEMBERED_ANALYSES) analyses.delete([...analyses.keys()][0]);
    if (!signal?.aborted) onProgress?.(engine.finishJob(job));
  };
  const earlier = request.resume ? analyses.get(topic) : undefined;
  const job = engine.startJob("analysis", request, earlier);
  const files = fetchDataFiles(engine.dataFiles());
  return engine.finishJob(await searchers.run(job, files, signal, { topic, onDepth }));
}
