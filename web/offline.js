// Registers the service worker, and tells the app how it stands; see src/updates.rs.

const CHECK_EVERY_MS = 10 * 60 * 1000;

const build = document.querySelector("meta[name=build]")?.getAttribute("content");
const root = document.documentElement;

/**
 * @param {"offline" | "install"} what
 * @param {string} state
 */
function report(what, state) {
  root.dataset[what] = state;
  dispatchEvent(new Event("towerwright:standing"));
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<string>}
 */
function buildOf(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("build", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** @param {ServiceWorkerContainer} workers */
async function keepOffline(workers) {
  const scope = new URL(".", location.href).href;
  // Held until the tab closes, so that this build's cache outlives an update in another tab.
  navigator.locks.request(
    `towerwright:${scope}:${build}`,
    { mode: "shared" },
    () => new Promise(() => {}),
  );
  const registration = await workers.register("sw.js", { updateViaCache: "none" });

  async function review() {
    const { waiting, installing, active } = registration;
    if (waiting && (await buildOf(waiting)) !== build) return report("offline", "update");
    // This tab has the waiting build already, after a forced reload.
    waiting?.postMessage("take-over");
    if (installing || waiting) return report("offline", "saving");
    if (!active) return report("offline", "failed");
    const isOurs = (await buildOf(active)) === build;
    report("offline", isOurs ? "ready" : workers.controller ? "update" : "failed");
  }
  const watch = () => registration.installing?.addEventListener("statechange", review);
  watch();
  registration.addEventListener("updatefound", () => (watch(), review()));
  workers.addEventListener("controllerchange", review);
  review();

  let checked = Date.now();
  async function check() {
    checked = Date.now();
    // A first install that failed leaves nothing to update.
    if (!registration.active && !registration.installing) return start();
    const outcome = await registration.update().then(
      () => "latest",
      () => "unreachable",
    );
    await review();
    if (root.dataset.offline === "ready") report("offline", outcome);
  }
  const checkIfDue = () => document.hidden || Date.now() - checked < CHECK_EVERY_MS || check();
  const { signal } = (listening = new AbortController());
  document.addEventListener("visibilitychange", checkIfDue, { signal });
  addEventListener("hashchange", checkIfDue, { signal });
  addEventListener("online", check, { signal });
  addEventListener("towerwright:check", check, { signal });
  addEventListener("towerwright:update", () => update(registration), { signal });
}

/**
 * Only ever at the player's word, and only this tab reloads.
 * @param {ServiceWorkerRegistration} registration
 */
function update({ waiting }) {
  if (!waiting) return location.reload();
  waiting.addEventListener(
    "statechange",
    () => waiting.state === "activating" || location.reload(),
  );
  waiting.postMessage("take-over");
}

let listening = new AbortController();

function start() {
  listening.abort();
  keepOffline(navigator.serviceWorker).catch(() => report("offline", "failed"));
}

/** @param {Promise<unknown>} app whose download comes first */
export function workOffline(app) {
  // A site that is not served over HTTPS has no service workers, and a development server wants none.
  if (!("serviceWorker" in navigator) || !document.querySelector("link[rel=manifest]")) return;
  report("offline", "saving");
  app.then(start);
}

addEventListener("beforeinstallprompt", (event) => {
  const offer = /** @type {Event & { prompt(): Promise<unknown> }} */ (event);
  const install = () => offer.prompt().finally(() => report("install", ""));
  addEventListener("towerwright:install", install, { once: true });
  report("install", "offered");
});
