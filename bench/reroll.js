// Times the reroll adviser in Chromium, from a change of address until its answers are laid out.
import { chromium } from "@playwright/test";
import { launchOptions, serve, SITE } from "../tests/support/site.js";
import { median } from "./median.js";

const RUNS = 7;
const EFFECTS = `attack-speed critical-chance critical-factor multishot-chance super-crit-chance
  super-crit-multi rend-armor-chance bounce-shot-chance attack-range damage-meter rapid-fire-chance
  multishot-targets`.split(/\s+/);

/**
 * Runs in the page. Changing the odds table changes every answer.
 * @param {string} odds
 * @returns {Promise<number[]>} milliseconds until the mean and rule, the percentiles, and the savings
 */
async function change(odds) {
  /** @param {string} name */
  const figure = (name) => document.querySelector(`[data-figure="${name}"]`);
  const before = figure("mean-shards")?.getAttribute("value");
  const label = [...document.querySelectorAll("label")].find((one) => one.textContent === "Odds");
  const select = /** @type {HTMLSelectElement} */ (label?.control);
  const start = performance.now();
  select.value = odds;
  select.dispatchEvent(new Event("change", { bubbles: true }));
  // Effects run as microtasks, so these let the page finish before any frame is painted.
  for (let turn = 0; turn < 1000; turn++) await null;
  const times = [];
  for (const isThere of [
    () => figure("mean-shards")?.getAttribute("value") !== before,
    () => figure("p99-shards"),
    () => figure("least-mean-shards"),
  ]) {
    while (!isThere()) await new Promise((resolve) => setTimeout(resolve, 2));
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

const server = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
// Wasm memory never shrinks, so its size at the end is its peak.
await page.addInitScript(() => {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const made = await instantiateStreaming(source, imports);
    Reflect.set(window, "memory", made.instance.exports.memory ?? Reflect.get(window, "memory"));
    return made;
  };
});
for (const [name, slots, count, suffix, target] of /** @type {const} */ ([
  ["5 Ancestral wants", 5, 5, "", " (target 50)"],
  ["8 Ancestral wants", 8, 8, "", " (target 1,000)"],
  ["any 8 of 12", 8, 12, ":any", ""],
])) {
  const wants = EFFECTS.slice(0, count).map((effect) => `${effect}:ancestral${suffix}`);
  await page.goto(`${SITE}#/tower/reroll?slots=${slots}&want=${wants}${suffix && ",any-8"}`);
  await page.locator('[data-figure="least-mean-shards"]').waitFor({ state: "attached" });
  /** @type {number[][]} */
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await page.evaluate(change, run % 2 ? "a" : "b"));
  const [rule, curve, savings] = [0, 1, 2].map((at) => median(runs.map((run) => run[at])));
  const megabytes = Number(await page.evaluate("memory.buffer.byteLength")) / 1e6;
  console.log(
    `Reroll, ${name}: mean and rule ${rule} ms${target}, percentiles ${curve} ms, savings ${savings} ms, page's wasm memory ${megabytes.toFixed(1)} MB (target 100)`,
  );
}
await browser.close();
server.close();
