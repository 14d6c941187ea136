// Times every page with the processor slowed four times, and watches memory over many page changes.
// Arguments choose among visit, keys and memory, and any other narrows the pages.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { addressesOn, launchOptions, serve, SITE } from "../tests/support/site.js";

const JOBS = ["visit", "keys", "memory"];
const given = process.argv.slice(2);
/** @param {string} job */
const isChosen = (job) => given.includes(job) || !given.some((word) => JOBS.includes(word));
const parts = given.filter((word) => !JOBS.includes(word));

const server = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
const chrome = await page.context().newCDPSession(page);
/** @param {number} rate */
const slowDown = (rate) => chrome.send("Emulation.setCPUThrottlingRate", { rate });

await page.goto(SITE);
const addresses = (await addressesOn(page)).filter(
  (address) => parts.length === 0 || parts.some((part) => address.includes(part)),
);
for (const [game, version] of Object.entries({ tower: 2, tpt2: 1, utd: 1 })) {
  const save = readFileSync(`tests/fixtures/saves/${game}-v${version}.json`, "utf8");
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`towerwright:profile:default:${game}`, save],
  );
}
await page.evaluate(() => navigator.serviceWorker.ready);
await page.addInitScript(() => {
  const ready = "main:not(:has(.result .job)) section";
  new MutationObserver((_, observer) => {
    if (!document.querySelector(ready)) return;
    observer.disconnect();
    document.body.getBoundingClientRect();
    performance.mark("answered");
  }).observe(document, { subtree: true, childList: true });
});

/** @param {string} address */
async function visit(address) {
  await page.goto("about:blank");
  await page.goto(`${SITE}#/${address}`);
  const mark = await page.waitForFunction(
    () => performance.getEntriesByName("answered")[0]?.startTime,
  );
  return mark.jsonValue();
}

/** Runs in the page: types in its first field that takes a small number. Gives the median, or 0 with no such field. */
async function type() {
  const fields = [...document.querySelectorAll("main input")].map(
    (input) => /** @type {HTMLInputElement} */ (input),
  );
  const isText = (/** @type {HTMLInputElement} */ field) =>
    field.offsetParent && (field.inputMode || field.type === "search");
  for (const field of fields.filter(isText)) {
    const first = Number(field.value.replaceAll(",", "")) || 1;
    const texts =
      field.type === "search"
        ? ["a", "at", "f", "fi", "s"]
        : [1, 0, 1, 0, 1].map((more) => String(first + more));
    const times = [];
    for (const text of texts) {
      await new Promise((resolve) => setTimeout(resolve, 250));
      const start = performance.now();
      field.value = text;
      field.dispatchEvent(new Event("input", { bubbles: true }));
      // Effects run as microtasks, so these let the page finish before any frame is painted.
      for (let turn = 0; turn < 1000; turn++) await null;
      document.body.getBoundingClientRect();
      if (field.ariaInvalid) break;
      times.push(performance.now() - start);
    }
    if (times.length === texts.length) return times.sort((a, b) => a - b)[2];
  }
  return 0;
}

/**
 * @param {string} title
 * @param {[string, number][]} times
 * @param {number} target
 */
function print(title, times, target) {
  const sorted = times.filter(([, time]) => time > 0).sort((a, b) => b[1] - a[1]);
  const over = sorted.filter(([, time]) => time > target).length;
  const median = sorted[sorted.length >> 1][1].toFixed(0);
  console.log(
    `${title}: median ${median} ms over ${sorted.length} pages, ${over} past the target of ${target}`,
  );
  for (const [address, time] of sorted.slice(0, Math.max(3, over)))
    console.log(`  #/${address}: ${time.toFixed(0)} ms`);
}

/** @type {[string, number][][]} */
const [visits, keys] = [[], []];
for (const address of isChosen("visit") || isChosen("keys") ? addresses : []) {
  await slowDown(4);
  visits.push([address, await visit(address)]);
  if (!isChosen("keys")) continue;
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"), null, {
    timeout: 60_000,
  });
  keys.push([address, await page.evaluate(type)]);
}
if (isChosen("visit")) print("First answer on a repeat visit", visits, 1000);
if (isChosen("keys")) print("A keystroke", keys, 100);

/** @param {string[]} route */
async function walk(route) {
  await page.evaluate(async (route) => {
    for (const address of route) {
      location.hash = `#/${address}`;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    location.hash = "#/";
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }, route);
  for (let round = 0; round < 3; round++) await chrome.send("HeapProfiler.collectGarbage");
  const { usedSize } = await chrome.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await chrome.send("Memory.getDOMCounters");
  const wasm = await page.evaluate(async () => {
    const build = document.querySelector("meta[name=build]")?.getAttribute("content");
    const app = await import(new URL(`${build}/app.js`, location.href).href);
    return (await app.default()).memory.buffer.byteLength;
  });
  const mb = (/** @type {number} */ bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
  return `wasm ${mb(wasm)}, script heap ${mb(usedSize)}, ${nodes} nodes, ${jsEventListeners} listeners`;
}

if (isChosen("memory")) {
  await slowDown(1);
  await visit("");
  const changes = Array.from({ length: 500 }, (_, at) => addresses[at % addresses.length]);
  console.log(`After each page twice: ${await walk([...addresses, ...addresses])}`);
  console.log(`After 500 more changes: ${await walk(changes)}`);
}
await browser.close();
server.close();
