import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { fullClock, timeLeft } from "../../static/js/game/clock.js";
import { createGame } from "../../static/js/game/game.js";
import { scoreOf } from "../../static/js/game/score.js";
import { PERSON } from "../../static/js/game/seats.js";
import { Session } from "../../static/js/session/session.js";
import { clockText } from "../../static/js/ui/clocks.js";
import { backend } from "./support/backend.js";

const OPENING = ["a3-a4", "d4-d5"];

/** Lets that many seconds go by. */
let pass;
beforeEach(({ mock }) => {
  let now = 0;
  mock.method(performance, "now", () => now);
  mock.timers.enable({ apis: ["setTimeout"] });
  pass = (seconds) => {
    for (let n = 0; n < seconds; n++) {
      now += 1000;
      mock.timers.tick(1000);
    }
  };
});

const ready = (session) =>
  new Promise((resolve) => {
    session.subscribe(() => session.phase === "ready" && resolve(session));
    if (session.phase === "ready") resolve(session);
  });

function reopen(game, through = backend) {
  const session = new Session(game, through, { animated: () => false });
  session.resume();
  return ready(session);
}

function open(facts, through) {
  const seats = { geese: PERSON, fox: PERSON };
  const clock = fullClock({ seconds: 60, increment: 2 });
  return reopen(createGame({ rules: "classic", seats, clock, ...facts }), through);
}

/** A number is that many seconds of thought. */
async function play(session, ...steps) {
  for (const step of steps) {
    if (typeof step === "number") pass(step);
    else session.play(step);
    await ready(session);
  }
  return session;
}

function shown({ timer: { reading } }) {
  return [timeLeft(reading, "geese") / 1000, timeLeft(reading, "fox") / 1000, reading.running];
}

test("clocks start once both sides have moved, and each turn earns the increment", async () => {
  const session = await play(await open(), 100, "a3-a4", 100);
  assert.deepEqual(shown(session), [60, 60, null]);
  assert.deepEqual(shown(await play(session, "d4-d5", 10)), [50, 60, "geese"]);
  assert.deepEqual(shown(await play(session, "g3-g4", 5)), [52, 55, "fox"]);
});

test("moves that a game was given do not start its clocks", async () => {
  const session = await open({ origin: "branch", moves: OPENING, inherited: 2 });
  assert.deepEqual(shown(await play(session, 5, "g3-g4", 5, "d5-d6", 1)), [59, 60, "geese"]);
});

test("a chain earns one increment", async () => {
  const session = await open({ rules: "chains", position: "3/1F1/3G3/7/GGGGGGG/G1G/GGG g 0" });
  await play(session, "a3-a4", "d6-c6", "a4-b4", "c6-d6", "g3-g4");
  assert.deepEqual(shown(await play(session, 5, "d6xd4", 5, "d4xd2")), [64, 54, "geese"]);
});

test("undo and redo give no time back", async () => {
  const session = await play(await open(), ...OPENING, 10, "g3-g4", 5);
  session.undo();
  assert.deepEqual(shown(await play(session, 1)), [51, 55, "geese"]);
  session.redo();
  assert.deepEqual(shown(await play(session, 1)), [51, 54, "fox"]);
  session.resign("fox");
  pass(100);
  session.undo();
  assert.deepEqual(shown(await ready(session)).slice(0, 2), [51, 54]);
});

test("a side whose time is out loses, and an undo goes on in a copy without clocks", async () => {
  const session = await play(await open(), ...OPENING, 59);
  assert.equal(session.game.finished, false);
  pass(2);
  assert.deepEqual(session.game.result, { winner: "fox", reason: "timeout" });
  assert.deepEqual([shown(session), scoreOf(session.game).winner], [[0, 60, null], "fox"]);
  session.undo();
  assert.deepEqual([session.timer.reading, session.game.origin], [null, "replay"]);
});

test("nobody's time runs while the backend is away", async () => {
  const through = { ...backend };
  const session = await play(await open({}, through), ...OPENING, 10);
  through.state = () => new Promise(() => {});
  session.play("g3-g4");
  pass(100);
  assert.deepEqual(shown(session), [52, 60, null]);
});

test("a paused game waits, and goes on from the same times when it is opened again", async () => {
  const left = await play(await open(), ...OPENING, 10);
  left.pause();
  pass(100);
  const session = await reopen(structuredClone(left.game));
  session.timer.restore(left.timer.spentMs);
  assert.deepEqual(shown(await play(session, 100)), [50, 60, null]);
  assert.equal(session.timer.isPaused, true);
  session.timer.start();
  assert.deepEqual(shown(await play(session, 5, "g3-g4", 1)), [47, 59, "fox"]);
});

test("a clock shows zero only when the time is out", () => {
  const times = [10_800_000, 300_000, 59_001, 59_000, 10_001, 9_901, 9_900, 1, 0];
  assert.deepEqual(
    times.map((ms) => clockText(ms, "en")),
    ["180:00", "5:00", "1:00", "0:59", "0:11", "0:10", "9.9", "0.1", "0.0"],
  );
  assert.equal(clockText(2500, "nb"), "2,5");
});
