// Times the advisers in Chromium, from a tap on a topic until its answer is laid out. That includes starting
// the worker. With the paths of an export and a battle report as arguments, it times that account too.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, serve, SITE } from "../tests/support/site.js";
import { median } from "./median.js";

const RUNS = 5;
const KEY = "towerwright:profile:default:tower";
/** Made up, for an account that comes from files. */
const STATS =
  `crit-chance:90,crit-factor:60,super-crit-chance:25,super-crit-multi:20,ultimate-crit:3,attack-speed:32,
attack-speed-level:99,attack-speed-card:2.15,crit-factor-level:150,super-crit-multi-level:100,multishot-chance:49.5,
multishot-targets:9,bounce-chance:68,bounce-targets:8,rapid-fire-chance:34,rapid-fire-duration:5.55,range:80,
damage-per-meter:0.13,damage-per-meter-workshop:0.059,light-range:0,chain-damage-bare:300,chain-quantity:4,chain-chance:20,
spotlight-bonus:30,spotlight-bonus-bare:20,spotlight-angle:40,spotlight-quantity:2,no-chrono-field:1,cash:1e9,
package-chance:60,shockwave-frequency:14,shockwave-size:2,boss-time:10`.replaceAll("\n", "");

/**
 * Runs in the page.
 * @param {string} hash
 */
async function timeAnswer(hash) {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 2));
  const isBusy = () => document.querySelector('.result [aria-busy="true"]');
  const start = performance.now();
  location.hash = hash;
  while (!isBusy()) await pause();
  while (isBusy()) await pause();
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

const server = await serve();
const browser = await chromium.launch(launchOptions);

/**
 * @param {string} name
 * @param {(page: import("@playwright/test").Page) => Promise<unknown>} setUp
 */
async function timeAdvice(name, setUp) {
  const page = await browser.newPage();
  await setUp(page);
  await page.goto(`${SITE}#/tower/advice?topic=stones`);
  await page.locator(".result .answer").waitFor();
  const topics = [
    ["a module's frontier", "topic=rerolls&module=amplifying-strike", 500],
    ["the best loadout", "topic=loadout", 1000],
    ["every adviser", "topic=", 2000],
  ];
  /** @type {number[][]} */
  const times = topics.map(() => []);
  for (let run = 0; run < RUNS; run++)
    for (const [at, [, query]] of topics.entries())
      times[at].push(await page.evaluate(timeAnswer, `/tower/advice?${query}`));
  const results = topics.map(
    ([what, , target], at) => `${what} ${median(times[at])} ms (target ${target})`,
  );
  console.log(`Advice, ${name}: ${results.join(", ")}`);
  await page.close();
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} example
 */
async function keepExample(page, example) {
  await page.goto(`${SITE}#/tower/value`);
  await page.getByRole("button", { name: example }).click();
  await page.getByRole("button", { name: "Keep" }).click();
  for (const part of await page.getByRole("dialog").getByRole("checkbox").all()) await part.check();
  await page.getByRole("button", { name: "Keep these changes" }).click();
}

/**
 * Runs in the page. It repeats the modules that are not equipped.
 * @param {string} key
 */
function grow(key) {
  const save = JSON.parse(localStorage.getItem(key) ?? "");
  const { modules } = save.data;
  const spare = modules.filter((/** @type {{ equipped: unknown }} */ held) => !held.equipped);
  for (let id = 1000; modules.length < 3500; id++)
    modules.push({ ...spare[id % spare.length], id });
  localStorage.setItem(key, JSON.stringify(save));
}

for (const example of ["Middle", "Late"])
  await timeAdvice(`the ${example} example`, (page) => keepExample(page, example));
await timeAdvice("the Late example with 3,500 modules", async (page) => {
  await keepExample(page, "Late");
  await page.evaluate(grow, KEY);
  await page.reload();
});
if (process.argv.length > 2)
  await timeAdvice("the given files", async (page) => {
    await page.goto(`${SITE}#/data`);
    for (const path of process.argv.slice(2)) {
      await page
        .locator("input[type=file]")
        .setInputFiles({ name: path, mimeType: "text/plain", buffer: readFileSync(path) });
      await page.getByRole("button", { name: "Apply import" }).click();
    }
    await page.goto(`${SITE}#/tower/value?stats=${STATS}`);
    await page.locator(".result .answer").waitFor();
  });
await browser.close();
server.close();
