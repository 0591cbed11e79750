// Fetches the evaluation networks that are not inside the WebAssembly module.

import { assetUrl } from "../assets.js";

const TIMEOUT_MS = 60_000;
const PATIENCE_MS = 5000; // then searches go ahead without it, while it is still on its way

/** @typedef {{name: string, bytes: ArrayBuffer}} Network */

/** @type {Map<string, Promise<Network | undefined>>} */
const downloads = new Map();

/**
 * Never rejects. After a failure, the next call tries again.
 * @param {string | null} name
 */
export async function fetchNetwork(name) {
  if (!name) return undefined;
  if (!downloads.has(name)) {
    const arrival = download(name).then(
      (network) => {
        downloads.set(name, arrival);
        return network;
      },
      () => void downloads.delete(name),
    );
    downloads.set(name, orNothingAfter(PATIENCE_MS, arrival));
  }
  return downloads.get(name);
}

/** @type {<T>(ms: number, promise: Promise<T>) => Promise<T | undefined>} */
const orNothingAfter = (ms, promise) =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    promise.then(resolve).then(() => clearTimeout(timer));
  });

/** @param {string} name */
async function download(name) {
  const path = `networks/${name}.bin`;
  const response = await fetch(assetUrl(path), { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${path} gave HTTP ${response.status}`);
  // A host may send a page in place of a missing file.
  if (response.headers.get("Content-Type")?.includes("html")) throw new Error(`${path} is a page`);
  return { name, bytes: await response.arrayBuffer() };
}
