// tests/device compares the device's answers with the library's.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { backend } from "./support/backend.js";
import { fetched } from "./support/browser.js";

test("the device plays by the rules, and searches", async () => {
  const { position, threatened } = await backend.move({ move: "c3-c4" });
  assert.deepEqual(threatened, ["c4"]);
  assert.equal((await backend.bestMove({ position, depth: 1 })).state.turn, "geese");
  await assert.rejects(backend.move({ position, move: "c4-c5" }), { reason: "wrong-side" });
});

test("a network is fetched once, when its rules are chosen", async () => {
  const networks = () =>
    fetched.filter((name) => name.endsWith(".bin") && !/^(book|distance)/.test(name));
  for (const rules of ["classic", "fox-first", "traditional", "no such rules", "diagonals"]) {
    await backend.prefetch(rules);
  }
  assert.deepEqual(networks(), ["diagonals.bin"]);
  assert.ok((await backend.bestMove({ rules: "diagonals,chains", depth: 2 })).move);
  assert.deepEqual(networks(), ["diagonals.bin"]);
});

test("a request over the size limit is refused", async () => {
  const moves = Array(40_000).fill("c3-c4");
  await assert.rejects(backend.state({ moves }), { status: 413, code: "too-large" });
});

test("beyond the book, the distance network estimates the trap", async () => {
  const known = await readFile(new URL("../data/distances.jsonl", import.meta.url), "utf8");
  const rows = known.trim().split("\n").map(JSON.parse);
  const { position, plies } = rows.find((row) => row.plies === 31);
  const found = await backend.bestMove({ position, nodes: 50_000 });
  assert.ok(Math.abs(found.trap_in - plies) <= 4 && !found.trap_exact);
  assert.equal(fetched.filter((name) => name === "distance.bin").length, 1);
});

test("with the book, hard's geese trap any fox within 28 moves", async () => {
  assert.ok(!(await backend.bestMove({ level: "9" })).trap_exact);
  for (let seed = 0; seed < 12; seed++) {
    let state = await backend.state({});
    let pliesLeft = 55;
    for (let turn = 0; !state.outcome; turn++) {
      const nodes = seed ? undefined : 200_000;
      const geese = await backend.bestMove({ position: state.position, seed, nodes });
      assert.ok(geese.trap_exact && geese.trap_in <= pliesLeft);
      ({ state } = geese);
      pliesLeft = geese.trap_in - 2;
      if (state.outcome) break;
      // The longest defence, but for one deviation in each game.
      const moves = state.legal_moves;
      const move = turn === 2 * seed ? moves.find((each) => each !== geese.pv[1]) : null;
      state = await backend.move({ position: state.position, move: move ?? geese.pv[1] });
    }
    assert.equal(state.outcome.reason, "fox-trapped");
  }
  assert.equal(fetched.filter((name) => name === "book.bin").length, 1);
});
