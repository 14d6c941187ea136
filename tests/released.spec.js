// Whatever was written against a release must keep working. See docs/publishing.md.
import { appendFileSync } from "node:fs";
import { expect, fixture, test } from "./support/app.js";

const FILE = "released-addresses.txt";
/** Each line is an address, and then the names of its figures. */
const RELEASED = fixture(FILE).split("\n").filter(Boolean);
const FIGURES_FILE = "released-figures.jsonl";
/** Line by line, each address's figures as pairs of a name and a value. */
const FIGURES = fixture(FIGURES_FILE).split("\n").filter(Boolean);
const PARTS = 2;

/** A page's figures, and as its `line` the link that it shares, or else its address, with their names. */
async function visit(app, address) {
  await app.page.goto("about:blank");
  await app.open(address);
  await expect(app.page.locator('[aria-busy="true"], [role="alert"]'), address).toHaveCount(0);
  const figures = await app.page
    .locator("[data-figure]")
    .evaluateAll((all) => all.map((one) => [one.dataset.figure, one.value]));
  let link = app.page.url();
  if (await app.button("Share").count()) {
    await app.button("Share").click();
    link = await app.field("What was copied").inputValue();
  }
  const names = new Set(figures.map(([name]) => name));
  return { figures, line: [link.split("#/")[1], ...names].join(" ") };
}

/** The last digits of a sum depend on its order. */
const isSame = (a, b) => a === b || Math.abs(a - b) <= 1e-12 * Math.abs(a);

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
      const now = await visit(app, line.split(" ")[0]);
      expect.soft(namesIn(line).filter((name) => !namesIn(now.line).includes(name))).toEqual([]);
      const isLost = ([name, value]) =>
        !now.figures.some((figure) => figure[0] === name && isSame(figure[1], value));
      expect.soft(JSON.parse(FIGURES[at]).filter(isLost), line.split("?")[0]).toEqual([]);
    }
  });
}

if (process.env.FREEZE) {
  test("freeze the links that have a new name", async ({ app }) => {
    test.slow();
    await app.startFull();
    const known = new Set(RELEASED.flatMap(namesIn));
    for (const address of (await app.addresses()).filter(Boolean)) {
      // Opening the link drops what the save holds and the page does not read.
      const { line, figures } = await visit(app, (await visit(app, address)).line.split(" ")[0]);
      if (namesIn(line).every((name) => known.has(name))) continue;
      appendFileSync(`tests/fixtures/${FILE}`, `${line}\n`);
      appendFileSync(`tests/fixtures/${FIGURES_FILE}`, `${JSON.stringify(figures)}\n`);
    }
  });
}
