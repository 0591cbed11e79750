import assert from "node:assert/strict";
import { test } from "node:test";
import { ApiError } from "../../static/js/backend/errors.js";
import { createGame, isWorthKeeping } from "../../static/js/game/game.js";
import { playersOf, scoreOf, whyUnscored } from "../../static/js/game/score.js";
import { computer, PERSON, seatsFor } from "../../static/js/game/seats.js";
import { Session } from "../../static/js/session/session.js";
import { backend } from "./support/backend.js";

const TRAP_IN_ONE = "FGG/1G1/2G4/7/GGGGGGG/3/3 g 0";
const TRAP_IN_TWO = "3/3/1GGGG2/F1GG3/GG2G1G/3/GGG g 0";
const LAST_GOOSE = "3/3/7/3F3/GGGG1GG/3/GGG";
const GAP_IN_THE_LINE = "3/1F1/7/7/GGGG1GG/GGG/GGG";
const CHAIN = "3/3/7/2F4/GGG1GGG/1G1/GG1 f 0";

const NODES = 20_000;
const quick = {
  ...backend,
  bestMove: (request, options) => backend.bestMove({ ...request, nodes: NODES }, options),
  analysis: (request, options) => backend.analysis({ ...request, nodes: NODES }, options),
};

function until(session, holds) {
  return new Promise((resolve) => {
    session.subscribe(() => holds() && resolve(session));
    if (holds()) resolve(session);
  });
}
const ready = (session) => until(session, () => session.phase === "ready");

function open({ side = "geese", level = "easy", ...facts } = {}, through = quick) {
  const seats = seatsFor({ side, opponent: level ? computer(level) : PERSON });
  const game = createGame({ rules: "classic", seats, ...facts });
  const session = new Session(game, through, { animated: () => false });
  session.resume();
  return ready(session);
}

async function play(session, ...moves) {
  for (const move of moves) {
    session.play(move);
    await ready(session);
  }
  return session;
}

async function playOut(session, choose) {
  while (!session.game.finished) await play(session, await choose(session.state));
  return session.game;
}

const first = ({ legal_moves }) => legal_moves[0];
const best = async ({ position }) => (await quick.bestMove({ position, level: "hard" })).move;
const shuffle = ({ pieces }) => (pieces.geese.includes("d3") ? "d3-e3" : "e3-d3");

/** A backend whose next reply to one call waits for `release`, and ignores being aborted. */
function holding(call) {
  const held = { backend: { ...quick } };
  held.asked = new Promise((asked) => {
    held.backend[call] = async (request) => {
      held.backend[call] = quick[call];
      const reply = await quick[call](request);
      await new Promise((release) => asked(release));
      return reply;
    };
  });
  held.release = async () => {
    (await held.asked)();
    await new Promise((resolve) => setTimeout(resolve));
  };
  return held;
}

for (const [side, position, choose, winner, reason] of [
  ["geese", TRAP_IN_TWO, best, "geese", "fox-trapped"],
  ["geese", `${LAST_GOOSE} g 0`, first, "fox", "too-few-geese"],
  ["geese", `${GAP_IN_THE_LINE} g 56`, shuffle, null, "quiet-limit"],
  ["fox", `${LAST_GOOSE} f 0`, best, "fox", "too-few-geese"],
  ["fox", TRAP_IN_TWO, first, "geese", "fox-trapped"],
  ["fox", `${GAP_IN_THE_LINE} f 59`, first, null, "quiet-limit"],
]) {
  test(`as the ${side}, ${reason} is scored once, and undo goes on in a copy`, async () => {
    const session = await open({ side, position, level: "hard" });
    const ended = await playOut(session, choose);
    assert.deepEqual(ended.result, { winner, reason });
    const { date, ...score } = scoreOf(ended);
    assert.deepEqual(score, {
      side,
      opponent: computer("hard"),
      rules: "classic",
      winner,
      aided: false,
    });

    session.undo();
    assert.equal((await ready(session)).state.turn, side);
    const again = await playOut(session, choose);
    assert.deepEqual(again.result, ended.result);
    assert.notEqual(again.id, ended.id);
    assert.deepEqual([whyUnscored(again), scoreOf(again)], ["replay", null]);
  });
}

test("undo takes back the move and the reply, and redo returns them until another move", async () => {
  const session = await open();
  assert.equal(session.canUndo, false);
  const { moves } = (await play(session, "c3-c4")).game;
  session.undo();
  assert.deepEqual((await ready(session)).game.moves, []);
  session.redo();
  assert.deepEqual((await ready(session)).game.moves, moves);
  session.undo();
  await play(await ready(session), "e3-e4");
  assert.equal(session.canRedo, false);
});

test("between two people undo takes back one move", async () => {
  const session = await play(await open({ level: null }), "a3-a4", "d4-d5", "g3-g4");
  session.undo();
  assert.deepEqual(session.game.moves, ["a3-a4", "d4-d5"]);
});

test("a game in which only the computer has moved has no undo, and is not kept or scored", async () => {
  const session = await open({ side: "fox" });
  assert.deepEqual([session.game.moves.length, session.canUndo], [1, false]);
  assert.equal(isWorthKeeping(session.game), false);
  session.resign("fox");
  assert.equal(whyUnscored(session.game), "unplayed");
});

test("undo takes back a resignation in a copy, and redo returns to it", async () => {
  const session = await play(await open(), "c3-c4");
  session.resign("geese");
  const resigned = session.game;
  session.undo();
  assert.deepEqual([session.game.moves, session.game.finished], [resigned.moves, false]);
  session.redo();
  assert.equal(session.game, resigned);
});

test("undo leaves an imported record whole", async () => {
  const moves = ["a3-a4", "d4-d5"];
  const session = await open({ level: null, origin: "import", moves, inherited: 2 });
  const { id } = session.game;
  session.undo();
  assert.deepEqual(session.game.moves, ["a3-a4"]);
  assert.notEqual(session.game.id, id);
});

for (const [help, use] of Object.entries({
  "a hint": (session) => session.hint(),
  "an undo": async (session) => (await play(session, "a3-a4")).undo(),
})) {
  test(`a win after ${help} counts, and is marked`, async () => {
    const session = await open({ position: TRAP_IN_ONE, level: null });
    await use(session);
    const { winner, aided } = scoreOf((await play(await ready(session), "d6-c6")).game);
    assert.deepEqual([winner, aided], ["geese", true]);
  });
}

test("a chain is one turn to undo, and the computer finishes its own", async () => {
  const fox = await open({ rules: "chains,min-geese=4", position: CHAIN, side: "fox" });
  (await play(fox, "c4xc2", "stop")).undo();
  assert.deepEqual(fox.game.moves, []);
  // Two captures win, and only the chain gives two.
  const geese = await open({ rules: "chains,min-geese=8", position: CHAIN, level: "hard" });
  assert.deepEqual(geese.game.moves, ["c4xc2", "c2xe2"]);
});

test("the computer takes a draw only when it sees no win, and an offer is no help", async () => {
  // The fox attacks two geese, and one more capture wins.
  const losing = await open({ position: "3/3/7/2GFG2/7/GGG/GGG g 0", rules: "min-geese=8" });
  assert.deepEqual([await losing.offerDraw(), losing.game.finished], [true, false]);
  const level = await open({ rules: "min-geese=8" });
  assert.equal(await level.offerDraw(), false);
  assert.deepEqual(level.game.result, { winner: null, reason: "agreement" });
  assert.equal(level.game.aided, false);
});

test("a reply that an undo has overtaken is dropped", async () => {
  const held = holding("bestMove");
  const session = await open({}, held.backend);
  session.play("a3-a4");
  await held.asked;
  session.undo();
  const { game } = await play(await ready(session), "g3-g4");
  await held.release();
  assert.deepEqual([session.game, game.moves.length], [game, 2]);
});

test("a reply that comes after a pause is dropped", async () => {
  const held = holding("bestMove");
  const session = await open({}, held.backend);
  session.play("a3-a4");
  await held.asked;
  session.pause();
  await held.release();
  assert.deepEqual(session.game.moves, ["a3-a4"]);
});

test("a hint that a move has overtaken is dropped, and is no help", async () => {
  const held = holding("analysis");
  const session = await open({}, held.backend);
  const refused = assert.rejects(session.hint(), { name: "AbortError" });
  await held.asked;
  await play(session, "a3-a4");
  await held.release();
  await refused;
  assert.equal(session.game.aided, false);
});

test("ten quick undos leave one search", async () => {
  const signals = [];
  const bestMove = (request, options) => {
    if (signals.push(options.signal) <= 10) queueMicrotask(() => session.undo());
    return quick.bestMove(request, options);
  };
  const session = await open({}, { ...quick, bestMove });
  await play(session, ...Array(11).fill("c3-c4"));
  assert.equal(session.game.moves.length, 2);
  assert.deepEqual(
    signals.map(({ aborted }) => aborted),
    [...Array(10).fill(true), false],
  );
});

test("Hard stands in for Perfect only while it must, and the game counts against Hard", async () => {
  let hasTables = false;
  const bestMove = async (request, options) => {
    if (request.level === "perfect" && !hasTables) throw new ApiError({ code: "no-tables" });
    return quick.bestMove({ ...request, level: "hard" }, options);
  };
  const session = await play(await open({ level: "perfect" }, { ...quick, bestMove }), "a3-a4");
  assert.equal(session.hasStandIn, true);
  hasTables = true;
  await play(session, first(session.state));
  assert.equal(session.hasStandIn, false);
  session.resign("geese");
  assert.deepEqual(playersOf(session.game, "fox"), [computer("hard"), computer("perfect")]);
  assert.deepEqual(scoreOf(session.game).opponent, computer("hard"));
});

test("a game of an earlier release whose level was changed counts against the weakest", async () => {
  const roster = [
    { side: "geese", seat: PERSON, since: 0 },
    { side: "fox", seat: computer("easy"), since: 1 },
  ];
  const session = await open({ level: "hard", moves: ["a3-a4", "d4-d5"], roster });
  (await play(session, "g3-g4")).resign("geese");
  assert.deepEqual(scoreOf(session.game).opponent, computer("easy"));
});

test("a game that the backend refuses is reported, and not changed", async () => {
  const game = createGame({
    rules: "classic",
    seats: seatsFor({ side: "geese", opponent: PERSON }),
  });
  const session = new Session({ ...game, moves: ["a3-a9"] }, quick, { animated: () => false });
  const events = [];
  session.subscribe(({ type }) => events.push(type));
  await session.resume();
  assert.deepEqual([events.at(-1), session.game.revision], ["invalid", 0]);
});

for (const [position, rules, deadlock] of [
  ["3/3/5GG/1GGGG2/1GGG1F1/1GG/GG1 g 20", "classic", "idle"],
  ["3/3/5GG/1GGGG2/1GGG1F1/1GG/GG1 g 19", "classic", null],
  ["3/3/5GG/1GGGG2/1GGG1F1/1GG/GG1 g 20", "retreat", null],
  [`${GAP_IN_THE_LINE} g 20`, "classic", null],
  ["3/3/GGGGGGG/GGGGGG1/7/3/1F1 g 0", "classic", "escaped"],
]) {
  test(`under ${rules}, the deadlock of ${position} is ${deadlock}`, async () => {
    const session = await open({ position, rules });
    await session.hint(); // shares its analysis with the check
    await new Promise(setImmediate);
    assert.equal(session.deadlock, deadlock);
  });
}
