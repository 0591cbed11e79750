// Checks a request's fields as the server does. WebAssembly would silently wrap a wide number.

import { ApiError } from "./errors.js";

const GAME = ["rules", "position", "moves"];
const BUDGET = ["time_ms", "depth", "nodes"];
const ROUTE_FIELDS = {
  state: [...GAME, "history"],
  move: [...GAME, "move"],
  "best-move": [...GAME, ...BUDGET, "level", "seed"],
  analysis: [...GAME, ...BUDGET, "resume"],
};

/** @typedef {[expected: string, accepts: (value: any) => boolean]} FieldType */

/** @type {FieldType} */
const TEXT = ["a string", (value) => typeof value === "string"];

/** @type {FieldType} */
const FLAG = ["true or false", (value) => typeof value === "boolean"];

/** @type {(least: number, most: number) => FieldType} */
const integer = (least, most) => [
  `an integer from ${least} to ${most}`,
  (value) => Number.isInteger(value) && value >= least && value <= most,
];

/** @type {(info: import("./types.js").Info) => Record<string, FieldType>} */
const fieldTypes = ({ levels, ladder, limits }) => ({
  rules: TEXT,
  position: TEXT,
  move: TEXT,
  moves: ["a list of strings", (value) => Array.isArray(value) && [...value].every(TEXT[1])],
  history: FLAG,
  resume: FLAG,
  level: [
    `one of ${[...levels, ...ladder].map((level) => `"${level}"`).join(", ")}`,
    (value) => [...levels, "perfect", ...ladder].includes(value),
  ],
  time_ms: integer(1, limits.time_ms),
  depth: integer(1, limits.depth),
  nodes: integer(1, limits.nodes),
  seed: integer(0, limits.seed),
});

/** @type {(status: number, code: string, detail: string) => never} */
const refuse = (status, code, detail) => {
  throw new ApiError({ status, code, detail });
};

/**
 * @param {keyof typeof ROUTE_FIELDS} route
 * @param {any} request
 * @param {import("./types.js").Info} info
 */
export function checkFields(route, request, info) {
  if (request === null || typeof request !== "object" || Array.isArray(request)) {
    refuse(400, "bad-json", "the request must be an object");
  }
  if (new TextEncoder().encode(JSON.stringify(request)).length > info.limits.body_bytes) {
    refuse(413, "too-large", `the request is over ${info.limits.body_bytes} bytes`);
  }
  const types = fieldTypes(info);
  for (const [name, value] of Object.entries(request)) {
    if (value === undefined) continue;
    if (!ROUTE_FIELDS[route].includes(name)) refuse(422, "bad-field", `unknown field ${name}`);
    const [expected, accepts] = types[name];
    if (value !== null && !accepts(value)) refuse(422, "bad-field", `${name} must be ${expected}`);
  }
  if (route === "move" && !TEXT[1](request.move)) refuse(422, "bad-field", "move is required");
  if (request.level === "perfect") {
    refuse(422, "no-tables", "the perfect level needs the solution tables, which a browser lacks");
  }
}
