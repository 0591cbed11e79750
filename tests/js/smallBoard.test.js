import assert from "node:assert/strict";
import { test } from "node:test";
import { CARDS } from "../../static/js/game/cards.js";
import { piecesAfter } from "../../static/js/game/line.js";
import { flockAtStart } from "../../static/js/game/notation.js";
import { backend } from "./support/backend.js";

for (const rules of [
  "classic",
  "diagonals,forced-capture,chains",
  "geese=17,chains,retreat",
  "fox-first,fox-places,fox-diagonals",
]) {
  test(`a small board has the pieces where the rules have them: ${rules}`, async () => {
    const start = await backend.state({ rules });
    const moves = [];
    for (let state = start; !state.outcome && moves.length < 80; ) {
      const legal = state.legal_moves;
      moves.push(legal.find((move) => move.includes("x")) ?? legal[moves.length % legal.length]);
      state = await backend.state({ rules, moves });
      const { foxes, geese } = piecesAfter(start.position, moves);
      assert.deepEqual([foxes, geese.sort()], [[state.pieces.fox], state.pieces.geese.sort()]);
    }
    assert.ok(moves.some((move) => move.includes("x")));
  });
}

for (const [name, rules] of CARDS) {
  test(`the card ${name} has its rules as they are printed, and their flock`, async () => {
    const start = await backend.state({ rules });
    assert.equal(start.rules, rules);
    assert.deepEqual(flockAtStart(start.options.geese).sort(), start.pieces.geese.sort());
  });
}
