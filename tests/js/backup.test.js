import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { readBackup, restoreBackup, writeBackup } from "../../static/js/storage/backup.js";
import { after, blank, listed, underWay, won } from "./support/games.js";
import { closeTabs, newProfile, openTab, sampleText } from "./support/storage.js";

beforeEach(() => newProfile());
afterEach(closeTabs);

const restore = (storage, text) => restoreBackup(storage, readBackup(text));
const fileOf = (games, scores = {}) => JSON.stringify({ version: 2, settings: {}, scores, games });
const exported = async (storage, withSeats) =>
  JSON.parse((await writeBackup(storage, { withSeats })).text);

/** Games, scores, lessons, puzzles and matches. */
const COUNTS = { 1: [0, 2, 0, 0, 0], 2: [3, 2, 0, 0, 0], 3: [1, 1, 1, 2, 2], 4: [3, 1, 1, 1, 0] };
for (const [sample, counts] of Object.entries(COUNTS)) {
  test(`frozen file ${sample} comes in whole, once, and goes out again`, async () => {
    const storage = await openTab();
    const text = sampleText(`${sample}/backup.json`);
    for (const report of [await restore(storage, text), await restore(storage, text)]) {
      assert.deepEqual([Object.values(report.counts), report.skipped], [counts, 0]);
    }
    const written = await writeBackup(storage, { withSeats: true });
    assert.deepEqual(Object.values(written.counts), counts);
    const [before, again] = [readBackup(text), readBackup(written.text)];
    for (const kind of ["games", "scores", "lessons", "attempts", "matches"]) {
      assert.deepEqual(new Map(again[kind]), new Map(before[kind]));
    }
  });
}

test("the plan's results from two browsers merge, and a finish counts as one lesson", async () => {
  const other = await openTab();
  for (const id of ["plan", "finish-3.3"]) await other.progress.finishLesson(id);
  const { text } = await writeBackup(other, { withSeats: false });
  await closeTabs();
  await newProfile();
  const storage = await openTab();
  await storage.progress.finishLesson("finish-3.1");
  await restore(storage, text);
  assert.deepEqual([...(await storage.progress.learnt())], ["finish-3.1", "finish-3.3", "plan"]);
  assert.equal((await writeBackup(storage, { withSeats: false })).counts.lessons, 2);
});

test("an export leaves out games with no move, and the seats unless asked", async () => {
  const storage = await openTab();
  await storage.games.save(blank());
  storage.seats.take("m", { side: "fox", token: "secret" });
  const { games, matches } = await exported(storage, false);
  assert.deepEqual([games, matches], [[], {}]);
  assert.equal((await exported(storage, true)).matches.m.token, "secret");
});

test("150 games beside 150 are 300, and the count is of those kept", async () => {
  const storage = await openTab();
  const many = () => Array.from({ length: 150 }, () => underWay());
  await Promise.all(many().map((game) => storage.games.save(game)));
  const theirs = many();
  const report = await restore(storage, fileOf([...theirs, theirs[0], blank(), { id: "bad" }]));
  assert.deepEqual([report.counts.games, report.skipped], [150, 1]);
  assert.equal((await listed(storage)).length, 300);
});

test("a game that went on in two browsers becomes two, with a score each", async () => {
  const storage = await openTab();
  const game = underWay();
  const [own, theirs] = [after(game, "b3-b4"), won(after(game, "g3-g4"))];
  const score = { rules: "classic", side: "geese", opponent: game.seats.fox, winner: "geese" };
  const text = fileOf([theirs], { [game.id]: { ...score, date: 1 } });
  await storage.games.save(own);
  await restore(storage, text);
  await storage.games.save(won(own));
  await restore(storage, text);
  const moves = (await listed(storage)).map((game) => game.moves).sort();
  assert.deepEqual([moves, (await storage.scores.all()).length], [[own.moves, theirs.moves], 2]);
});

test("a file brings back a deleted game", async () => {
  const storage = await openTab();
  const game = won();
  await storage.games.save(game);
  await storage.games.delete(game.id);
  await restore(storage, fileOf([game]));
  assert.deepEqual(await listed(storage), [game]);
});

test("an import takes over settings, but keeps the language and a game on the device", async () => {
  const storage = await openTab();
  storage.settings.change({ language: "nb", mode: "device" });
  await restore(storage, sampleText("1/backup.json"));
  const { language, mode, theme } = storage.settings.values;
  assert.deepEqual([language, mode, theme], ["nb", "device", "dark"]);
});

test("what is no export is told from an export of a later release", () => {
  const texts = ["", "[]", '{"version": 3, "settings": {}}', '{"version": 4, "settings": {}}'];
  assert.deepEqual(texts.map(readBackup), [null, null, null, "later"]);
});

test("an import that does not fit changes nothing", async (t) => {
  const storage = await openTab();
  const { put } = IDBObjectStore.prototype;
  t.mock.method(IDBObjectStore.prototype, "put", function (...values) {
    return this.name === "attempts" ? assert.fail("full") : put.apply(this, values);
  });
  assert.equal(await restore(storage, sampleText("3/backup.json")), null);
  assert.deepEqual([await listed(storage), Object.keys(localStorage)], [[], []]);
});
