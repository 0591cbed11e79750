import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Engine } from "../../static/js/backend/engine.js";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const engine = await Engine.create(await WebAssembly.compile(read("../../static/wasm/simd.wasm")));

/** The counts at depths 1 and up. A position is visited once for all the ways to it. */
function perft(rules, start, depth) {
  const counts = [];
  for (let reached = new Map([[start, 1]]); counts.length < depth; ) {
    const next = new Map();
    let leaves = 0;
    for (const [position, ways] of reached) {
      engine.setUp({ rules, position });
      const moves = engine.state().legal_moves;
      leaves += ways * moves.length;
      for (const move of counts.length + 1 < depth ? moves : []) {
        const [after] = engine.setUp({ rules, position, moves: [move], history: true });
        next.set(after, ways + (next.get(after) ?? 0));
      }
    }
    counts.push(leaves);
    reached = next;
  }
  return counts;
}

test("WebAssembly counts the moves under the rules from books", () => {
  const rows = `${read("../data/books-perft.jsonl")}`.trim().split("\n").map(JSON.parse);
  assert.equal(rows.length, 40);
  for (const { rules, position, perft: counts } of rows) {
    assert.deepEqual(perft(rules, position, counts.length), counts, `${rules} ${position}`);
  }
});
