// One instance of the WebAssembly engine: text and numbers go in, and the API's shapes come out.
// csrc/wasm/exports.c is the other half.

import { NAMED_LEVELS } from "../definitions.js";
import { ApiError } from "./errors.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @type {(level: string) => number} */
const levelNumber = (level) => Number(new Map(Object.entries(NAMED_LEVELS)).get(level) ?? level);

export class Engine {
  /** @type {any} */ #exports;
  /** @type {any[]} The reply's open objects and lists, outermost first. */ #open = [];

  /** @param {WebAssembly.Module} module */
  static async create(module) {
    const engine = new Engine();
    const host = { clock: () => performance.now(), progress() {} };
    const imports = { host, reply: engine.#replyWriter() };
    engine.#exports = (await WebAssembly.instantiate(module, imports)).exports;
    return engine;
  }

  /** @returns {import("./types.js").Info} */
  info() {
    return this.#call("write_info");
  }

  /**
   * Makes the request's last position the current one.
   * @param {import("./types.js").StateRequest} request
   * @returns {string[] | null} the position after each move, if the request asks for it
   */
  setUp({ rules, position, moves, history }) {
    this.#call("set_rules", this.#input(rules ?? "classic"));
    if (typeof position === "string") this.#call("set_position", this.#input(position));
    const positions = (moves ?? []).map((move, index) => {
      this.play(move, index);
      return history && this.#call("write_position").position;
    });
    return history ? positions : null;
  }

  /**
   * @param {string} move
   * @param {number} [index] its place in the request's `moves`
   */
  play(move, index = -1) {
    this.#call("play", this.#input(move), index);
  }

  /** @returns {import("./types.js").State} */
  state() {
    return this.#call("write_state");
  }

  /**
   * @param {string} [level] an analysis needs the same as hard
   * @returns {string[]} the data files that a search needs under the current rules
   */
  dataFiles(level) {
    const { network, book } = this.#call("write_needs", levelNumber(level ?? "hard"));
    const forHard = book ? ["book.bin", "distance.bin"] : [];
    return network ? [`networks/${network}.bin`, ...forHard] : forHard;
  }

  /**
   * Packs a search of the current position for a worker.
   * @param {"best-move" | "analysis"} route
   * @param {import("./types.js").BestMoveRequest} request
   * @param {Uint8Array} [earlier] the job of an analysis to go on from
   */
  startJob(route, { level, time_ms, depth, nodes, seed }, earlier) {
    if (earlier) this.#job().set(earlier);
    this.#call(
      "start_job",
      route === "analysis",
      levelNumber(level ?? "hard"),
      time_ms ?? 0,
      depth ?? 0,
      nodes ?? 0,
      seed ?? crypto.getRandomValues(new Uint32Array(1))[0],
      Boolean(earlier),
    );
    return this.#job().slice();
  }

  /** @param {Uint8Array} job as the worker returned it */
  finishJob(job) {
    this.#job().set(job);
    return this.#call("write_job");
  }

  #job() {
    return this.#bytes(this.#exports.job_address(), this.#exports.job_size());
  }

  /**
   * Calls an export, which writes either a reply or a problem.
   * @param {string} name
   * @param {(number | boolean)[]} values
   */
  #call(name, ...values) {
    this.#open = [{}];
    this.#exports[name](...values);
    const [reply] = this.#open;
    if (reply.problem) throw new ApiError({ status: 422, ...reply.problem });
    return reply;
  }

  /**
   * Copies text to where C reads it. It fits, since the whole request is within the limit.
   * @param {string} text
   * @returns {number} its length in bytes
   */
  #input(text) {
    const room = this.#bytes(this.#exports.input_address(), this.#exports.input_size());
    return encoder.encodeInto(text, room).written;
  }

  /**
   * @param {number} address
   * @param {number} [length]
   */
  #bytes(address, length) {
    return new Uint8Array(this.#exports.memory.buffer, address, length);
  }

  /** @param {number} address of a C string, or 0 for null */
  #text(address) {
    const bytes = this.#bytes(address);
    return address ? decoder.decode(bytes.subarray(0, bytes.indexOf(0))) : null;
  }

  /**
   * The functions of csrc/wasm/host.h.
   * @returns {Record<string, (key: number, value: number) => unknown>}
   */
  #replyWriter() {
    /** @type {<T>(key: number, value: T) => T} */
    const put = (key, value) => {
      const parent = this.#open.at(-1);
      parent[this.#text(key) ?? parent.length] = value;
      return value;
    };
    return {
      text: (key, address) => put(key, this.#text(address)),
      number: put,
      flag: (key, value) => put(key, Boolean(value)),
      object: (key) => this.#open.push(put(key, {})),
      list: (key) => this.#open.push(put(key, [])),
      end: () => this.#open.pop(),
    };
  }
}
