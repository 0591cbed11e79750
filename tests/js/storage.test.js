import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { openDB } from "idb";
import { after, blank, listed, underWay, won } from "./support/games.js";
import { closeTabs, newProfile, openTab } from "./support/storage.js";

beforeEach(() => newProfile());
afterEach(closeTabs);

const ATTEMPT = { puzzle: "7", rating: 900, at: 5, solved: true };
const record = (facts) =>
  blank({ origin: "import", moves: ["a3-a4"], inherited: 1, tags: { Fox: "B" }, ...facts });

/** Makes the browser refuse what is put into a store, as when the disk is full. */
function refuse(t, store) {
  const { put } = IDBObjectStore.prototype;
  return t.mock.method(IDBObjectStore.prototype, "put", function (...values) {
    if (this.name === store) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, values);
  }).mock;
}

test("persistent storage is asked for once there is something to keep", async (t) => {
  const persist = t.mock.fn(async () => false);
  navigator.storage = { persist };
  const { games } = await openTab();
  await games.save(blank());
  assert.equal(persist.mock.callCount(), 0);
  await games.save(underWay());
  await games.save(underWay());
  assert.equal(persist.mock.callCount(), 1);
});

test("all of it is there after a restart", async () => {
  const first = await openTab();
  const game = won(underWay({ aided: true }));
  assert.deepEqual([await first.scores.isEmpty(), await first.progress.isEmpty()], [true, true]);
  await first.games.save(game);
  await first.progress.finishLesson("first");
  await first.progress.record(ATTEMPT);
  await first.drafts.set("tree", { moves: [] });
  await first.drafts.set("gone", 1);
  await first.drafts.delete("gone");
  first.settings.change({ theme: "dark" });
  first.seats.take("m", { side: "fox", token: "t" });
  first.games.lastPlayed = game.id;

  const { games, scores, progress, drafts, settings, seats, troubles } = await openTab();
  assert.deepEqual(await games.get(games.lastPlayed), game);
  const { winner, aided } = await scores.of(game.id);
  assert.deepEqual([winner, aided, (await scores.under("chains")).length], ["geese", true, 0]);
  assert.deepEqual([await scores.isEmpty(), await progress.isEmpty()], [false, false]);
  assert.deepEqual(await progress.load(), { learnt: ["first"], attempts: [ATTEMPT] });
  assert.deepEqual(
    [await drafts.get("tree"), await drafts.get("gone")],
    [{ moves: [] }, undefined],
  );
  assert.deepEqual([settings.values.theme, seats.all[0][1].token, troubles], ["dark", "t", []]);
});

test("no game pushes another out, and unfinished ones are listed first", async () => {
  const storage = await openTab();
  const games = Array.from({ length: 250 }, (_, n) => ({
    ...(n % 2 ? won() : underWay()),
    updated: n,
  }));
  await Promise.all([blank(), ...games].map((game) => storage.games.save(game)));
  const { games: first, total } = await storage.games.list(126);
  assert.equal(total, 250);
  assert.deepEqual([first[0], first[124], first[125]], [games[248], games[0], games[249]]);
});

test("a game with no move is stored, but not listed", async () => {
  const game = blank();
  await (await openTab()).games.save(game);
  const storage = await openTab();
  assert.deepEqual([await storage.games.get(game.id), await listed(storage)], [game, []]);
});

test("a tab that is behind erases no moves, and hears of them", async () => {
  const [first, second] = [await openTab(), await openTab()];
  const game = underWay();
  const heard = new Promise((resolve) => first.subscribe(resolve));
  const ahead = after(game, "g3-g4");
  assert.equal(await second.games.save(ahead), true);
  await heard;
  assert.equal(await first.games.save(after(game, "b3-b4")), false);
  assert.equal(await first.games.save(ahead), true);
  assert.deepEqual(await first.games.get(game.id), ahead);
});

test("of two tabs that end a game at once, one does, and it never changes again", async () => {
  const tabs = [await openTab(), await openTab()];
  const game = underWay();
  const endings = [won(game), won(after(game, "g3-g4"))];
  const saved = await Promise.all(tabs.map((tab, n) => tab.games.save(endings[n])));
  assert.deepEqual(saved, [true, false]);
  assert.equal((await tabs[1].scores.all()).length, 1);
});

test("one link opened twice is one game, until that goes on", async () => {
  const { games } = await openTab();
  const first = await games.add(record());
  assert.deepEqual(await games.add(record()), first);
  assert.notEqual((await games.add(record({ comments: { 1: "Good." } }))).id, first.id);
  await games.save(after(first, "d4-d5"));
  assert.deepEqual((await games.add(record())).moves, ["a3-a4"]);
  assert.equal((await games.list(9)).total, 3);
});

test("a deleted game keeps its score, stays away, and can be put back", async () => {
  const [storage, other] = [await openTab(), await openTab()];
  const [game, ended] = [underWay(), won()];
  for (const each of [game, ended]) {
    await storage.games.save(each);
    assert.deepEqual(await storage.games.delete(each.id), each);
    assert.equal(await other.games.save(each), false);
  }
  assert.deepEqual([await listed(storage), (await storage.scores.all()).length], [[], 1]);

  await storage.games.restore(ended);
  assert.equal(await other.games.save(after(game, "g3-g4")), true);
  await storage.games.restore(game);
  const lengths = (await listed(storage)).map(({ moves }) => moves.length);
  assert.deepEqual(lengths, [3, 2]);
});

test("one rule set's scores are cleared, and put back", async () => {
  const { games, scores } = await openTab();
  await games.save(won());
  await games.save(won(underWay({ rules: "chains" })));
  const cleared = await scores.clear("chains");
  assert.deepEqual(await scores.all(), await scores.under("classic"));
  await scores.restore(cleared);
  assert.equal((await scores.under("chains")).length, 1);
});

test("a damaged game is skipped, kept, and told of once", async () => {
  const storage = await openTab();
  const [good, bad] = [underWay(), underWay()];
  await Promise.all([good, bad].map((game) => storage.games.save(game)));
  const database = await openDB("foxgeese");
  await database.put("games", { ...bad, moves: 7 }, bad.id);

  assert.deepEqual(await storage.games.list(9), { games: [good], total: 1 });
  assert.equal(await storage.games.save(after(bad, "g3-g4")), false);
  assert.equal((await database.get("games", bad.id)).moves, 7);
  const next = await openTab();
  await listed(next);
  assert.deepEqual([storage.troubles, next.troubles], [["damaged"], []]);
});

test("a win whose score does not fit is saved whole or not at all", async (t) => {
  const storage = await openTab();
  const game = underWay();
  await storage.games.save(game);
  refuse(t, "scores");
  assert.equal(await storage.games.save(won(game)), true);
  assert.deepEqual([storage.isSaved, storage.troubles], [false, ["blocked"]]);
  assert.equal((await storage.scores.all()).length, 1);
  assert.deepEqual(await listed(await openTab()), [game]);
});

test("a game is saved again once there is room", async (t) => {
  const storage = await openTab();
  const full = refuse(t, "games");
  const game = underWay();
  await storage.games.save(game);
  full.restore();
  await storage.games.save(after(game, "g3-g4"));
  assert.deepEqual([storage.isSaved, (await listed(await openTab())).length], [true, 1]);
});

const BREAKAGES = {
  "is missing": () => delete globalThis.indexedDB,
  "is of a later release": async () => (await openDB("foxgeese", 99)).close(),
  "cannot be read": (t) => t.mock.method(IDBObjectStore.prototype, "get", () => assert.fail()),
  "never answers": (t) => {
    t.mock.timers.enable({ apis: ["setTimeout"] });
    t.mock.method(indexedDB, "open", () => {
      queueMicrotask(() => t.mock.timers.tick(5000));
      return new IDBOpenDBRequest();
    });
  },
};
for (const [name, breakage] of Object.entries(BREAKAGES)) {
  test(`play goes on in memory where IndexedDB ${name}`, async (t) => {
    await breakage(t);
    const storage = await openTab();
    const game = won();
    await storage.games.save(game);
    assert.deepEqual([await listed(storage), await storage.scores.isEmpty()], [[game], false]);
    assert.deepEqual([storage.isSaved, storage.troubles], [false, ["blocked"]]);
  });
}

test("a connection that the browser has dropped is made again", async (t) => {
  const storage = await openTab();
  const lost = () => assert.fail("The connection is closing");
  t.mock.method(IDBDatabase.prototype, "transaction", lost, { times: 1 });
  await storage.games.save(underWay());
  assert.deepEqual([(await listed(await openTab())).length, storage.troubles], [1, []]);
});

for (const method of ["getItem", "setItem"]) {
  test(`settings and seats work in memory where localStorage.${method} throws`, async (t) => {
    t.mock.method(Object.getPrototypeOf(localStorage), method, () => assert.fail());
    const { settings, seats, troubles } = await openTab();
    settings.change({ theme: "dark" });
    seats.take("m", { side: "fox" });
    assert.deepEqual([settings.values.theme, seats.all.length, troubles], ["dark", 1, ["blocked"]]);
    assert.deepEqual(Object.keys(localStorage), []);
  });
}
