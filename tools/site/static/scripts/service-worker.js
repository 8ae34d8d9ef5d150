// Keeps one whole version of the static page for use with no network. tools/site puts the
// build's facts before this, so each version changes this file, which is how a browser learns of it.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = service.registration.scope;
/** A site may have other caches, and other copies of the page in other folders. */
const cacheName = home + build.folder;

/** Fails unless every file is the one that was built, so a half-finished upload never takes over. */
async function install() {
  const cache = await caches.open(cacheName);
  const engine = "DecompressionStream" in self ? build.packedEngine : build.engine;
  const missing = [...build.files, engine].map(async ({ path, integrity }) => {
    if (!(await cache.match(path))) await cache.add(new Request(path, { integrity, cache: "no-cache" }));
  });
  await Promise.all(missing);
  // Hosts add things to pages and redirect them, so this one is only checked for its version.
  const page = await (await fetch("index.html", { cache: "no-cache" })).text();
  if (!page.includes(build.folder) || !page.includes("</html>")) throw new Error("index.html is of another version");
  await cache.put("index.html", new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name !== cacheName && name.replace(/v-\w+\/$/, "") === home);
  await Promise.all(others.map((name) => caches.delete(name)));
  await service.clients.claim();
}

/** Another tab may be in the middle of a game, and then this version goes on waiting. */
async function takeOverIfAlone() {
  const tabs = await service.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => isPage(url)).length <= 1) await service.skipWaiting();
}

/** @param {string} url */
const isPage = (url) => [home, `${home}index.html`].includes(url.replace(/[?#].*/, ""));

/** @param {Request} request */
async function answer(request) {
  const opening = request.mode === "navigate" && isPage(request.url);
  return (await caches.match(opening ? "index.html" : request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));
service.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
service.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
