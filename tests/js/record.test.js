// tests/records/test_page.py compares the reader and the writer with the library's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MAX_INPUT_BYTES } from "../../static/js/definitions.js";
import { readGame, readLink, writeLink, writeRecord } from "../../static/js/record/index.js";
import { backend } from "./support/backend.js";

const data = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8").trim();

const RESIGNED = {
  rules: "chains",
  position: "3/1F1/3G3/7/GGGGGGG/G1G/GGG f 7",
  moves: ["d6xd4", "stop", "a3-a4", "d4xd2", "a4-a5"],
  tags: {},
  comments: {},
  result: "fox",
  termination: "resignation",
};
const LINK = writeLink(RESIGNED);
const ADDRESS = `https://example.org/fox/${LINK}`;

test("a record without chains takes two calls", async () => {
  const state = test.mock.fn(backend.state);
  await readGame(data("game.fgn"), { state });
  assert.equal(state.mock.callCount(), 2);
});

test("the size limit counts the bytes of a file or a text", async () => {
  const text = "å".repeat(MAX_INPUT_BYTES / 2 + 1);
  for (const source of [text, new Blob([text])]) {
    await assert.rejects(readGame(source, backend), { code: "too-large" });
  }
});

test("a written file never passes for a wrong encoding", async () => {
  const text = await writeRecord({ moves: [], tags: { Fox: "Ay\ufffde" } }, backend);
  assert.match(text, /"Ay\?e"/);
});

test("every version of a link opens", () => {
  assert.deepEqual(readLink(data("records/version-1.link")), RESIGNED);
  assert.deepEqual(readLink(data("records/version-2.link")), RESIGNED);
  assert.equal(LINK, data("records/version-2.link"));
  assert.deepEqual(readLink("#game=1").moves, []);
  assert.deepEqual(readLink(writeLink({ moves: [] })).moves, []);
});

test("a link carries a note in any script, also among other words", async () => {
  const notes = [
    "<b>Åse</b> & 'İpek' (50%+1) #game=1&moves=a3a4.",
    "می\u200cروم 👩‍👩‍👧",
    "🦊".repeat(140),
  ];
  for (const Note of notes) {
    const link = writeLink(RESIGNED, Note);
    const game = { ...RESIGNED, tags: { Note } };
    assert.deepEqual(readLink(link), game);
    assert.deepEqual(await readGame(`Look (https://example.org/${link}).`, backend), game);
    assert.deepEqual(readLink(writeLink({ moves: [] }, Note)).tags, { Note });
  }
  assert.equal(writeLink(RESIGNED, " \n"), LINK);
  assert.equal(readLink(writeLink(RESIGNED, " a\r\n\0b\ud83e")).tags.Note, "a b\ufffd");
});

test("a link is refused if its note is too long, or cut", () => {
  assert.throws(() => readLink(writeLink(RESIGNED, "x".repeat(141))), { code: "long-note" });
  const link = writeLink({ moves: [] }, "Trap it");
  for (let length = link.indexOf("note"); length < link.length; length++) {
    assert.throws(() => readLink(link.slice(0, length)), { code: "cut-link" });
  }
});

test("a loss on time is carried by a link and a record, also in PGN's words", async () => {
  const game = { ...RESIGNED, termination: "timeout" };
  assert.deepEqual(readLink(writeLink(game)), game);
  const text = await writeRecord(game, backend);
  assert.deepEqual(await readGame(text, backend), game);
  assert.deepEqual(await readGame(text.replace("timeout", "Time forfeit"), backend), game);
});

test("a written record is refused wherever it is cut", async () => {
  const text = (await writeRecord(RESIGNED, backend)).trim();
  for (let length = 0; length < text.length; length++) {
    await assert.rejects(readGame(text.slice(0, length), backend), { name: "RecordError" });
  }
});

test("a written link is refused wherever it is cut", () => {
  for (const link of [LINK, writeLink({ moves: Array(10).fill("a3-b3") })]) {
    for (let length = "#game=".length; length < link.length; length++) {
      assert.throws(() => readLink(link.slice(0, length)), { name: "RecordError" });
    }
  }
});

for (const [fragment, error] of Object.entries({
  "#game=1&mov": { code: "cut-link", word: "game=1&mov" },
  "#game=1&moves=": { code: "cut-link" },
  "#game=1&rules=chains&": { code: "cut-link" },
  "#game=2&plies=3&moves=a3a4.d4d5": { code: "cut-link", word: "oves=a3a4.d4d5" },
  "#game=2&plies=1&moves=a3a4.d4d5": { code: "bad-link" },
  "#game=2&plies=many&moves=a3a4": { code: "bad-link" },
  "#game=3&moves=c3c4": { code: "newer-version" },
  "#game=one": { code: "bad-link" },
  "#game=1&result=honk": { code: "bad-link" },
  "#game=1&termination=resignation": { code: "bad-link" },
  "#game=1&result=draw&termination=timeout": { code: "bad-link" },
  "#game=1&result=draw&termination=resignation": { code: "bad-link" },
  "#game=1&moves=c3c4.d4d.a3a4": { code: "bad-link-move", number: 2, word: "d4d" },
  "#game=1&moves=c3c4.%3Cb%3E.a3a4": { code: "bad-link-move", number: 2, word: "<b>" },
})) {
  test(`${fragment} is refused`, () => assert.throws(() => readLink(fragment), error));
}

test("a link carries a result without a termination", () => {
  for (const result of ["geese", "fox", "draw"]) {
    const link = writeLink({ moves: ["c3-c4"], result });
    assert.equal(link, `#game=2&result=${result}&plies=1&moves=c3c4`);
    assert.deepEqual([readLink(link).result, readLink(link).termination], [result, null]);
  }
});

test("a link survives a mail program", () => {
  const { rules, moves } = readLink("#game=1&rules=geese%3D15%2Cchains&moves=c3c4).");
  assert.deepEqual([rules, moves], ["geese=15,chains", ["c3-c4"]]);
});

test("other fragments are not games", () => {
  for (const fragment of ["", "#", "#rules", "#game", "#games", "#%"]) {
    assert.equal(readLink(fragment), null);
  }
});

for (const message of [
  "LINK",
  "Look at my game: LINK",
  "Hi Åse,\r\n\r\n> see LINK, where a3-a4 lost.\r\nOla",
  "(LINK).",
  "<LINK>",
  "[LINK]",
  "{LINK}",
  "“LINK”!",
  "**LINK**",
  "[our game](LINK)",
  "[LINK](LINK)",
  '<a href="LINK">our game</a>',
]) {
  test(`the link in ${JSON.stringify(message)} opens`, async () => {
    assert.deepEqual(await readGame(message.replaceAll("LINK", ADDRESS), backend), RESIGNED);
  });
}

test("a text with two different links is refused", async () => {
  const text = `${ADDRESS} or\n#game=1&moves=a3a4`;
  await assert.rejects(readGame(text, backend), { code: "second-game", line: 2 });
});

test("a link that was broken across lines does not open as a shorter game", async () => {
  for (const link of [data("records/version-1.link"), LINK]) {
    for (let at = link.indexOf("&moves"); at < link.length; at++) {
      const text = `https://example.org/${link.slice(0, at)}\n${link.slice(at)}`;
      await assert.rejects(readGame(text, backend), { name: "RecordError" }, text);
    }
  }
});

test("a record that names a link in a tag is read as the record", async () => {
  const { moves } = await readGame('[Site "https://example.org/#game=1"] c3-c4', backend);
  assert.deepEqual(moves, ["c3-c4"]);
});
