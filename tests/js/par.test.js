import assert from "node:assert/strict";
import { test } from "node:test";
import { standingOf, wastedMoves } from "../../static/js/backend/review.js";
import { createGame, endedOnBoard, withMove } from "../../static/js/game/game.js";
import { roundsIn } from "../../static/js/game/line.js";
import { scoreOf } from "../../static/js/game/score.js";
import { computer, seatsFor } from "../../static/js/game/seats.js";
import { afterScore } from "../../static/js/screens/play/levelPrompts.js";

function trapped(plies, side, level = "hard", facts = {}) {
  const seats = seatsFor({ side, opponent: computer(level) });
  let game = createGame({ rules: "classic", seats, ...facts });
  for (let ply = 0; ply < plies; ply++) game = withMove(game, ply % 2 ? "fox" : "geese", "a3-a4");
  return scoreOf(endedOnBoard(game, { winner: "geese", reason: "fox-trapped" }));
}

const remark = (score, ...earlier) =>
  afterScore(score, [...earlier, score]).remark((key, { moves, par } = {}) =>
    [key, moves, par].filter(Boolean).join(":"),
  );

test("the geese hear of their moves beside par, and of their quickest trap", () => {
  const [slow, quick] = [trapped(69, "geese"), trapped(59, "geese")];
  assert.equal(
    remark(slow, quick, trapped(21, "geese", "easy")),
    "par.geese:35:28 par.best.geese:30",
  );
  assert.equal(remark(quick, slow), "par.geese:30:28 par.best.geese:30");
});

test("a fox hears how long it lasted, and a best with help says so", () => {
  const [short, helped] = [trapped(31, "fox"), trapped(51, "fox", "hard", { aided: true })];
  assert.equal(remark(short, helped), "par.fox:16:28 par.best-aided.fox:26");
  assert.equal(remark(trapped(51, "fox"), helped), "par.fox:26:28 par.best.fox:26");
  assert.match(remark(trapped(59, "fox")), /^par.beyond:30/);
});

test("there is no par under other rules, or against a lower level", () => {
  assert.doesNotMatch(remark(trapped(55, "geese", "hard", { rules: "diagonals" })), /par\./);
  assert.doesNotMatch(remark(trapped(55, "geese", "9")), /par\./);
});

const reviewed = (trap_exact, ...distances) =>
  distances.map((trap_in, ply) => ({ side: ply % 2 ? "fox" : "geese", trap_in, trap_exact }));

test("both sides' wasted moves are counted, but not the noise of estimates", () => {
  assert.deepEqual(
    wastedMoves(reviewed(true, 61, 60, 59, 54, 55, null, 9), 55),
    [3, 0, 0, 2, 1, 0, 0],
  );
  assert.deepEqual(wastedMoves(reviewed(false, 61, 58, 59, 52), null), [0, 0, 0, 3]);
});

test("on the graph a nearer trap is higher, and the farthest is above a draw", () => {
  const heights = reviewed(true, 143, 55, 54, 1).map(standingOf);
  assert.deepEqual(heights, heights.toSorted());
  assert.deepEqual([new Set(heights).size, heights[0] > 0, heights[3]], [4, true, 1]);
});

test("a game's length counts a turn by each side as one move, and a chain as one turn", () => {
  const moves = ["a3-a4", "c4xc2", "c2xe2", "stop", "g3-g4"];
  assert.deepEqual(
    [0, 1, 4, 5].map((plies) => roundsIn(moves.slice(0, plies))),
    [0, 1, 1, 2],
  );
});
