// Times a replan in Chromium: from a keystroke or a pick until the whole answer is laid out.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, serve, SITE } from "../tests/support/site.js";

const RUNS = 21;
const GOALS = {
  "four types": ["ad", "wr", "bhd", "mvn"],
  "one type": ["ad", "ba", "dp", "hb"],
};

/** An export of 350 modules, nearly all of them rares, drawn by a fixed generator. */
function fullExport() {
  const rows = readFileSync("engine/data/tower/modules.csv", "utf8").trim().split("\n");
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
 * @param {number} runs
 */
async function replan(runs) {
  const selects = document.querySelectorAll('[aria-label="Goal 1"] select');
  const rarity = /** @type {HTMLSelectElement} */ (selects[1]);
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
    await new Promise((resolve) => setTimeout(resolve, 100));
    const [before, start] = [missing(), performance.now()];
    rarity.value = run % 2 ? "ancestral-5" : "ancestral-4";
    rarity.dispatchEvent(new Event("change", { bubbles: true }));
    // Effects run as microtasks, so these let the page finish before any frame is painted.
    for (let turn = 0; turn < 1000; turn++) await null;
    while (missing() === before || document.querySelector('[aria-busy="true"]')) await nextTask();
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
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
    `${SITE}#/tower/planner?goal=${modules.map((module) => `${module}:ancestral-5:200`)}`,
  );
  await page.locator('[data-figure="p50-days"]').waitFor();
  const times = await page.evaluate(replan, RUNS);
  const [median, slowest] = [times[RUNS >> 1], times[RUNS - 1]].map((time) => time.toFixed(1));
  console.log(
    `350 modules, four 5-star goals of ${name}: ${median} ms, slowest ${slowest}; the target is 50`,
  );
}
await browser.close();
server.close();
