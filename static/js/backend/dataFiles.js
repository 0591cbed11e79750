// Fetches the engine's data that is not inside the WebAssembly module: networks and the book.

import { fetchAsset } from "../assets.js";

const TIMEOUT_MS = 60_000;
const WAIT_MS = 5000; // after this, searches go ahead without the file until it arrives

/** @typedef {{path: string, bytes: ArrayBuffer}} DataFile */

/** @type {Map<string, Promise<DataFile | undefined>>} */
const downloads = new Map();

/**
 * Never rejects, but leaves out a file that fails. The next call tries that again.
 * @param {string[]} paths
 */
export async function fetchDataFiles(paths) {
  return (await Promise.all(paths.map(fetchOnce))).filter((file) => file !== undefined);
}

/** @param {string} path */
function fetchOnce(path) {
  if (!downloads.has(path)) {
    const arrival = download(path).then(
      (file) => {
        downloads.set(path, arrival);
        return file;
      },
      () => void downloads.delete(path),
    );
    downloads.set(path, orNothingAfter(WAIT_MS, arrival));
  }
  return downloads.get(path);
}

/** @type {<T>(ms: number, promise: Promise<T>) => Promise<T | undefined>} */
const orNothingAfter = (ms, promise) =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    promise.then(resolve).then(() => clearTimeout(timer));
  });

/** @param {string} path */
async function download(path) {
  const response = await fetchAsset(path, TIMEOUT_MS);
  // A host may send a page in place of a missing file.
  if (response.headers.get("Content-Type")?.includes("html")) throw new Error(`${path} is a page`);
  return { path, bytes: await response.arrayBuffer() };
}
