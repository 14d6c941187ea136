// Times the power plant's search in Chromium, from Solve until the answer, and an edit of what it found.
import { chromium } from "@playwright/test";
import { launchOptions, serve, SITE } from "../tests/support/site.js";
import { median } from "./median.js";

/**
 * Runs in the page. Types a pipe and then a turbine into one cell, several times.
 * @returns {Promise<number[]>} milliseconds until each is laid out
 */
async function edit() {
  const times = [];
  for (const key of "ptptptptp") {
    await new Promise((resolve) => setTimeout(resolve, 200));
    const start = performance.now();
    document.querySelector("[role=grid]")?.dispatchEvent(new KeyboardEvent("keydown", { key }));
    // Effects run as microtasks, so these let the page finish before any frame is painted.
    for (let turn = 0; turn < 1000; turn++) await null;
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

const server = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ serviceWorkers: "block" });
/** Each is a tier, and the most of each kind or of some. */
const LIMITED = [
  "4&most=water-pump:1,lava-pump:1,gas-tank:0",
  "4&most=water-pump:2,lava-pump:2,gas-tank:0",
  "1&most=water-pump:1",
  "1&most=water-pump:2,coal-chest:5",
  "2&most=gas-tank:2",
  "5&most=water-pump:1,uranium-box:1,lava-pump:0,gas-tank:0",
  "6&most=helium3-tank:2",
  ...["1", "3", "6"].map((tier) => `${tier}&most-of-each=10`),
  "4&most-of-each=20",
  "6&most-of-each=50",
];
for (const query of [...LIMITED, "1", "2", "3", "4", "5", "6"]) {
  const rest = query.includes("most-of-each") ? "" : "&most-of-each=";
  await page.goto("about:blank");
  await page.goto(`${SITE}#/tpt2/power?batteries=0&plant-tier=${query}${rest}`);
  await page.getByRole("button", { name: "Solve" }).click();
  const start = performance.now();
  await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const [power, bound, share] = await Promise.all(
    ["best-power", "power-bound", "share-of-bound"].map((name) =>
      page.locator(`[data-figure="${name}"]`).textContent(),
    ),
  );
  console.log(`Power, tier ${query}: ${power} of ${bound} (${share}) in ${seconds} s (target 10)`);
}
await page.getByRole("button", { name: "Put it on the grid" }).click();
console.log(`Editing a full power grid: ${median(await page.evaluate(edit))} ms (target 50)`);
await browser.close();
server.close();
