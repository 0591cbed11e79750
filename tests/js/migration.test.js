import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { openDB } from "idb";
import { takeBack } from "../../static/js/game/game.js";
import { fromVersion1 } from "../../static/js/storage/version1.js";
import { after, listed, underWay, won } from "./support/games.js";
import { closeTabs, newProfile, openTab, sampleText, writeLocal } from "./support/storage.js";

afterEach(closeTabs);

const V2 = "foxgeese.v2.";
const SCORE = { rules: "classic", side: "geese", opponent: { kind: "person" }, winner: null };
const sample = (name) => JSON.parse(sampleText(name));
const version1 = (name, part) => ({ [`foxgeese.${name}`]: { version: 1, [name]: part } });
const version2 = (game) => ({ [`${V2}game.${game.id}`]: game, [`${V2}list.open`]: [game.id] });
const oldGame = (fields) => ({ ...sample("1/storage.json")["foxgeese.games"].games[0], ...fields });
const movesOf = async (storage) => (await listed(storage)).map(({ moves }) => moves).sort();

function start(stored) {
  newProfile(stored);
  return openTab();
}

test("version 1 opens whole, and is left as it was", async () => {
  newProfile(sample("1/storage.json"));
  const before = { ...localStorage };
  const storage = await openTab();
  const [open, ended] = await listed(storage);
  assert.deepEqual([open.id, open.moves], ["1k3x9qz0b7m2e", ["c3-c4", "d4xb4", "d3-d4"]]);
  assert.deepEqual([ended.tags, ended.comments], [{ Geese: "A", Fox: "B" }, { 1: "Away." }]);
  assert.deepEqual(ended.result, { winner: "fox", reason: "resignation" });
  assert.deepEqual([storage.games.lastPlayed, storage.troubles], [open.id, []]);
  assert.equal((await storage.scores.under("chains")).length, 2);
  const { theme, thinkingMs, opponent } = storage.settings.values;
  assert.deepEqual([theme, thinkingMs, opponent.level], ["dark", 5000, "medium"]);
  assert.deepEqual({ ...localStorage, ...before }, { ...localStorage });
});

for (const name of ["2/storage.json", "3/storage.json"]) {
  test(`${name} opens whole, and is left as it was`, async () => {
    const stored = sample(name);
    const storage = await start(stored);
    const { learnt, attempts } = await storage.progress.load();
    const readers = {
      setting: (name) => storage.settings.values[name],
      game: async (id) => (await listed(storage)).find((game) => game.id === id),
      score: (id) => storage.scores.of(id),
      lesson: (id, value) => learnt.includes(id) && value,
      attempt: (_, { at }) => attempts.find((attempt) => attempt.at === at),
      match: (id) => storage.seats.get(id),
      list: () => [storage.games.lastPlayed],
    };
    for (const [key, value] of Object.entries(stored)) {
      const [, kind, name] = /^foxgeese\.v2\.(\w+)\.(.+)/.exec(key);
      assert.deepEqual(await readers[kind](name, value), value, key);
      assert.equal(localStorage[key], JSON.stringify(value));
    }
    assert.deepEqual(storage.troubles, []);
  });
}

test("the frozen database opens whole", async () => {
  const { version, stores } = sample("4/database.json");
  newProfile(sample("4/storage.json"));
  const database = await openDB("foxgeese", version, {
    upgrade(created) {
      for (const [name, entries] of Object.entries(stores)) {
        const store = created.createObjectStore(name);
        for (const [key, value] of Object.entries(entries)) store.put(value, key);
      }
    },
  });
  database.close();
  const storage = await openTab();
  const { games, scores, progress, drafts, seats, settings } = storage;
  const { open, record, ended, blank } = stores.games;
  assert.deepEqual(await listed(storage), [open, record, ended]);
  assert.deepEqual(await games.get(games.lastPlayed), blank);
  assert.deepEqual(await games.add({ ...record, id: "again" }), record);
  assert.equal(await games.save({ ...open, id: "deleted" }), false);
  assert.deepEqual(await scores.of("ended"), stores.scores.ended);
  const attempts = Object.values(stores.attempts);
  assert.deepEqual(await progress.load(), { learnt: ["first"], attempts });
  assert.deepEqual(await drafts.get("sample"), stores.drafts.sample);
  assert.deepEqual([settings.values.theme, seats.all.length, storage.troubles], ["dark", 1, []]);
});

test("a finished game of version 1 keeps the opponent that it counted for", async () => {
  const game = oldGame({ opponent: "hard", scoredAs: "medium", finished: true });
  const storage = await start(version1("games", [game]));
  assert.equal((await storage.games.get(game.id)).seats.geese.level, "medium");
  assert.equal(await storage.scores.isEmpty(), true);
});

test("what a tab of version 1 does later is taken over once", async () => {
  const results = { a: ["classic", "easy", "geese", "geese"] };
  const first = await start({ ...version1("games", [oldGame()]), ...version1("results", results) });
  const own = after((await listed(first))[0], "b4-b5");
  await first.games.save(own);
  await first.scores.clear("classic");

  const moves = [...oldGame().moves, "b4-a4"];
  results.b = ["classic", "hard", "fox", null];
  writeLocal({ ...version1("games", [oldGame({ moves })]), ...version1("results", results) });
  for (const storage of [await openTab(), await openTab()]) {
    assert.deepEqual(await movesOf(storage), [moves, own.moves]);
    assert.deepEqual(await storage.games.get(own.id), own);
    assert.deepEqual(await storage.scores.all(), [await storage.scores.of("b")]);
  }
});

test("what version 2 took from version 1, and then cleared, stays away", async () => {
  const { id, moves } = oldGame();
  const storage = await start({
    ...version1("games", [oldGame()]),
    ...version1("results", { a: ["classic", "easy", "geese", "geese"] }),
    [`${V2}list.migrated`]: ["score a", `game ${id} false ${moves.join(" ")}`],
  });
  assert.deepEqual([await listed(storage), await storage.scores.all()], [[], []]);
});

test("a game follows a tab of version 2, through an undo and to its score", async () => {
  const game = underWay();
  await start(version2(game));
  const turned = after(takeBack(game, 0, false), "g3-g4", "d4-d5");
  writeLocal(version2(turned));
  assert.deepEqual(await movesOf(await openTab()), [turned.moves]);

  writeLocal({ ...version2(won(turned)), [`${V2}score.${game.id}`]: { ...SCORE, date: 1 } });
  const storage = await openTab();
  assert.equal((await storage.games.get(game.id)).finished, true);
  assert.deepEqual([(await listed(storage)).length, (await storage.scores.all()).length], [1, 1]);
});

test("a game that has gone on in both releases becomes two, and only two", async () => {
  const game = underWay();
  const own = after(game, "b3-b4");
  await (await start(version2(game))).games.save(own);
  for (const theirs of [after(game, "g3-g4"), after(game, "g3-g4", "d5-d6")]) {
    writeLocal(version2(theirs));
    const storage = await openTab();
    assert.deepEqual(await movesOf(storage), [own.moves, theirs.moves]);
    assert.equal(storage.games.lastPlayed, `${game.id}+`);
  }
});

test("a deleted game does not come back from the keys of either version", async () => {
  const stored = { ...version1("games", [oldGame()]), ...version2(underWay()) };
  const storage = await start(stored);
  for (const { id } of await listed(storage)) await storage.games.delete(id);
  // A tab of version 2 starts, and takes the game of version 1 into its own keys.
  const [[, copy]] = fromVersion1({ games: [oldGame()] }).games;
  writeLocal(version2(copy));
  assert.deepEqual(await listed(await openTab()), []);
});

test("a later start reads no old score or attempt, and writes nothing", async (t) => {
  await start(sample("3/storage.json"));
  const read = t.mock.method(Object.getPrototypeOf(localStorage), "getItem").mock;
  const put = t.mock.method(IDBObjectStore.prototype, "put").mock;
  await openTab();
  const keys = read.calls.map((call) => call.arguments[0]).join();
  assert.match(keys, /v2\.game\./);
  assert.doesNotMatch(keys, /score|attempt/);
  assert.equal(put.callCount(), 0);
});

test("a migration that does not fit is played from memory, and tried again", async (t) => {
  const full = t.mock.method(IDBObjectStore.prototype, "put", () => assert.fail()).mock;
  const storage = await start(sample("2/storage.json"));
  assert.deepEqual([(await listed(storage)).length, storage.isSaved], [3, false]);
  full.restore();
  const next = await openTab();
  assert.deepEqual([(await listed(next)).length, next.isSaved], [3, true]);
});

const BAD_ENTRIES = {
  "cut short": [`${V2}game.bad`, "{"],
  null: [`${V2}game.bad`, "null"],
  misshapen: [`${V2}game.bad`, JSON.stringify(underWay({ id: "bad", moves: 7 }))],
  "a later level": [`${V2}setting.opponent`, '{"kind": "computer", "level": "grandmaster"}'],
  "a score with no date": [`${V2}score.bad`, JSON.stringify(SCORE)],
  "a later setting": [`${V2}setting.holograms`, "true"],
  "a seat": [`${V2}match.bad`, "{}"],
  "of version 1": ["foxgeese.results", '{"version": 1, "results": {"b": null}}'],
  "among the games of version 1": ["foxgeese.games", '{"version": 1, "games": [7, null]}'],
  "all of version 1's games": ["foxgeese.games", "["],
};
for (const [name, [key, text]] of Object.entries(BAD_ENTRIES)) {
  test(`one bad entry is skipped, kept, and told of once: ${name}`, async () => {
    const game = underWay();
    newProfile(version2(game));
    localStorage[key] = text;
    const [first, second] = [await openTab(), await openTab()];
    assert.deepEqual([first.troubles, second.troubles], [["damaged"], []]);
    assert.deepEqual([await listed(second), localStorage[key]], [[game], text]);
  });
}
