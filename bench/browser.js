// Times the planner in Chromium, from a keystroke or a pick until its answers are laid out.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, serve, SITE } from "../tests/support/site.js";
import { median } from "./median.js";

const RUNS = 12;
const GOALS = {
  "four types": ["ad", "wr", "bhd", "mvn"],
  "one type": ["ad", "ba", "dp", "hb"],
};

/** An export of 350 modules, nearly all of them rares, drawn by a fixed generator. */
function fullExport() {
  const rows = readFileSync("crates/engine/data/tower/modules.csv", "utf8").trim().split("\n");
  /** @param {string} drawnAs */
  const ids = (drawnAs) =>
    rows
      .map((row) => row.split(","))
      .filter((row) => row[3] === drawnAs)
      .map((row) => Number(row[0]));
  let state = 1;
  /** @param {number[]} from */
  const pick = (from) => from[(state = (state * 48271) % 2147483647) % from.length];
  const modules = Array.from({ length: 350 }, (_, at) =>
    at < 30
      ? { InfoIndex: pick(ids("epic")), CurrentRarity: pick([4, 4, 5, 6]), Effects: [1, 7] }
      : {
          InfoIndex: pick(ids("rare")),
          CurrentRarity: pick([2, 2, 2, 2, 2, 2, 3, 4]),
          Effects: [1, 7],
        },
  );
  return Buffer.from(JSON.stringify({ ModuleInventory: modules, Gems: 5000 }));
}

/**
 * Runs in the page. Switching the first goal's rarity changes the merges and the odds alike.
 * @param {{ runs: number, settled: boolean }} options `settled` lets each forecast finish first
 */
async function replan({ runs, settled }) {
  const selects = document.querySelectorAll('[aria-label="Goal 1"] select');
  const rarity = /** @type {HTMLSelectElement} */ (selects[0]);
  const missing = () =>
    document.querySelector('[data-figure="missing-copies"]')?.getAttribute("value");
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  const times = [];
  for (let run = 0; run < runs; run++) {
    do await new Promise((resolve) => setTimeout(resolve, 100));
    while (settled && document.querySelector('[aria-busy="true"]'));
    const [before, start] = [missing(), performance.now()];
    rarity.value = run % 2 ? "ancestral-5" : "ancestral-4";
    rarity.dispatchEvent(new Event("change", { bubbles: true }));
    // Effects run as microtasks, so these let the page finish before any frame is painted.
    for (let turn = 0; turn < 1000; turn++) await null;
    while (missing() === before || !document.querySelector('[data-figure="p50-days"]'))
      await nextTask();
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}

/**
 * Runs in the page. Types an income, and watches the forecast until it is complete.
 * @param {number} gemsADay
 * @returns {Promise<{ first: number, all: number, pause: number }>} milliseconds
 */
function forecast(gemsADay) {
  const label = [...document.querySelectorAll("label")].find(
    (one) => one.textContent === "Gems a day",
  );
  const field = /** @type {HTMLInputElement} */ (label?.control);
  const start = performance.now();
  field.value = String(gemsADay);
  field.dispatchEvent(new Event("input", { bubbles: true }));
  let [first, pause, last] = [0, 0, 0];
  return new Promise((resolve) => {
    const watch = setInterval(() => {
      const now = performance.now();
      const accounts = document
        .querySelector('[data-figure="forecast-accounts"]')
        ?.getAttribute("value");
      if (last) pause = Math.max(pause, now - last);
      last = now;
      if (accounts) first ||= now - start;
      if (accounts !== "10000") return;
      clearInterval(watch);
      resolve({ first, all: now - start, pause });
    }, 5);
  });
}

const server = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.goto(`${SITE}#/data`);
const file = { name: "tool_export.json", mimeType: "application/json", buffer: fullExport() };
await page.locator("input[type=file]").setInputFiles(file);
await page.getByRole("button", { name: "Apply import" }).click();
for (const [name, modules] of Object.entries(GOALS)) {
  await page.goto(
    `${SITE}#/tower/planner?goal=${modules.map((module) => `${module}:ancestral-5:200`)}&gems-a-day=450`,
  );
  await page.locator('[data-figure="p50-days"]').waitFor({ state: "attached" });
  await page.locator('[aria-label="Goal 1"]').waitFor({ state: "attached" });
  for (const settled of [true, false]) {
    const times = await page.evaluate(replan, { runs: RUNS, settled });
    const [middle, slowest] = [times[RUNS >> 1], times[RUNS - 1]].map((time) => time.toFixed(1));
    const when = settled ? "" : ", during a forecast";
    console.log(
      `Replan, 350 modules, four 5-star goals of ${name}${when}: ${middle} ms (target 50), slowest ${slowest}`,
    );
  }
}
for (const [name, modules, versus] of /** @type {const} */ ([
  ["four types", GOALS["four types"], ""],
  ["one type", GOALS["one type"], ""],
  ["one type, two strategies", GOALS["one type"], "save"],
])) {
  const goals = modules.map((module) => `${module}:ancestral:160`);
  const income = "gems-a-day=450&rares-a-day=5&shards-a-day=150&coins-a-day=1T";
  await page.goto(`${SITE}#/tower/planner?profile=none&goal=${goals}&${income}&versus=${versus}`);
  await page
    .locator('[data-figure="forecast-accounts"][value="10000"]')
    .waitFor({ state: "attached" });
  /** @type {{ first: number, all: number, pause: number }[]} */
  const runs = [];
  for (let run = 0; run < 5; run++) runs.push(await page.evaluate(forecast, 451 + run));
  const [first, all, pause] = /** @type {const} */ (["first", "all", "pause"]).map((key) =>
    median(runs.map((run) => run[key])),
  );
  console.log(
    `Forecast, four Ancestral goals of ${name}: first estimate ${first} ms (target 200), 10,000 accounts ${all} ms (target 2,000), longest pause ${pause} ms`,
  );
}
// Kept alive this once, so that its memory can be read: wasm memory never shrinks.
await page.evaluate(() => void (Worker.prototype.terminate = () => {}));
await page.evaluate(forecast, 450);
const bytes = await page
  .workers()
  .at(-1)
  ?.evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)");
console.log(
  `The forecast worker's wasm memory: ${(Number(bytes) / 1e6).toFixed(1)} MB (target 100)`,
);
await browser.close();
server.close();
