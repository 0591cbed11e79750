import assert from "node:assert/strict";
import { test } from "node:test";
import { createGame } from "../../static/js/game/game.js";
import { computer, seatsFor } from "../../static/js/game/seats.js";
import { cachingAdviser, findLostWin } from "../../static/js/screens/play/adviser.js";
import { Coach } from "../../static/js/screens/play/coach.js";
import { Session } from "../../static/js/session/session.js";
import { backend } from "./support/backend.js";

const ONE_WAY = "3/3/5GG/1GGG1F1/1GGGG2/1GG/GG1 g 0"; // e3-f3 wins, and e3-e4 only draws

/** A coached game in which the computer plays `replies`. `settled` waits for a person's turn. */
function coached({ side = "geese", replies = [], ...facts }) {
  const seats = seatsFor({ side, opponent: computer("hard") });
  const game = createGame({ rules: "classic", position: ONE_WAY, seats, coach: true, ...facts });
  const adviser = cachingAdviser(backend, new AbortController().signal);
  const coach = new Coach(adviser);
  const bestMove = async ({ rules, position }) => {
    const move = replies.shift();
    return { move, state: await backend.move({ rules, position, move }) };
  };
  const beforeReply = (signal) => coach.check(session, signal);
  const session = new Session(
    game,
    { ...backend, bestMove },
    { animated: () => false, beforeReply },
  );
  const settled = () =>
    new Promise((resolve) => {
      const look = () => (coach.warning || session.phase === "ready") && resolve();
      session.subscribe(look);
      coach.subscribe(look);
      look();
    });
  session.resume();
  return { session, coach, adviser, settled };
}

test("a move that keeps the result gets no word", async () => {
  const { session, coach, settled } = coached({ moves: ["e3-f3"], replies: ["f4-e4"] });
  await settled();
  assert.deepEqual([coach.warning, session.game.moves.length], [null, 2]);
  assert.equal(await coach.findChance(session), null);
});

test("a move that came with the game is not the player's mistake", async () => {
  const { coach, settled } = coached({ moves: ["e3-e4"], inherited: 1, replies: ["f4-f3"] });
  await settled();
  assert.equal(coach.warning, null);
});

test("resigning ends a warning", async () => {
  const { session, coach, settled } = coached({ moves: ["e3-e4"] });
  await settled();
  assert.equal(coach.warning.turn.best.move, "e3-f3");
  session.resign("geese");
  assert.deepEqual([coach.warning, session.game.moves], [null, ["e3-e4"]]);
});

test("a fox is told when it throws away the draw", async () => {
  const position = "3/3/5GG/1GGG2F/1GGGG2/1GG/GG1 f 0";
  const { coach, settled } = coached({ position, side: "fox", moves: ["g4-f4"] });
  await settled();
  const { best, played } = coach.warning.turn;
  assert.deepEqual([best.move, played.value], ["g4-g3", "loss"]);
});

test("the computer's mistake is pointed out", async () => {
  const position = "3/3/5GG/1GGGF2/1GGGG2/1GG/GG1 f 0";
  const game = { position, side: "fox", moves: ["e4-f4"], replies: ["e3-e4"] };
  const { session, coach, settled } = coached(game);
  await settled();
  const chance = await coach.findChance(session);
  assert.equal(
    chance((key) => key),
    "coach.chance.draw",
  );
});

test("a game that was never won has no win to go back to", async () => {
  const position = "3/3/5GG/1GGGG2/1GGG1F1/1GG/GG1 g 0";
  const { session, adviser, settled } = coached({ position, moves: ["b4-a4", "f3-g3"] });
  await settled();
  assert.equal(await findLostWin(session, adviser), null);
});
