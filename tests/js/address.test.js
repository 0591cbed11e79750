import assert from "node:assert/strict";
import { test } from "node:test";
import { addressOf, readAddress } from "../../static/js/address.js";

for (const [address, name, id] of [
  ["", "", ""],
  ["#games", "games", ""],
  ["#puzzle=12.", "puzzle", "12"],
  ["#match=a_b-c-).", "match", "a_b-c-"],
  ["#lesson=%", "lesson", ""],
  [addressOf("play", "abc+"), "play", "abc+"],
]) {
  test(`"${address}" names ${name || "the home page"} ${id}`, () => {
    const read = readAddress(address);
    assert.deepEqual([read.name, read.id], [name, id]);
  });
}
