// Keeps one whole release in a cache and answers from it. The API is never touched.
// It is served from the app's root, after a line that defines RELEASE.

/**
 * @type {{
 *   name: string, pages: string[], standIn: string, files: string[],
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
 */
async function download(path) {
  const isPage = release.pages.includes(path);
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(new URL(path, root), { cache });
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

/** Stores all of the release or, if one file fails, none: the old release then stays in charge. */
async function install() {
  const build = release.builds[new URLSearchParams(location.search).get("build") ?? "plain"];
  const paths = ["", release.standIn, ...release.files, build];
  const responses = await Promise.all(paths.map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(paths.map((path, i) => cache.put(new URL(path, root), responses[i])));
  await worker.skipWaiting();
}

async function activate() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(cachePrefix) && name !== cacheName,
  );
  // The last of them stays, for the pages that are still open and running it.
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) {
    client.postMessage({ release: release.name });
  }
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

/**
 * A language's page is stored when it is first opened. If that happens without a network, another
 * language's stands in, and its script rewords it for the address.
 * @param {Request} request
 * @param {string} path
 */
async function page(request, path) {
  try {
    const cache = await caches.open(cacheName);
    const address = new URL(path, root);
    if (!(await cache.match(address, { ignoreVary: true }))) {
      await cache.put(address, await download(path));
    }
    return answer(request, address.href, cacheName);
  } catch {
    return answer(request, root.href + (path && release.standIn), cacheName);
  }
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
  if (release.pages.includes(path)) {
    event.respondWith(page(request, path));
  } else if (release.files.includes(path)) {
    event.respondWith(answer(request, root.href + path, cacheName));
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
