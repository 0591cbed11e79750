/**
 * The address of one of this release's static files. The bundle lies one folder below them.
 * @param {string} path from static/
 */
export function assetUrl(path) {
  return new URL(`../${path}`, import.meta.url).href;
}

/**
 * Fetches one of them. Rejects if it has not come in time, so that nothing waits for ever.
 * @param {string} path
 * @param {number} timeoutMs
 */
export async function fetchAsset(path, timeoutMs) {
  const response = await fetch(assetUrl(path), { signal: AbortSignal.timeout(timeoutMs) });
  if (!response.ok) throw new Error(`${path} gave HTTP ${response.status}`);
  return response;
}

/** @type {(path: string, timeoutMs: number) => Promise<string>} */
export const fetchText = async (path, timeoutMs) => (await fetchAsset(path, timeoutMs)).text();
