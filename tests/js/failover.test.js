// Who answers when the server cannot. tests/browser/device/test_failover.py breaks the device.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createBackend, backend as device } from "./support/backend.js";

const busy = () => Response.json({ code: "busy" }, { status: 503 });

/** A backend in server mode, whose every request gets `respond(options)`. */
async function online(t, respond) {
  await device.info();
  t.mock.method(globalThis, "fetch", async (_, options) => respond(options));
  const fallbacks = [];
  const onFallback = (...way) => fallbacks.push(way);
  const backend = createBackend({ mode: "server", apiUrl: "http://localhost/api/v1/", onFallback });
  return { backend, fallbacks };
}

test("the device takes over a stream that breaks", async (t) => {
  const first = JSON.stringify(await device.analysis({ depth: 1 }));
  const { backend, fallbacks } = await online(t, () => new Response(`${first}\n{"moves": [`));
  const depths = [];
  await backend.analysis({ depth: 3 }, { onProgress: ({ depth }) => depths.push(depth) });
  assert.deepEqual(depths, [1, 1, 2, 3]);
  assert.deepEqual(fallbacks, [["server", "device"]]);
});

test("a stream is too slow only once it falls silent", async (t) => {
  let stream;
  const { backend, fallbacks } = await online(t, ({ signal }) => {
    signal.onabort = () => stream.error(signal.reason);
    return new Response(new ReadableStream({ start: (opened) => (stream = opened) }));
  });
  t.mock.timers.enable({ apis: ["setTimeout"] });
  let heard;
  const call = backend.analysis({ depth: 2 }, { onProgress: (reply) => heard(reply) });
  for (let line = 0; line < 5; line++) {
    t.mock.timers.tick(2000);
    const reply = await new Promise((resolve) => {
      heard = resolve;
      stream.enqueue(new TextEncoder().encode('{"depth": 0}\n'));
    });
    assert.equal(reply.depth, 0);
  }
  assert.deepEqual(fallbacks, []);
  t.mock.timers.tick(7000);
  assert.equal((await call).depth, 2);
  assert.deepEqual(fallbacks, [["server", "device"]]);
});

for (const [name, trouble] of Object.entries({
  "is down": () => Promise.reject(new TypeError("Failed to fetch")),
  "is busy": busy,
  "is broken": () => Response.json({ code: "error" }, { status: 500 }),
  "is behind a proxy's error page": () => new Response("<h1>Bad gateway</h1>", { status: 502 }),
  "is behind a captive portal": () => new Response("<h1>Log in</h1>"),
})) {
  test(`the device answers for a server that ${name}, until the server is chosen`, async (t) => {
    let respond = trouble;
    const { backend, fallbacks } = await online(t, () => respond());
    const expected = await device.move({ move: "c3-c4" });
    const both = await Promise.all([1, 2].map(() => backend.move({ move: "c3-c4" })));
    assert.deepEqual(both, [expected, expected]);
    assert.deepEqual([backend.mode, fallbacks], ["device", [["server", "device"]]]);

    respond = () => Response.json({ from: "the server" });
    backend.setMode("server");
    assert.deepEqual(await backend.move({ move: "c3-c4" }), { from: "the server" });
  });
}

test("a silent server gets its thinking time and no more", async (t) => {
  const silence = ({ signal }) => new Promise((_, reject) => (signal.onabort = reject));
  const { backend, fallbacks } = await online(t, silence);
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const call = backend.bestMove({ time_ms: 10_000, nodes: 50 });
  t.mock.timers.tick(9000);
  await new Promise(setImmediate);
  assert.deepEqual(fallbacks, []);
  t.mock.timers.tick(6000);
  assert.equal((await call).state.turn, "fox");
  assert.deepEqual(fallbacks, [["server", "device"]]);
});

test("no other level passes for perfect", async (t) => {
  const { backend } = await online(t, busy);
  await assert.rejects(backend.bestMove({ level: "perfect" }), { code: "no-tables" });
});

test("the server takes the game back from a device that fails", async (t) => {
  let respond = busy;
  const { backend, fallbacks } = await online(t, () => respond());
  await backend.state({});
  respond = () => Response.json({ from: "the server" });
  t.mock.method(Worker.prototype, "postMessage", () => {
    throw new Error("No memory");
  });
  assert.deepEqual(await backend.bestMove({ level: "easy" }), { from: "the server" });
  assert.deepEqual(fallbacks, [
    ["server", "device"],
    ["device", "server"],
  ]);
});
