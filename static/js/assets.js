/**
 * The address of one of this release's static files. The bundle lies one folder below them.
 * @param {string} path from static/
 */
export function assetUrl(path) {
  return new URL(`../${path}`, import.meta.url).href;
}
