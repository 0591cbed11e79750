// tests/plan/measure.py holds the judge against the tables.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Drill } from "../../static/js/exercise/drill.js";
import { ideaOf } from "../../static/js/screens/learn/plan/ideas.js";
import { EngineJudge } from "../../static/js/screens/learn/plan/judge.js";
import { bestStars, resultId, starsFor } from "../../static/js/screens/learn/plan/stars.js";
import { backend } from "./support/backend.js";

const PLAN = JSON.parse(
  readFileSync(new URL("../../static/js/screens/learn/plan/plan.json", import.meta.url)),
);
const IN_THREE = "G1F/GG1/3GG2/1G2G2/5G1/G2/GGG g 0";
const t = (key) => key;
const judgeOf = (position, engine = backend) => new EngineJudge(engine, position, PLAN.ideas, 1);

/** Its task counts the slips. */
async function drillOf(exercise, found) {
  const page = { redraw() {}, speak() {} };
  const task = { exercise, slips: 0, onSlip: () => task.slips++ };
  const drill = new Drill({ backend, page, sound() {} }, task, found);
  await drill.start();
  return drill;
}

test("the page finds the same idea behind each move of the model game as the tool", async () => {
  for (const { line, first, ideas } of PLAN.stages) {
    const moves = line.split(" ");
    for (const [n, index] of ideas.split(" ").entries()) {
      const { pieces } = await backend.state({ moves: moves.slice(0, first + 2 * n) });
      assert.equal(ideaOf(PLAN.ideas, pieces, moves[first + 2 * n]), PLAN.ideas[index]);
    }
  }
});

test("the hints finish in par, and the fox holds out until then", async () => {
  for (const par of [3, 10, 28]) {
    const [judge, played] = [judgeOf(PLAN.finishes[par][0]), []];
    for (let left = par; left > 0; left--) {
      const move = await judge.answer(played);
      const { kind, reply, solved } = await judge.judge(played, move);
      assert.deepEqual([kind, solved], ["right", left === 1]);
      played.push(move, ...reply);
    }
    const { outcome } = await backend.state({ position: judge.position, moves: played });
    assert.equal(outcome.reason, "fox-trapped");
  }
});

test("a slower win is played on, and its cost is told", async () => {
  const judge = judgeOf(PLAN.finishes[28][0]);
  const { kind, reply } = await judge.judge([], "c3-c4");
  assert.equal(kind, "right");
  assert.deepEqual(judge.outlook(["c3-c4", ...reply]), { left: 30, isExact: true, wasted: 3 });
});

test("a move that lets the win go is refuted on the board", async () => {
  const position = "3/3/6G/3GGGG/GG2G1G/FGG/1G1 g 0";
  const { kind, line, say } = await judgeOf(position).judge([], "a3-a4");
  assert.deepEqual([kind, line, say(t)], ["wrong", ["c2-c1"], "why.lets-fox-behind plan.lost"]);
});

test("idling is set aside long before the quiet limit, and is no slip", async () => {
  assert.equal((await judgeOf(IN_THREE).judge([], "b4-a4")).kind, "right");
  const drill = await drillOf(judgeOf(IN_THREE.replace(/0$/, "20")));
  await drill.onMove("b4", "a4");
  assert.deepEqual([drill.step, drill.text(t), drill.task.slips], ["aside", "plan.hurry", 0]);
});

test("a win that proves false is taken back, with the move that led to it", async () => {
  // An engine that sees no win from the third move on, so every second move is refuted.
  let isBlind = false;
  async function analysis(request) {
    const { moves } = await backend.analysis(request);
    return { moves: moves.map((move) => (isBlind ? { ...move, value: "draw" } : move)) };
  }
  const judge = judgeOf(IN_THREE, { ...backend, analysis });
  const first = await judge.answer([]);
  const played = [first, ...(await judge.judge([], first)).reply];
  isBlind = true;
  const drill = await drillOf(judge, { played, solved: false });
  while (drill.shown.moves.length > 0) {
    const [from, to] = (await judge.answer(played)).split("-");
    await drill.onMove(from, to);
    assert.equal(drill.step, "wrong");
    drill.resume();
  }
  assert.notEqual(await judge.answer([]), first);
});

test("moves that an exercise no longer has are dropped", async () => {
  const drill = await drillOf(judgeOf(IN_THREE), { played: ["a3-a4", "d4-d5"], solved: false });
  assert.deepEqual([drill.step, drill.shown.moves], ["asking", []]);
});

test("stars go by nearness to par, and help costs the third", () => {
  const stars = (par, isAided) => (moves) => starsFor(moves, par, isAided);
  assert.deepEqual([3, 4, 5, 6].map(stars(3, false)), [3, 2, 2, 1]);
  assert.deepEqual([28, 32, 33, 42, 43].map(stars(28, false)), [3, 3, 2, 2, 1]);
  assert.deepEqual([28, 43].map(stars(28, true)), [2, 1]);
  const learnt = new Set([3, 1].map((earned) => resultId("finish-3", earned)));
  assert.deepEqual([bestStars("finish-3", learnt), bestStars("finish-6", learnt)], [3, 0]);
});
