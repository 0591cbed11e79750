// The page's side of a match, against a real server. The friend speaks to the API directly.

import assert from "node:assert/strict";
import { after, afterEach, beforeEach, test } from "node:test";
import { MatchClient } from "../../static/js/screens/match/client.js";
import { isCalledOff, positionsOf } from "../../static/js/screens/match/facts.js";
import { readMatchLink, seatAddress } from "../../static/js/screens/match/links.js";
import { Matches } from "../../static/js/screens/match/matches.js";
import { newsOf, presenceText } from "../../static/js/screens/match/words.js";
import { readBackup, restoreBackup, writeBackup } from "../../static/js/storage/backup.js";
import { backend } from "./support/backend.js";
import { startServer } from "./support/server.js";
import { closeTabs, newProfile, openTab, sampleText } from "./support/storage.js";

/** The fox jumps twice, and may stop after the first. */
const CHAIN = { rules: "chains", position: "3/3/7/1FG1G2/GG2GGG/GGG/GGG f 0", side: "fox" };

const server = await startServer();
const api = new MatchClient(`${server.url}api/v1/matches`);
const t = (key) => key;

// Each page has an address of its own for the API, so that a test can cut off its network.
const networks = new Map();
const realFetch = fetch;
globalThis.fetch = (url, options) => {
  const [, name, path] = String(url).match(/^(page-\d+):(.*)/) ?? [];
  if (!name) return realFetch(url, options);
  const send = () => realFetch(`${server.url}api/v1/matches${path}`, options);
  return networks.get(name)(send, { path, ...options });
};
const online = (send) => send();
const offline = () => Promise.reject(new TypeError("Failed to fetch"));

const pages = [];
let friend;

/** Loads the page, in the current profile. */
async function load(network = online) {
  const name = `page-${networks.size}`;
  const waiting = new Set();
  const redraw = () => {
    for (const check of waiting) queueMicrotask(check);
  };
  const notices = [];
  const notify = (phrase, { signal } = {}) => {
    notices.push({ text: phrase(t), signal });
    redraw();
  };
  const storage = await openTab();
  networks.set(name, network);
  const matches = new Matches({
    backend,
    matchesUrl: `${name}:`,
    page: { redraw, notify },
    router: { route: { address: "#learn" } },
    storage,
  });
  let screen = new AbortController();
  const page = {
    storage,
    matches,
    redraw,
    notices: () => notices.filter(({ signal }) => !signal?.aborted).map(({ text }) => text),
    use: (network) => networks.set(name, network),
    leave: () => screen.abort(),
    show(id) {
      screen.abort();
      screen = new AbortController();
      return matches.show(id, screen.signal);
    },
    until: (isSo) =>
      new Promise((resolve) => {
        const check = () => isSo() && waiting.delete(check) && resolve();
        waiting.add(check);
        check();
      }),
    /** No request of its ever ends. */
    close() {
      networks.set(name, () => new Promise(() => {}));
    },
  };
  pages.push(page);
  return page;
}

/** The friend's actions, each at the match's current revision. */
async function does(id, ...actions) {
  for (const action of actions) {
    const request = /^\w\d|^stop/.test(action) ? { action: "move", move: action } : { action };
    await api.act(await api.read(id), friend, request);
  }
}

/** The page hosts a match, and the friend joins it. */
async function begin(plan = { side: "geese", rules: "classic" }, joins = true) {
  const page = await load();
  const id = await page.matches.create(plan, 1);
  if (joins) friend = (await api.join(id, crypto.randomUUID())).token;
  const match = page.show(id);
  await page.until(() => (match.match.open_seat === null) === joins);
  const settled = () => page.until(() => match.unsent.length === 0);
  async function plays(move) {
    await page.until(() => match.canPlay);
    match.play(move);
    await settled();
  }
  return { page, id, match, plays, settled };
}

const isAction = ({ path }) => /(actions|join)$/.test(path);

const losingOneReply = (page) => async (send, request) => {
  const response = await send();
  if (!isAction(request)) return response;
  page.use(online);
  return offline();
};

globalThis.document = { hidden: false };
// A closed page's requests are never answered, and their timeouts must not keep Node alive.
const realTimeout = setTimeout;
globalThis.setTimeout = (...given) => realTimeout(...given).unref();

beforeEach(() => newProfile());
afterEach(() => {
  for (const page of pages.splice(0)) page.close();
});
after(() => {
  closeTabs();
  return server.stop();
});

test("a move shows at once, and the token goes in its own header", async () => {
  const { page, id, match, settled } = await begin();
  const headers = [];
  page.use((send, request) => {
    if (isAction(request)) headers.push(request.headers);
    return send();
  });
  match.play("a3-a4");
  match.play("b3-b4");
  assert.ok(match.shown.state.pieces.geese.includes("a4"));
  assert.deepEqual(match.match.moves, []);
  await settled();
  assert.deepEqual((await api.read(id)).moves, ["a3-a4"]);
  assert.equal(headers[0]["Seat-Token"], page.storage.seats.get(id).token);
  assert.equal(headers[0].Authorization, undefined);
});

test("one entry of the history begins one match, from the position after its moves", async () => {
  const { matches, storage } = await load();
  const game = { rules: "classic", moves: ["a3-a4"] };
  const plan = { ...game, side: "fox" };
  const [id, again] = await Promise.all([matches.create(plan, 7), matches.create(plan, 7)]);
  assert.equal(again, id);
  assert.equal(storage.seats.all.length, 1);
  assert.equal((await api.read(id)).position, (await backend.state(game)).position);
});

test("a lost reply does not double a move", async () => {
  const { page, id, plays } = await begin();
  page.use(losingOneReply(page));
  await plays("a3-a4");
  assert.deepEqual((await api.read(id)).moves, ["a3-a4"]);
  assert.deepEqual(page.notices(), []);
});

test("a lost reply does not cost the seat", async () => {
  const { id } = (await api.create({ side: "fox" })).match;
  const page = await load();
  const match = page.show(id);
  await page.until(() => match.match);
  assert.deepEqual(page.storage.seats.all, []);
  page.use(losingOneReply(page));
  match.join();
  await page.until(() => match.canPlay);
  assert.equal((await api.read(id, page.storage.seats.get(id).token)).side, "geese");
});

test("whoever is too late for the seat is told, and watches", async () => {
  const { id } = (await api.create({ side: "fox" })).match;
  const page = await load();
  const match = page.show(id);
  await page.until(() => match.match);
  page.use(async (send, request) => {
    if (isAction(request)) await api.join(id, "somebody else");
    return send();
  });
  match.join();
  await page.until(() => !match.isJoining && !match.match.open_seat);
  assert.deepEqual(page.notices(), ["trouble.match-full"]);
  assert.deepEqual([match.match.side, match.match.open_seat], [null, null]);
  assert.deepEqual(page.storage.seats.all, []);
});

test("an unsent move is shown on the next visit, and sent when the server is back", async () => {
  const { page, id, match } = await begin();
  page.use(offline);
  match.play("a3-a4");
  page.close();
  const next = await load(offline);
  const restored = next.show(id);
  await next.until(() => restored.connection === "lost" && restored.shown);
  assert.deepEqual(restored.shown.moves, ["a3-a4"]);
  next.use(online);
  await next.until(() => restored.unsent.length === 0);
  assert.deepEqual((await api.read(id)).moves, ["a3-a4"]);
  assert.deepEqual((await restored.saved.read()).unsent, []);
});

test("an unsent move and resignation are sent from any screen, past an offer", async () => {
  const { page, id, match } = await begin();
  page.use(offline);
  match.play("a3-a4");
  match.act({ action: "resign" });
  page.close();
  await does(id, "offer-draw");
  const next = await load();
  await next.until(() => next.matches.get(id).match?.result);
  const { moves, result } = await api.read(id);
  assert.deepEqual([moves, result], [["a3-a4"], { winner: "fox", reason: "resignation" }]);
});

test("a stored resignation is dropped once the match has moved on", async () => {
  const { page, id, match, plays } = await begin();
  await plays("a3-a4");
  page.use(offline);
  match.act({ action: "resign" });
  page.close();
  await does(id, "d4-d5");
  const next = await load();
  await next.until(() => next.notices().includes("friend.dropped.resign"));
  assert.equal((await api.read(id)).result, null);
});

test("a stored move is dropped once the match has moved on", async () => {
  const { page, id, match } = await begin();
  page.use(offline);
  match.play("a3-a4");
  page.close();
  await api.act(match.match, page.storage.seats.get(id).token, { action: "move", move: "g3-g4" });
  await does(id, "d4-d5");
  const next = await load();
  await next.until(() => next.notices().includes("friend.dropped.move"));
  assert.deepEqual((await api.read(id)).moves, ["g3-g4", "d4-d5"]);
});

/** Lets the friend act between the player's click and its arrival. */
function crossedBy(page, id, ...actions) {
  page.use(async (send, request) => {
    if (isAction(request)) await does(id, ...actions.splice(0));
    return send();
  });
}

test("a resignation that crosses the friend's move stands", async () => {
  const { page, id, match, plays, settled } = await begin();
  await plays("a3-a4");
  crossedBy(page, id, "d4-d5");
  match.act({ action: "resign" });
  await settled();
  assert.equal((await api.read(id)).result.winner, "fox");
});

test("accepting an undo that has become a draw offer ends nothing", async () => {
  const { page, id, match, plays, settled } = await begin();
  await plays("a3-a4");
  await does(id, "d4-d5", "offer-undo");
  await page.until(() => match.match.offers.length > 0);
  crossedBy(page, id, "offer-draw");
  match.act({ action: "accept", offer: "undo" });
  await settled();
  const { result, offers } = await api.read(id);
  assert.deepEqual([result, offers], [null, [{ kind: "draw", by: "fox" }]]);
});

test("a withdrawal that crosses the friend's joining is no resignation", async () => {
  const { page, id, match, settled } = await begin(undefined, false);
  page.use(async (send, request) => {
    if (isAction(request)) await api.join(id, "the friend");
    return send();
  });
  match.act({ action: "resign" });
  await settled();
  assert.equal((await api.read(id)).result, null);
});

test("the offerer hears whether an offer was declined or has lapsed", async () => {
  const { page, id, match, plays, settled } = await begin();
  await plays("a3-a4");
  for (const [answer, news] of [
    ["decline", "offer.declined"],
    ["d4-d5", "offer.lapsed"],
  ]) {
    match.act({ action: "offer-draw" });
    await settled();
    const before = match.match;
    await does(id, answer);
    await page.until(() => match.match.offers.length === 0);
    assert.equal(newsOf(before, match.match, false)(t), news);
    assert.equal(newsOf(before, match.match, true), null);
  }
});

test("a withdrawn invitation is called off, and leaves no game or score", async () => {
  const { page, id, match, plays } = await begin(undefined, false);
  await plays("a3-a4");
  match.act({ action: "resign" });
  await page.until(() => page.storage.seats.get(id).over);
  assert.ok(isCalledOff(await api.read(id)));
  assert.equal(await page.storage.games.get(`match-${id}`), undefined);
  assert.ok(await page.storage.scores.isEmpty());
});

test("a resignation before any move is a game, but is not scored", async () => {
  const { page, id } = await begin();
  await does(id, "resign");
  await page.until(() => page.storage.seats.get(id).over);
  assert.ok(!isCalledOff(await api.read(id)));
  assert.equal((await page.storage.games.get(`match-${id}`)).finished, true);
  assert.ok(await page.storage.scores.isEmpty());
});

test("a finished match is scored, and a rematch waits for a player who has left", async () => {
  const { page, id, plays } = await begin();
  await plays("a3-a4");
  await does(id, "d4-d5", "resign");
  await page.until(() => page.storage.seats.get(id).over);
  const { opponent, side, winner } = await page.storage.scores.of(`match-${id}`);
  assert.deepEqual([opponent.kind, side, winner], ["friend", "geese", "geese"]);
  assert.deepEqual(await page.matches.get(id).saved.read(), { match: null, unsent: [] });
  page.close();

  await does(id, "offer-rematch");
  const next = await load();
  await next.until(() => next.matches.open.length === 1 && next.matches.waiting === 1);
  await does(id, "decline");
  await next.until(() => next.matches.open.length === 0);
});

test("a rematch that was accepted while the offerer was away has a seat for them", async () => {
  const { page, id, match, settled } = await begin();
  await does(id, "resign");
  await page.until(() => match.match.result);
  match.act({ action: "offer-rematch" });
  await settled();
  await page.until(() => page.matches.open.length === 1);
  page.close();
  await does(id, "accept");
  const { next: rematch } = await api.read(id);
  const next = await load();
  await next.until(() => `${next.matches.open.map(({ id }) => id)}` === rematch);
  assert.equal(next.storage.seats.get(rematch).side, "fox");
});

test("a player on another screen is told what waits, for as long as it does", async () => {
  const { page, id, plays } = await begin();
  await plays("a3-a4");
  page.leave();
  const says = (text) => page.until(() => `${page.notices()}` === text);
  await does(id, "offer-draw");
  await says("friend.match: offer.waiting.draw");
  await does(id, "decline");
  await page.until(() => page.matches.get(id).match.offers.length === 0);
  assert.deepEqual(page.notices(), []);
  page.matches.get(id).act({ action: "offer-draw" });
  await page.until(() => page.matches.get(id).match.offers.length === 1);
  await does(id, "d4-d5");
  await says("friend.match: offer.lapsed status.yours");
  await does(id, "resign");
  await says("friend.match: result.you");
  assert.equal(page.matches.open.length, 1);
  page.show(id);
  assert.deepEqual(page.notices(), []);
  await page.until(() => page.matches.open.length === 0);
});

test("the positions of a chain are the backend's, but for the quiet count", async () => {
  const { id, match, page, plays } = await begin(CHAIN);
  await plays("b4xd4");
  await plays("stop");
  await does(id, "a3-a4");
  await plays("d4xf4");
  const { rules, moves } = match.match;
  const { history } = await backend.state({
    rules,
    position: CHAIN.position,
    moves,
    history: true,
  });
  const placed = (positions) => positions.map((position) => position.replace(/ \d+$/, ""));
  assert.deepEqual(placed(positionsOf(match.match)), placed([CHAIN.position, ...history]));
  const { origin, position, roster } = await page.matches.gameOf(match.match);
  assert.deepEqual([origin, position], ["set-up", CHAIN.position]);
  assert.deepEqual(
    roster.map(({ side, since }) => `${side} ${since}`),
    ["fox 0", "geese 2"],
  );
});

test("a late reply is ignored, but a server that has gone back is believed", async () => {
  const { match, page, plays } = await begin();
  const old = match.match;
  await plays("a3-a4");
  page.close();
  match.receive(old, old);
  assert.deepEqual(match.match.moves, ["a3-a4"]);
  match.receive(old, match.match);
  assert.deepEqual(match.match.moves, []);
});

test("an open page goes back with a restored backup", async () => {
  const { page, id, match, plays } = await begin();
  await plays("a3-a4");
  match.receive({ ...match.match, revision: 50, moves: ["g3-g4"] }, match.match);
  await does(id, "d4-d5");
  await page.until(() => `${match.match.moves}` === "a3-a4,d4-d5");
  await plays("b3-b4");
  assert.equal((await api.read(id)).moves.length, 3);
});

test("one request at a time keeps the count of waiting matches current", async () => {
  const host = await load();
  const ids = [];
  for (const visit of [1, 2, 3]) {
    ids.push(await host.matches.create({ side: "geese", rules: "classic" }, visit));
  }
  assert.equal(host.matches.waiting, 0);
  host.close();
  const requests = [];
  const page = await load((send, request) => requests.push(request) && send());
  for (const [index, id] of ids.entries()) {
    friend = (await api.join(id, "the friend")).token;
    await page.until(() => page.matches.waiting === index + 1);
  }
  const last = page.matches.get(ids[2]);
  last.play("a3-a4");
  assert.equal(page.matches.waiting, 2);
  await page.until(() => last.unsent.length === 0);
  await does(last.id, "offer-draw");
  await page.until(() => page.matches.waiting === 3);
  const reads = requests.filter((request) => !isAction(request));
  assert.deepEqual([...new Set(reads.map(({ path }) => path))], ["/changes"]);
  assert.ok(reads.length <= 6);
  for (const { body } of reads) {
    // No match is on screen, so no friend is told that the player is there.
    assert.deepEqual(
      JSON.parse(body).matches.map(({ token }) => token),
      [undefined, undefined, undefined],
    );
  }
});

test("a match that ended days ago is asked after once, and stays out of the long poll", async () => {
  const { page, id } = await begin();
  const old = (await api.create({ side: "fox" })).match.id;
  const { token } = await api.join(old, "the friend");
  await api.act(await api.read(old), token, { action: "resign" });
  const asked = [];
  page.use((send, { body }) => {
    asked.push(JSON.parse(body).matches.map(({ id }) => id));
    page.redraw();
    return send();
  });
  page.storage.seats.take(old, { side: "geese", token, over: true, at: Date.now() - 2e8 });
  page.storage.emit();
  await page.until(() => asked.length === 2);
  assert.deepEqual(asked, [[id, old], [id]]);
});

test("the player hears when the friend goes and comes back, and stays present meanwhile", async () => {
  const { page, id, match } = await begin();
  await page.until(() => presenceText(match.match, t) === "friend.away");
  assert.deepEqual((await api.read(id, friend)).present, ["geese", "fox"]);
  await page.until(() => presenceText(match.match, t) === "friend.here");
});

test("a server with no room for a long poll is asked again, and that is no outage", async () => {
  const { page, id, match, plays } = await begin();
  let refusals = 0;
  page.use((send, { path }) => {
    if (path !== "/changes" || refusals++ > 0) return send();
    return Response.json({ code: "too-many-readers" }, { status: 503 });
  });
  const connections = new Set();
  match.subscribe(() => connections.add(match.connection));
  await plays("a3-a4");
  await does(id, "d4-d5");
  await page.until(() => refusals > 1 && match.canPlay);
  assert.deepEqual([...connections], ["connected"]);
});

test("a seat's link is read whole, whatever follows it", () => {
  const [id, token] = ["0123abcd", "-a_b-"];
  assert.deepEqual(readMatchLink(`${seatAddress(id, token)}).`), { id, token });
  assert.deepEqual(readMatchLink(`#match=${id}.`), { id });
  assert.deepEqual(readMatchLink(`#seat=${token}`), { id: "", token });
});

test("a seat's link never costs a browser the seat that it has", async () => {
  const { page, id } = await begin();
  page.storage.seats.setLabel(id, "Anna");
  const own = page.storage.seats.get(id);
  assert.equal(await page.matches.claim(id, friend), false);
  await assert.rejects(page.matches.claim(id, "cut-short"), { code: "wrong-token" });
  assert.equal(await page.matches.claim(id, own.token), true);
  assert.deepEqual(page.storage.seats.get(id), own);
});

test("seats that come with an export are followed, and keep their labels", async () => {
  const { page, id } = await begin();
  page.storage.seats.setLabel(id, "Anna");
  const { text } = await writeBackup(page.storage, { withSeats: true });
  page.close();
  newProfile();
  const elsewhere = await load();
  await restoreBackup(elsewhere.storage, readBackup(text));
  await elsewhere.until(() => elsewhere.matches.waiting === 1);
  await does(id, "offer-draw");
  await elsewhere.until(() => `${elsewhere.notices()}` === "Anna: offer.waiting.draw");
});

test("an expired match leaves the list with a word, and its seat is kept", async () => {
  (await openTab()).seats.take("0".repeat(24), { side: "fox", token: "secret" });
  const page = await load();
  await page.until(() => page.notices().length > 0 && page.matches.open.length === 0);
  assert.deepEqual(page.notices(), ["trouble.match-not-found"]);
  assert.equal(page.storage.seats.all.length, 1);
});

test("the frozen sample of an open match is read, and a damaged one is skipped", async () => {
  const { drafts, seats } = await openTab();
  for (const [name, value] of Object.entries(JSON.parse(sampleText("3-match.json")))) {
    await drafts.set(name, value);
  }
  await drafts.set("match.1.damaged", { ...(await drafts.get("match.1.sample")), state: {} });
  await drafts.set("unsent.1.damaged", [null]);
  for (const id of ["sample", "damaged"]) seats.take(id, { side: "geese", token: "secret" });
  const page = await load(offline);
  await page.until(() => page.matches.open.every(({ connection }) => connection === "lost"));
  assert.deepEqual(page.matches.get("sample").shown.moves, ["a3-a4", "d4-d5", "g3-g4"]);
  assert.equal(page.matches.get("damaged").shown, null);
});
