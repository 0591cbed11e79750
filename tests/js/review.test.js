// tests/device/test_review.py compares whole reviews with the library's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isAsGood, review } from "../../static/js/backend/review.js";
import { exerciseAt } from "../../static/js/screens/analyse/practice.js";
import { backend } from "./support/backend.js";

async function movesAsGood(before, played) {
  const [marked] = await review(backend, { ...before, moves: [played] });
  const good = [];
  for (const move of (await backend.state(before)).legal_moves) {
    if (await isAsGood(backend, before, marked, move)) good.push(move);
  }
  return good;
}

test("an illegal move is refused with its index", async () => {
  const moves = ["c3-c4", "d4-d5", "c4-c3"];
  await assert.rejects(review(backend, { moves }), { code: "illegal-move", index: 2 });
});

test("a review can be abandoned", async () => {
  const run = new AbortController();
  const options = { signal: run.signal, onProgress: () => run.abort() };
  const reviewing = review(backend, { moves: ["c3-c4", "d4-d5"] }, options);
  await assert.rejects(reviewing, { name: "AbortError" });
});

test("any move that is as good is accepted", async () => {
  // Any of several geese can fill d2, to save the one on d3.
  const before = { rules: "diagonals", position: "3/3/7/3F3/GGGGGGG/G1G/GGG g 0" };
  const good = await movesAsGood(before, "a3-a4");
  assert.ok(good.length > 1);
  for (const move of good) assert.deepEqual((await backend.move({ ...before, move })).captures, {});
});

test("after a missed trap, a slower win is not as good", async () => {
  const before = { position: "FGG/1G1/2G4/7/GGGGGGG/3/3 g 0" };
  assert.deepEqual(await movesAsGood(before, "a3-a4"), ["d6-c6"]);
});

test("in practice, a slower win is set aside, and a lost win is wrong", async () => {
  const before = { rules: "classic", position: "3/3/F1GG3/GG1GGG1/GG3G1/1G1/GG1 g 0" };
  const [marked] = await review(backend, { ...before, moves: ["c5-c6"] });
  const { judge } = exerciseAt(backend, before, marked);
  const kinds = [];
  for (const move of ["b4-b5", "b3-c3", "c5-b5"]) kinds.push((await judge([], move)).kind);
  assert.deepEqual(kinds, ["right", "aside", "wrong"]);
});
