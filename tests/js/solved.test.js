import assert from "node:assert/strict";
import { test } from "node:test";
import { summitOf } from "../../static/js/game/ladder.js";
import { winnerUnder } from "../../static/js/game/solved.js";

test("a winner is named for solved rules, and for no others", () => {
  const expected = {
    "geese=15,chains,min-geese=13,quiet-limit=10,fox-places,breakthrough": "geese",
    "quiet-limit=6,fox-diagonals,breakthrough": "draw",
    "quiet-limit=9": undefined,
    retreat: undefined,
    traditional: undefined,
  };
  assert.deepEqual(Object.keys(expected).map(winnerUnder), Object.values(expected));
});

test("a fox's summit is below the top wherever perfect geese never lose", () => {
  const summits = ["chains", "retreat"].map((rules) => summitOf(rules, "fox"));
  assert.deepEqual(summits, ["9", "hard"]);
});
