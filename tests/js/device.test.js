import assert from "node:assert/strict";
import { test } from "node:test";
import { backend } from "./support/backend.js";

test("the device plays by the rules, and searches", async () => {
  const { position, threatened } = await backend.move({ move: "c3-c4" });
  assert.deepEqual(threatened, ["c4"]);
  assert.equal((await backend.bestMove({ position, depth: 1 })).state.turn, "geese");
  await assert.rejects(backend.move({ position, move: "c4-c5" }), { reason: "wrong-side" });
});

test("a variant gets its own network", async () => {
  assert.ok((await backend.bestMove({ rules: "diagonals", depth: 1 })).move);
});
