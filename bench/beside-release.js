// Times the solvers in this build and in another, by turns. The argument is the other's folder.
import { chromium } from "@playwright/test";
import { launchOptions, serve, SITE } from "../tests/support/site.js";
import { median } from "./median.js";

const RUNS = 9;
const GOALS = ["ad", "wr", "bhd", "mvn"].map((module) => `${module}:ancestral:160`);
const INCOME = "gems-a-day=450&rares-a-day=5&shards-a-day=150&coins-a-day=1T";

/**
 * Each is timed until a figure is at least so much: from Solve if it has that, and else from its address.
 * @type {[name: string, address: string, figure: string, least: number, solves?: boolean][]}
 */
const JOBS = [
  ["Forecast", `tower/planner?goal=${GOALS}&${INCOME}`, "forecast-accounts", 10_000],
  ["Exotic", "tpt2/lab/exotic?budget=1M", "best-time-level", 100],
  ["Gems at 70/70", "tpt2/lab/gems?gem=70&lock=70", "optimal-clicks", 13, true],
  ["Universal, to 600 hits", "tpt2/lab/universal?tiles=2021", "best-orb-hits", 600, true],
  [
    "Power at tier 4, to 29,000",
    "tpt2/power?plant-tier=4&batteries=0&most-of-each=",
    "best-power",
    29_000,
    true,
  ],
];

const servers = await Promise.all([process.argv[2], "dist"].map((root) => serve(0, () => root)));
const browser = await chromium.launch(launchOptions);

/**
 * @param {import("node:http").Server} server
 * @param {(typeof JOBS)[number]} job
 */
async function time(server, [, address, figure, least, solves]) {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const page = await browser.newPage({ serviceWorkers: "block" });
  const open = (/** @type {string} */ hash) =>
    page.goto(`${SITE.replace(/:\d+/, `:${port}`)}#/${hash}`);
  await open(address.split("?")[0]);
  await page.locator("main:not(:has([aria-busy=true])) .result").first().waitFor();
  let start = performance.now();
  await open(`${address}&profile=none`);
  if (solves) {
    await page.getByRole("button", { name: "Solve" }).click();
    start = performance.now();
  }
  const hasReached = (/** @type {{ figure: string, least: number }} */ { figure, least }) =>
    Number(document.querySelector(`[data-figure="${figure}"]`)?.getAttribute("value")) >= least;
  await page.waitForFunction(hasReached, { figure, least }, { polling: 20, timeout: 120_000 });
  const ms = performance.now() - start;
  await page.close();
  return ms;
}

for (const job of JOBS) {
  /** @type {number[][]} */
  const times = [[], []];
  for (let run = 0; run < 2 * RUNS; run++) times[run % 2].push(await time(servers[run % 2], job));
  console.log(
    `${job[0]}: ${median(times[0])} ms in the other build, and ${median(times[1])} in this`,
  );
}
await browser.close();
servers.forEach((server) => server.close());
