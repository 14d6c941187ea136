// Times the laboratory's three solvers in Chromium. Arguments choose among gems, universal and exotic.
import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions, serve, SITE } from "../tests/support/site.js";
import { median } from "./median.js";

const server = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ serviceWorkers: "block" });
page.setDefaultTimeout(300_000);

/** @param {string} name */
const isChosen = (name) => process.argv.length < 3 || process.argv.includes(name);

/** @param {string} name */
const figure = async (name) =>
  Number(await page.locator(`[data-figure="${name}"]`).getAttribute("value"));

/** @param {string} address */
async function open(address) {
  await page.goto("about:blank");
  await page.goto(`${SITE}#/tpt2/lab/${address}`);
  await page.locator(".bench").waitFor();
}

/**
 * Runs in the page. Clicks or types, and waits until a figure has changed and is as wanted.
 * @param {{ target: string, text?: string, name: string, least?: number, whole?: boolean }} step
 *   `whole` waits for the work to end
 * @returns {Promise<number>} milliseconds, or NaN if the work ended short of `least`
 */
function until({ target, text, name, least = -Infinity, whole = false }) {
  const shown = () => document.querySelector(`[data-figure="${name}"]`)?.getAttribute("value");
  const control = /** @type {HTMLInputElement} */ (document.querySelector(target));
  const [before, start] = [shown(), performance.now()];
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${name} never came`)), 150_000);
    const observer = new MutationObserver(() => {
      const [now, isBusy] = [shown(), document.querySelector("[aria-busy=true]")];
      if (!now || now === before || (isBusy && (whole || Number(now) < least))) return;
      observer.disconnect();
      document.body.getBoundingClientRect();
      resolve(Number(now) < least ? NaN : performance.now() - start);
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    if (text === undefined) return control.click();
    control.value = text;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

/**
 * Runs in the page. A tap may leave the clicks left as they were, so this waits for no figure.
 * @param {number} cell
 */
async function tap(cell) {
  const start = performance.now();
  /** @type {HTMLElement} */ (document.querySelectorAll(".board button")[cell - 1]).click();
  // Effects run as microtasks, so these let the page finish before any frame is painted.
  for (let turn = 0; turn < 1000; turn++) await null;
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

const SOLVE = ".job button";
const ended = () => page.locator(".job progress").waitFor({ state: "detached" });
/** @param {number} ms */
const seconds = (ms) => (Number.isNaN(ms) ? "never" : `${(ms / 1000).toFixed(1)} s`);

/** The resident memory of the page's process, with its workers, in MB. Linux alone tells it. */
async function memory() {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const pages = processInfo.filter(({ type }) => type === "renderer");
  const all = await Promise.all(
    pages.map(({ id }) => readFile(`/proc/${id}/status`, "utf8").catch(() => "")),
  );
  /** @param {string} name */
  const most = (name) =>
    Math.max(...all.map((text) => Number(text.match(`${name}:\\s+(\\d+)`)?.[1]) / 1000));
  return { now: most("VmRSS"), peak: most("VmHWM") };
}

if (isChosen("gems")) {
  for (const [gem, lock, target] of [
    [70, 70, 30],
    [50, 50, 120],
    [50, 100, 120],
  ]) {
    await open(`gems?gem=${gem}&lock=${lock}`);
    const taps = [];
    for (const cell of [1, 9, 13, 7, 22, 4, 16, 19, 25, 11, 2]) {
      await page.waitForTimeout(100);
      taps.push(await page.evaluate(tap, cell));
    }
    console.log(
      `Gems ${gem}/${lock}: advice in ${median(taps)} ms, at worst ${Math.max(...taps).toFixed(0)} (target 50)`,
    );
    const [before, start] = [await memory(), performance.now()];
    const first = await page.evaluate(until, { target: SOLVE, name: "optimal-clicks" });
    await page.getByText("now optimal").waitFor();
    await page.getByText("saves exactly").waitFor({ state: "detached" });
    const [all, added] = [performance.now() - start, (await memory()).peak - before.now];
    console.log(
      `  ${(await figure("optimal-clicks")).toFixed(4)} clicks in ${seconds(first)}, and both upgrades by ` +
        `${seconds(all)} (target ${target}); ${added.toFixed(0)} MB more at the peak (target 200)`,
    );
  }
}

/** @type {[string, string, number, string][]} */
const SEARCHES = [
  ["tiles=2021&steps=100", "best-orb-hits", 81, "2 s"],
  ["tiles=2021&aim=attack.universal", "best-gravity", 1.5, "1 s"],
  ["tiles=2021&steps=70&aim=attack.universal", "best-gravity", 1.5, "1 s"],
  ["tiles=2021&aim=shield.universal", "best-orb-hits", 150, "1 s"],
  ["tiles=2021", "best-orb-hits", 687, "60 s"],
  ["tiles=2022", "best-orb-hits", 547, "none"],
];
for (const [query, name, least, target] of isChosen("universal") ? SEARCHES : []) {
  await open(`universal?${query}`);
  const start = performance.now();
  const reached = await page.evaluate(until, { target: SOLVE, name, least });
  await ended();
  console.log(
    `Universal ${query}: ${least} in ${seconds(reached)} (target ${target}); ${await figure("best-orb-hits")} hits ` +
      `and ${await figure("best-changes")} changes after ${seconds(performance.now() - start)}`,
  );
}

if (isChosen("exotic")) {
  await open("exotic?view=model");
  const times = [];
  for (const text of ["10000", "9000", "11000", "10000", "9500", "10500", "10000"]) {
    await page.waitForTimeout(300);
    const step = {
      target: '[aria-label="Spend a budget"] input',
      text,
      name: "best-fabric-seconds",
      whole: true,
    };
    times.push(await page.evaluate(until, step));
  }
  console.log(
    `Exotic, about 10,000: ${median(times)} ms, at worst ${Math.max(...times).toFixed(0)} (target 200)`,
  );
}
await browser.close();
server.close();
