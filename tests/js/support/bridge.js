// The other half of tests/node.py. Each line of input is a function's source and its argument.

import { createInterface } from "node:readline";
import { runInThisContext } from "node:vm";
import * as review from "../../../static/js/backend/review.js";
import * as language from "../../../static/js/offline/language.js";
import * as record from "../../../static/js/record/index.js";
import { EngineJudge } from "../../../static/js/screens/learn/plan/judge.js";
import { backend, createBackend } from "./backend.js";
import { fetched } from "./browser.js";

const settle = (promise) =>
  promise.then(
    (reply) => ({ reply: reply ?? null }),
    (error) => ({ error: { ...error, name: error.name, message: error.message } }),
  );
Object.assign(globalThis, review, language, record, {
  backend,
  createBackend,
  fetched,
  settle,
  EngineJudge,
});

for await (const line of createInterface(process.stdin)) {
  const [source, argument] = JSON.parse(line);
  const answer = await settle(Promise.resolve(argument).then(runInThisContext(source)));
  console.log(JSON.stringify(answer));
}
