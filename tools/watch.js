// Runs the server that its arguments name. When one of the page's files changes, it builds the
// bundle with source maps and starts the server anew. At the end it builds the bundle to commit.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const SETTLE_MS = 100; // an editor saves in several steps
const [program, ...args] = process.argv.slice(2);

/** @param {string[]} flags */
function bundle(...flags) {
  spawnSync(process.execPath, ["tools/bundle.js", ...flags], { stdio: "inherit" });
}

/** @returns {Promise<"changed">} */
function nextChange() {
  return new Promise((resolve) => {
    const watchers = ["static", "templates"].map((folder) =>
      watch(folder, { recursive: true }, () => {
        for (const watcher of watchers) watcher.close();
        resolve("changed");
      }),
    );
  });
}

const interrupted = Promise.race(["SIGINT", "SIGTERM"].map((signal) => once(process, signal)));
let outcome;
do {
  await sleep(SETTLE_MS);
  bundle("--source-maps");
  const server = spawn(program, args, { stdio: "inherit" });
  const ended = once(server, "exit");
  outcome = await Promise.race([nextChange(), interrupted]);
  server.kill();
  await ended;
} while (outcome === "changed");
bundle();
process.exit();
