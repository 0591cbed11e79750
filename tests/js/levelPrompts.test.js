import assert from "node:assert/strict";
import { test } from "node:test";
import { computer } from "../../static/js/game/seats.js";
import { afterScore } from "../../static/js/screens/play/levelPrompts.js";

const score = (level, side, winner, more) => ({
  ...{ rules: "classic", side, opponent: computer(level), winner, date: 9, aided: false },
  ...more,
});

function after(last, earlier = []) {
  const { level, remark } = afterScore(last, [...earlier, last]);
  return [level, remark((key) => key)];
}

test("a win offers the next level, and says whether it was unaided", () => {
  assert.deepEqual(after(score("easy", "geese", "geese")), ["3", "result.unaided"]);
  assert.deepEqual(after(score("4", "geese", "geese", { aided: true })), [
    "medium",
    "result.aided",
  ]);
  assert.deepEqual(after(score("4", "geese", "geese", { aided: undefined })), ["medium", ""]);
});

test("three losses in a row offer a lower level", () => {
  const offerAfter = (...winners) => {
    const earlier = winners.map((winner, n) => score("medium", "geese", winner, { date: n + 1 }));
    return after(score("medium", "geese", "fox"), earlier)[0];
  };
  assert.equal(offerAfter("fox", "fox"), "4");
  assert.equal(offerAfter("fox"), undefined);
  assert.equal(offerAfter("fox", "fox", "geese", "fox"), undefined);
});

test("a fox is told where its summit is, which is lower against more geese", () => {
  assert.deepEqual(after(score("9", "fox", "fox")), [undefined, "ladder.summit.fox"]);
  const rules = "geese=17,fox-first,fox-places";
  assert.deepEqual(after(score("7", "fox", "fox", { rules })), [undefined, "ladder.summit.fox"]);
  assert.deepEqual(after(score("hard", "fox", "geese")), [undefined, "ladder.no-shame"]);
});
