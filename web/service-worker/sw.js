// Keeps one complete cache per build, so that the app works offline and never mixes two builds.
// scripts/finish-site.js fills in the two constants.

const BUILD = "{{build}}";
/** @type {Record<string, string>} Each file's SHA-256. */
const HASHES = JSON.parse('{"{{files}}":""}');

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites may share the origin, and so may another copy of this one.
const PREFIX = `towerwright:${scope}:`;
const INDEX = "index.html";

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim().then(restartBrokenTabs).then(dropUnusedBuilds));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  event.ports[0]?.postMessage(BUILD);
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  const path = address.slice(scope.length);
  const isPage = request.mode === "navigate" && (path === "" || path === INDEX);
  if (isPage) event.waitUntil(dropUnusedBuilds());
  // A tab of an older build asks for that build's folder, and gets that build's cache.
  const build = path.match(/^([0-9a-f]{16})\//)?.[1] ?? BUILD;
  const options = { cacheName: PREFIX + build, ignoreVary: true };
  const cached = () => caches.match(isPage ? INDEX : address, options).catch(() => undefined);
  // A page asks for a file in this way once it has found it broken.
  const isDoubted = request.cache === "reload" && path.startsWith(BUILD) && path in HASHES;
  const found = isDoubted ? renew(path).then(cached, cached) : cached();
  event.respondWith(found.then((found) => found ?? fetch(request)));
});

/** Nothing is cached until all has come, and a failure leaves the old build in charge. */
async function install() {
  const files = Object.keys(HASHES);
  // What is in the build's folder never changes, so the page's own downloads can serve if they are whole.
  const responses = await Promise.all(
    files.map((file) =>
      download(file, file.startsWith(BUILD) ? "default" : "reload").catch(() =>
        download(file, "reload"),
      ),
    ),
  );
  const cache = await caches.open(PREFIX + BUILD);
  await Promise.all(files.map((file, at) => cache.put(file, responses[at])));
  // A build that cannot run cannot offer this one either.
  if ((await brokenFiles()).length > 0) await worker.skipWaiting();
}

/** @param {string} file */
async function renew(file) {
  const response = await download(file, "reload");
  await (await caches.open(PREFIX + BUILD)).put(file, response);
}

/**
 * A host may cut a file short, answer a missing one with a page, or still have the last build's index.
 * @param {string} file
 * @param {RequestCache} cache
 */
async function download(file, cache) {
  const body = await (await fetch(file, { cache })).blob();
  const hashed = file === INDEX ? new Blob((await body.text()).split(BUILD)) : body;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await hashed.arrayBuffer()));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash !== HASHES[file]) throw new Error(`${file} is not of build ${BUILD}`);
  // Made afresh, as a browser refuses a page that came by a redirect.
  return new Response(body);
}

/** The wasm files of other builds that are not valid. Version 0.1.0 kept them unchecked. */
async function brokenFiles() {
  const broken = [];
  for (const name of await caches.keys()) {
    if (!name.startsWith(PREFIX) || name === PREFIX + BUILD) continue;
    const cache = await caches.open(name);
    for (const { url } of await cache.keys()) {
      const wasm = url.endsWith(".wasm") ? await cache.match(url) : undefined;
      const bytes = await wasm?.arrayBuffer().catch(() => new ArrayBuffer(0));
      if (bytes && !WebAssembly.validate(bytes)) broken.push({ name, url });
    }
  }
  return broken;
}

/** Their pages fail to load, and have no way to recover. Without its solver, a tab can offer the update. */
async function restartBrokenTabs() {
  const files = (await brokenFiles()).filter(({ url }) => !url.endsWith("solver_bg.wasm"));
  const broken = files.map(({ name }) => name);
  const { held = [] } = await navigator.locks.query();
  // Chromium's ids of a lock's holder and of a tab differ, so a working build's tab cannot be told apart.
  const builds = held.map(({ name = "" }) => name).filter((name) => name.startsWith(PREFIX));
  if (builds.length === 0 || !builds.every((name) => broken.includes(name))) return;
  for (const tab of await worker.clients.matchAll({ type: "window" })) {
    // Going to the very same address would only scroll, so it goes to the page's other name.
    const url = new URL(tab.url);
    url.pathname = new URL(url.pathname.endsWith(INDEX) ? "" : INDEX, scope).pathname;
    // Not awaited, as the new page's requests wait until this worker is active.
    tab.navigate(url).catch(() => {});
  }
}

/** Each tab holds a lock named after its build's cache; see offline.js. */
async function dropUnusedBuilds() {
  const { held = [] } = await navigator.locks.query();
  const names = await caches.keys();
  if (worker.registration.installing || worker.registration.waiting) return;
  const used = [PREFIX + BUILD, ...held.map((lock) => lock.name)];
  const unused = names.filter((name) => name.startsWith(PREFIX) && !used.includes(name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}
