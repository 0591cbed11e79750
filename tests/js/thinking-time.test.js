import assert from "node:assert/strict";
import { test } from "node:test";
import "./support/browser.js";

// A clock that ticks when it is read makes this the same on any machine, however busy.
Worker.prelude = "let ticks = 0; performance.now = () => ticks++; delete WebAssembly.Suspending;";
const { backend } = await import("./support/backend.js");

test("thinking time replaces the level's budget", async () => {
  const think = async (time_ms) => {
    const reply = await backend.bestMove({ rules: "traditional", time_ms, seed: 0 });
    // A search may stop once it cannot hope to finish another ply.
    assert.ok(reply.time_ms >= time_ms / 2, `${reply.time_ms} ms`);
    // The reply's two readings of the clock, before and after the search, are ticks as well.
    assert.ok(reply.time_ms - 2 <= time_ms, `${reply.time_ms} ms`);
    return reply.nodes;
  };
  assert.ok((await think(300)) > 3 * (await think(30)));
});
