// Keeps one whole build of the game for offline use.
//
// The kept page is given at once, and asks for the host's with ?fresh while it
// compiles. A page names the program's files by build (?v=…), so a new build
// never mixes with the old one, whose copy stays until the new one is complete.
"use strict";

const build = "{{.Build}}";
// Several copies of the game may share one host, each in its own folder.
const cachePrefix = `linefall ${self.registration.scope} `;
const cacheName = cachePrefix + build;
const patienceMillis = 3000;

// These refuse a host that is halfway through an upload. The page has none, since a Linefall server adds its mark to it.
const digests = {
  "loader.js": "{{digest `loader.js`}}",
  "wasm_exec.js": "{{digest `wasm_exec.js`}}",
  "linefall.wasm": "{{digest `linefall.wasm`}}",
};

async function install() {
  const cache = await caches.open(cacheName);
  for (const [name, integrity] of Object.entries(digests)) {
    const request = new Request(`${name}?v=${build}`, { integrity });
    await cache.add(request).catch(() => cache.add(new Request(request, { cache: "reload" })));
  }
  const rest = ["index.html", "manifest.json", "icon-32.png", "icon-192.png"];
  await cache.addAll(rest.map((address) => new Request(address, { cache: "no-cache" })));
  const keptPage = await (await cache.match("index.html"))?.text();
  if (!keptPage?.includes(build) || !keptPage.includes("</html>")) throw new Error("the host's page is of another build, or cut short");
  await self.skipWaiting();
}

/**
 * Leaves no part of a copy, which the loader would take for a whole one.
 * @param {Error} error
 */
async function giveUp(error) {
  await caches.delete(cacheName);
  throw error;
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>} the kept page or, for ?fresh, the host's unless that is away, failing or slow
 */
async function page(request) {
  const kept = await caches.match("index.html", { cacheName });
  if (!kept) return fetch(request);
  /** @type {Response | undefined} */
  const fresh = new URL(request.url).searchParams.has("fresh") ? await Promise.race([
    fetch(request, { cache: "no-cache" }).catch(() => undefined),
    new Promise((resolve) => setTimeout(resolve, patienceMillis)),
  ]) : undefined;
  // A copy, because a navigation refuses a response that came through a redirect, as index.html often does.
  return fresh && fresh.status < 400 ? fresh : new Response(kept.body, kept);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function file(request) {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install().catch(giveUp)));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(self.registration.scope)) return;
  const name = request.url.slice(self.registration.scope.length).split(/[?#]/)[0];
  event.respondWith(name === "" || name === "index.html" ? page(request) : file(request));
});
