// A real server with a database of its own, for as long as a file's tests run.

import { spawn } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const FOXGEESE = fileURLToPath(new URL("../../../.venv/bin/foxgeese", import.meta.url));

export async function startServer() {
  const folder = await mkdtemp(join(tmpdir(), "foxgeese-server-"));
  const flags = ["--port=0", "--workers=1", `--database=sqlite:///${folder}/matches.sqlite`];
  const server = spawn(FOXGEESE, ["serve", ...flags], { detached: true });
  const url = await new Promise((resolve, reject) => {
    let output = "";
    const hear = (text) => {
      output += text;
      const found = output.match(/Serving .* at (http:\S+\/)\s/);
      if (found) resolve(found[1]);
    };
    server.stdout.on("data", hear);
    server.stderr.on("data", hear);
    server.on("error", reject).on("exit", () => reject(new Error(output)));
  });
  function stop() {
    process.kill(-server.pid, "SIGKILL");
    return rm(folder, { recursive: true, force: true });
  }
  return { url, stop };
}
