// Keeps one whole release in a cache and answers from it. The API is never touched.
// It is served from the app's root, after a line that defines RELEASE.

/**
 * @type {{
 *   name: string, pages: string[], files: string[], networks: string[],
 *   builds: Record<string, string>, notFound: string,
 * }}
 */
const release = /** @type {any} */ (self).RELEASE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const root = new URL("./", location.href);
const cachePrefix = `foxgeese ${root.pathname} `; // several copies may share one origin
const cacheName = cachePrefix + release.name;

/**
 * Takes a file from the browser's cache, which has all that the page has just loaded, and asks the
 * host if that has none, or an older one.
 * @param {string} path
 * @param {RequestCache[]} sources
 */
async function download(path, sources = ["force-cache", "reload"]) {
  const isPage = release.pages.includes(path);
  for (const cache of sources) {
    const response = await fetch(new URL(path, root), { cache, mode: "same-origin" });
    const body = await response.blob();
    // A host in the middle of an upload may still have the old page, or send one for a missing file.
    const belongs = isPage
      ? (await body.text()).includes(release.name)
      : !body.type.startsWith("text/html");
    // A fresh response forgets any redirect, which could not answer a navigation.
    if (response.ok && belongs) return new Response(body, { headers: response.headers });
  }
  throw new Error(`${path} is not part of ${release.name}`);
}

/** @type {(address: string) => string} The same in every release. */
const fileName = (address) => address.replace(/^.*\//, "");

async function otherCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
}

/** The variants' networks that were stored with an earlier release, and so are wanted again. */
async function networksInUse() {
  const lists = (await otherCaches()).map(async (name) => (await caches.open(name)).keys());
  const stored = (await Promise.all(lists)).flat().map(({ url }) => fileName(url));
  return release.networks.filter((path) => stored.includes(fileName(path)));
}

/** Stores all of the release or, if one file fails, none: the old release then stays in charge. */
async function install() {
  const build = release.builds[new URLSearchParams(location.search).get("build") ?? "plain"];
  const paths = [...release.pages, ...release.files, ...(await networksInUse()), build];
  const responses = await Promise.all(paths.map((path) => download(path)));
  const cache = await caches.open(cacheName);
  await Promise.all(paths.map((path, i) => cache.put(new URL(path, root), responses[i])));
  await worker.skipWaiting();
}

async function activate() {
  const others = await otherCaches();
  // The last of them stays, for the pages that are still open and running it.
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) {
    client.postMessage({ release: release.name });
  }
  // A first visit may have fetched a network before this worker was in charge.
  await Promise.allSettled(release.networks.map((path) => store(path, ["only-if-cached"])));
}

/**
 * Adds a network to the stored release, unless it is there.
 * @param {string} path
 * @param {RequestCache[]} [sources]
 */
async function store(path, sources) {
  const cache = await caches.open(cacheName);
  const address = new URL(path, root);
  if (await cache.match(address, { ignoreVary: true })) return;
  await cache.put(address, await download(path, sources));
}

/**
 * @param {Request} request
 * @param {string} address where its answer is stored
 * @param {string} [onlyIn] the name of a cache
 */
async function answer(request, address, onlyIn) {
  const options = { cacheName: onlyIn, ignoreVary: true };
  return (await caches.match(address, options).catch(() => null)) ?? fetch(request);
}

/** The page for an unknown address, with the front page's type and security headers. */
async function notFound() {
  const front = await caches.match(root, { cacheName, ignoreVary: true });
  if (!front) return Response.error();
  return new Response(release.notFound, { status: 404, headers: front.headers });
}

/** @param {FetchEvent} event */
function route(event) {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(root.href)) return;

  const path = address.slice(root.href.length).replace(/(^|\/)index\.html$/, "$1");
  if (release.pages.includes(path) || release.files.includes(path)) {
    event.respondWith(answer(request, root.href + path, cacheName));
  } else if (release.networks.includes(path)) {
    const stored = store(path).catch(() => {});
    event.respondWith(stored.then(() => answer(request, address, cacheName)));
  } else if (release.pages.includes(`${path}/`)) {
    event.respondWith(Response.redirect(`${address}/${new URL(request.url).search}`));
  } else if (path.startsWith("static/")) {
    event.respondWith(answer(request, address));
  } else if (request.mode === "navigate" && !path.startsWith("api/")) {
    event.respondWith(fetch(request).catch(notFound));
  }
}

worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(activate());
worker.onfetch = route;
worker.onnotificationclick = (event) => {
  event.notification.close();
  event.waitUntil(worker.clients.matchAll({ type: "window" }).then(([tab]) => tab?.focus()));
};
