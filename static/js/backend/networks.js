// Fetches the evaluation networks that are not inside the WebAssembly module.

import { fetchAsset } from "../assets.js";

const TIMEOUT_MS = 60_000;
const WAIT_MS = 5000; // after this, searches go ahead without the network until it arrives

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
    downloads.set(name, orNothingAfter(WAIT_MS, arrival));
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
  const response = await fetchAsset(`networks/${name}.bin`, TIMEOUT_MS);
  // A host may send a page in place of a missing file.
  if (response.headers.get("Content-Type")?.includes("html")) throw new Error(`${name} is a page`);
  return { name, bytes: await response.arrayBuffer() };
}
