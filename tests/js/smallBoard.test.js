import assert from "node:assert/strict";
import { test } from "node:test";
import { piecesAfter } from "../../static/js/game/line.js";
import { backend } from "./support/backend.js";

for (const rules of ["classic", "diagonals,forced-capture,chains", "geese=17,chains,retreat"]) {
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
