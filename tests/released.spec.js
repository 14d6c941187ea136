// Whatever was written against a release must keep working. See docs/contributing/publishing.md.
import { appendFileSync, writeFileSync } from "node:fs";
import { expect, fixture, test } from "./support/app.js";

const FILE = "released-addresses.txt";
/** Each line is an address, "Solve" if that is to be pressed, and then the names of its figures. */
const RELEASED = fixture(FILE).split("\n").filter(Boolean);
const FIGURES_FILE = "released-figures.jsonl";
/** Line by line, each address's figures as pairs of a name and a value. */
const FIGURES = fixture(FIGURES_FILE).split("\n").filter(Boolean);
const PARTS = 4;

/** Figures that a page gives only once it is asked. */
const ASKED = [
  "tower/value?measure=damage&stats=share-chain-lightning:100,multishot-chance:49.5,multishot-targets:11&change=multishot-chance:none:mythic",
  "tpt2/lab/fire?read-now=900&read-earlier=700&read-earliest=400&read-minutes=2",
  "tpt2/lab/neutral?read-now=500&read-rate=2&buy-price-1=200&buy-gain-1=20&buy-price-2=100&buy-gain-2=15",
  "tpt2/military?modules-needed=3&module-tier=2&resources-an-hour=5K",
  "utd/ranking?units=mine&rerolls=60",
];
/** Searches that end in a proof, and so give the same figures on every run. */
const SOLVED = [
  "tpt2/lab/gems?gem=100&lock=70",
  "tpt2/lab/universal?tiles=2021&steps=10",
  "tpt2/power?layout=&plant-tier=2&most-of-each=8&most=steam-turbine:0",
];
/** Several boards are optimal, and they take different numbers of changes. */
const VARYING = ["best-changes"];

/** A page's figures, and as its `line` the link that it shares, or else its address, with their names. */
async function visit(app, address, solves = false) {
  await app.page.goto("about:blank");
  await app.open(address);
  if (solves) await app.button("Solve").click();
  const unfinished = app.page.locator('[aria-busy="true"], [role="alert"]');
  await expect(unfinished, address).toHaveCount(0, { timeout: 90_000 });
  const figures = await app.page
    .locator("[data-figure]")
    .evaluateAll((all) => all.map((one) => [one.dataset.figure, one.value]));
  let link = app.page.url();
  if (await app.button("Share").count()) {
    await app.button("Share").click();
    link = await app.field("What was copied").inputValue();
  }
  const names = new Set(figures.map(([name]) => name));
  return {
    figures: figures.filter(([name]) => !VARYING.includes(name)),
    line: [link.split("#/")[1], ...(solves ? ["Solve"] : []), ...names].join(" "),
  };
}

/** The last digits of a sum depend on its order. */
const isSame = (a, b) => a === b || Math.abs(a - b) <= 1e-12 * Math.abs(a);

const isAmong = (figures, name, value) =>
  figures.some((one) => one[0] === name && isSame(one[1], value));

function namesIn(line) {
  const [address, ...figures] = line.split(" ");
  const [path, query] = address.split("?");
  const parameters = [...new URLSearchParams(query).keys()].map((name) => `?${name}`);
  return ["", ...parameters, ...figures].map((name) => `${path} ${name}`);
}

for (let part = 0; part < PARTS; part++) {
  test(`released links keep their page, parameters and figures: part ${part + 1}`, async ({
    app,
  }) => {
    test.slow();
    for (const [at, line] of RELEASED.entries()) {
      if (at % PARTS !== part) continue;
      const now = await visit(app, line.split(" ")[0], line.includes(" Solve "));
      expect.soft(namesIn(line).filter((name) => !namesIn(now.line).includes(name))).toEqual([]);
      const isLost = ([name, value]) => !isAmong(now.figures, name, value);
      expect.soft(JSON.parse(FIGURES[at]).filter(isLost), line.split("?")[0]).toEqual([]);
    }
  });
}

if (process.env.FREEZE) {
  test("freeze the links that have a new name", async ({ app }) => {
    test.setTimeout(600_000);
    await app.startFull();
    const known = new Set(RELEASED.flatMap(namesIn));
    for (const address of [...(await app.addresses()).filter(Boolean), ...ASKED, ...SOLVED]) {
      // Opening the link drops what the save holds and the page does not read.
      const link = (await visit(app, address)).line.split(" ")[0];
      const { line, figures } = await visit(app, link, SOLVED.includes(address));
      if (namesIn(line).every((name) => known.has(name))) continue;
      appendFileSync(`tests/fixtures/${FILE}`, `${line}\n`);
      appendFileSync(`tests/fixtures/${FIGURES_FILE}`, `${JSON.stringify(figures)}\n`);
    }
  });
}

if (process.env.PATCHED) {
  test("renew the figures that a game's patch has moved", async ({ app }) => {
    test.setTimeout(600_000);
    const lines = [];
    for (const [at, line] of RELEASED.entries()) {
      const { figures } = await visit(app, line.split(" ")[0], line.includes(" Solve "));
      const renewed = ([name, value]) =>
        isAmong(figures, name, value) ? [name, value] : figures.find((one) => one[0] === name);
      lines.push(`${JSON.stringify(JSON.parse(FIGURES[at]).map(renewed))}\n`);
    }
    writeFileSync(`tests/fixtures/${FIGURES_FILE}`, lines.join(""));
  });
}
