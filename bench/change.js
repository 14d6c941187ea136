import { SITE } from "../tests/support/site.js";
import { median } from "./median.js";

/** @typedef {[name: string, address: string, label: string, values: string[], figure: string, target: number]} Job */

/**
 * Opens each job's page afresh, and prints how long its figure takes to follow a field.
 * @param {import("@playwright/test").Page} page
 * @param {string} game
 * @param {Job[]} jobs
 */
export async function timeChanges(page, game, jobs) {
  for (const [name, address, label, values, figure, target] of jobs) {
    await page.goto("about:blank");
    await page.goto(`${SITE}#/${game}/${address}`);
    await page.locator("main .share:visible").waitFor();
    const times = await page.evaluate(change, { label, values, figure });
    console.log(
      `${name}: ${median(times)} ms, at worst ${Math.max(...times).toFixed(0)} (target ${target})`,
    );
  }
}

/**
 * Runs in the page. Gives a field each value in turn.
 * @param {{ label: string, values: string[], figure: string }} job `figure` must change each time
 * @returns {Promise<number[]>} milliseconds for each
 */
async function change({ label, values, figure }) {
  const labels = [...document.querySelectorAll("label")];
  const field = /** @type {HTMLInputElement} */ (
    labels.find((one) => one.textContent === label)?.control
  );
  const shown = () => document.querySelector(`[data-figure="${figure}"]`)?.getAttribute("value");
  const times = [];
  for (const value of values) {
    await new Promise((resolve) => setTimeout(resolve, 400));
    const [before, start] = [shown(), performance.now()];
    field.value = value;
    field.dispatchEvent(
      new Event(field.tagName === "SELECT" ? "change" : "input", { bubbles: true }),
    );
    // Effects run as microtasks, so these let the page finish before any frame is painted.
    for (let turn = 0; turn < 1000; turn++) await null;
    // An answer from the worker comes later.
    while ([before, undefined].includes(shown())) {
      if (performance.now() - start > 20_000)
        throw new Error(`"${value}" left ${figure} as it was`);
      await new Promise((resolve) => setTimeout(resolve, 1));
    }
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}
