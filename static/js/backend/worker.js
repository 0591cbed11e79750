// Runs jobs for searchers.js. A job is the bytes of a C struct, which only the C code reads.

const YIELD_EVERY_MS = 25;
const PAGE_BYTES = 65536;
/** @type {Record<string, string>} */
const ADDED_BY = { "book.bin": "add_book", "distance.bin": "add_distance_network" };

/** @type {any} */
const { Suspending, promising } = WebAssembly;
/** @type {any} */
let engine = null;
let nextYield = 0;
/** The file that each of the engine's `add_` functions last took. @type {Record<string, string>} */
const added = {};

// Where WebAssembly can be suspended, the engine's clock returns to the event loop now and then, so
// that "stop" is heard. Ending the worker is worse: Chromium lets it compute for two more seconds.
function yieldingClock() {
  const now = performance.now();
  if (now < nextYield) return now;
  nextYield = now + YIELD_EVERY_MS;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve(performance.now());
    };
    port2.postMessage(null);
  });
}

const jobInMemory = () =>
  new Uint8Array(engine.memory.buffer, engine.job_address(), engine.job_size());

/** @param {WebAssembly.Module} module */
async function start(module) {
  const clock = Suspending ? new Suspending(yieldingClock) : () => performance.now();
  const progress = () => self.postMessage({ progress: jobInMemory().slice() });
  const reply = new Proxy({}, { get: () => () => {} }); // only the page's instance writes replies
  /** @type {any} */
  const { exports } = await WebAssembly.instantiate(module, { host: { clock, progress }, reply });
  const firstPage = exports.memory.grow(Math.ceil(exports.engine_size() / PAGE_BYTES));
  if (exports.init_engine(firstPage * PAGE_BYTES)) throw new Error("the engine did not start");
  return { ...exports, run_job: Suspending ? promising(exports.run_job) : exports.run_job };
}

/**
 * The engine refuses a damaged file, and then does without it.
 * @param {{path: string, bytes: ArrayBuffer}} file
 */
function addFile({ path, bytes }) {
  const add = ADDED_BY[path] ?? "add_network";
  if (added[add] === path) return;
  const input = new Uint8Array(engine.memory.buffer, engine.input_address(), engine.input_size());
  input.set(new Uint8Array(bytes).subarray(0, input.length));
  engine[add](bytes.byteLength);
  added[add] = path;
}

self.onmessage = async ({ data }) => {
  if (data === "stop") return engine.stop_job();
  const { module, job, files = [] } = data;
  try {
    engine ??= await start(module);
    files.forEach(addFile);
    if (job) {
      jobInMemory().set(job);
      await engine.run_job();
      job.set(jobInMemory());
    }
    self.postMessage({ job, listensWhileSearching: Boolean(Suspending) });
  } catch (error) {
    self.postMessage({ error: String(error) });
  }
};
