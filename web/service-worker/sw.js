// Keeps one complete cache per build, so that the app works offline and never mixes two builds.
// scripts/finish-site.js fills in the two constants.

const BUILD = "{{build}}";
/** @type {string[]} */
const FILES = JSON.parse('["{{files}}"]');

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites may share the origin, and so may another copy of this one.
const PREFIX = `towerwright:${scope}:`;
const INDEX = "index.html";

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([worker.clients.claim(), dropUnusedBuilds()]));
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
  const cached = caches.match(isPage ? INDEX : address, {
    cacheName: PREFIX + build,
    ignoreVary: true,
  });
  event.respondWith(cached.catch(() => undefined).then((found) => found ?? fetch(request)));
});

/** Nothing is cached until all has come, and a failure leaves the old build in charge. */
async function install() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(PREFIX + BUILD);
  await Promise.all(FILES.map((file, at) => cache.put(file, responses[at])));
}

/** @param {string} file */
async function download(file) {
  // What is in the build's folder never changes, so the page's own downloads can serve.
  const response = await fetch(file, { cache: file.startsWith(BUILD) ? "default" : "reload" });
  const body = await response.blob();
  // A host may still have the last build's index, or answer a missing file with a page.
  const isRight =
    file === INDEX ? (await body.text()).includes(BUILD) : !body.type.includes("html");
  if (!response.ok || !isRight) throw new Error(`${file} is not of build ${BUILD}`);
  // Made afresh, as a browser refuses a page that came by a redirect.
  return new Response(body);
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
