// A module hook. As in tools/bundle.js, importing "script.js?text" gives that script as a string.

import { readFile } from "node:fs/promises";

export async function load(url, context, nextLoad) {
  if (!url.endsWith(".js?text")) return nextLoad(url, context);
  const source = `export default ${JSON.stringify(await readFile(new URL(url), "utf8"))}`;
  return { format: "module", source, shortCircuit: true };
}
