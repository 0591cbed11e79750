// The other half of tests/node.py. Each line of input is a function's source and its argument.

import { createInterface } from "node:readline";
import * as review from "../../../static/js/backend/review.js";
import * as record from "../../../static/js/record/index.js";
import { backend, createBackend } from "./backend.js";

const settle = (promise) =>
  promise.then(
    (reply) => ({ reply: reply ?? null }),
    (error) => ({ error: { ...error, name: error.name, message: error.message } }),
  );
const scope = { ...review, ...record, backend, createBackend, settle };

for await (const line of createInterface(process.stdin)) {
  const [source, argument] = JSON.parse(line);
  const run = new Function(...Object.keys(scope), `return ${source}`)(...Object.values(scope));
  const answer = await settle(Promise.resolve(argument).then(run));
  console.log(JSON.stringify(answer));
}
