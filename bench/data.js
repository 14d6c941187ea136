// Times edits to a very large profile, and the refusal of what is past a limit.
import { deflateSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { largeSave } from "../tests/support/large-save.js";
import { runTable } from "../tests/support/run-table.js";
import { launchOptions, serve, SITE } from "../tests/support/site.js";
import { median } from "./median.js";

const RUNS = 11;
const KEY = "towerwright:profile:default:tower";

/**
 * Runs in the page, until the edit is stored and laid out.
 * @param {{ control: string, text: string, key: string }} edit a field's label, or a button's name
 */
async function timeEdit({ control, text, key }) {
  const before = localStorage.getItem(key);
  const label = [...document.querySelectorAll("label")].find((one) => one.textContent === control);
  const button = [...document.querySelectorAll("button")].find(
    (one) => one.textContent === control,
  );
  const start = performance.now();
  if (label) {
    const field = /** @type {HTMLInputElement} */ (label.control);
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  } else button?.click();
  // Effects run as microtasks, so these let the page finish before any frame is painted.
  for (let turn = 0; turn < 1000; turn++) await null;
  document.body.getBoundingClientRect();
  const time = performance.now() - start;
  if (localStorage.getItem(key) === before) throw new Error(`${control} changed nothing`);
  return time;
}

const server = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
const save = largeSave();
await page.goto(SITE);
await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, save]);
await page.reload();
console.log(
  `A profile of 3,500 modules and 50,000 draws takes ${(save.length / 1000).toFixed(0)} KB`,
);
await timeEdits([
  ["typing a balance", "inventory", "Gems"],
  ["the same on Today", "today", "Gems"],
  ["logging a draw", "luck", "Rare"],
  ["undoing one", "luck", "Undo"],
]);

await page.evaluate(() => localStorage.clear());
await page.goto(`${SITE}#/data`);
await page.reload();
const table = { name: "runs.csv", mimeType: "text/csv", buffer: Buffer.from(runTable(3000)) };
await page.getByText("Import or restore").waitFor();
const offered = performance.now();
await page.locator("input[type=file]").setInputFiles(table);
await page.getByRole("button", { name: "Apply import" }).click();
await page.getByText("Done.").waitFor();
const taken = (performance.now() - offered).toFixed(0);
const stored = await page.evaluate((key) => localStorage.getItem(key)?.length ?? 0, KEY);
console.log(
  `A table of 3,000 runs by 90 columns: ${taken} ms to preview and apply (target 2,000), and ${(stored / 1000).toFixed(0)} KB stored`,
);
await page.locator("input[type=file]").setInputFiles("tests/fixtures/tool_export.json");
await page.getByRole("button", { name: "Apply import" }).click();
await timeEdits([
  ["typing a habit", "income", "Hours a day"],
  ["a balance on Today", "today", "Gems"],
]);

/** @param {string[][]} edits each with its name, its page and its control */
async function timeEdits(edits) {
  for (const [name, path, control] of edits) {
    await page.goto(`${SITE}#/tower/${path}`);
    await page.getByText(control, { exact: true }).first().waitFor({ state: "attached" });
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      await page.locator('main:not(:has([aria-busy="true"]))').waitFor();
      times.push(await page.evaluate(timeEdit, { control, text: String(run + 1), key: KEY }));
    }
    const slowest = Math.max(...times).toFixed(0);
    console.log(`  ${name}: ${median(times)} ms (target 100), slowest ${slowest}`);
  }
}

/**
 * @param {string} name
 * @param {() => Promise<unknown>} offer
 */
async function timeRefusal(name, offer) {
  await page.goto(`${SITE}#/data`);
  await page.getByText("Import or restore").waitFor();
  const start = performance.now();
  await offer();
  await page
    .getByRole("alert")
    .filter({ hasText: /limit|at most/ })
    .waitFor();
  console.log(`Refusing ${name}: ${(performance.now() - start).toFixed(0)} ms (target 1,000)`);
}

/** @param {string} account */
const openLink = (account) =>
  page.evaluate((hash) => (location.hash = hash), `/tower/planner?account=${account}`);
const bomb = deflateSync(Buffer.alloc(300_000_000, " ")).toString("base64url");
await timeRefusal("a link that unpacks to 300 MB", () => openLink(bomb));
await timeRefusal("a link of 600,000 characters", () => openLink("A".repeat(600_000)));
await timeRefusal("a table of 6,000 runs", () =>
  page.locator("input[type=file]").setInputFiles({ ...table, buffer: Buffer.from(runTable(6000)) }),
);
await timeRefusal("a file of 200 MB", () =>
  page.locator("input[type=file]").evaluate((/** @type {HTMLInputElement} */ input) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(200_000_000)], "backup.json"));
    input.files = data.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  }),
);
await browser.close();
server.close();
