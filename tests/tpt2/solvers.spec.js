import { expect, test, TPT2_KEY } from "../support/app.js";

const cell = (app, at) => app.group("The board").first().getByRole("button").nth(at);
const number = async (app, name) => Number(await app.figure(name).getAttribute("value"));
const ALMOST = ". . . . . . . / ".repeat(6) + "I:E + + + 3:W 3:N 3:W";
const SLOW = { timeout: 60_000 };

test("Gems advises on a copied board, and Solve makes that exact", async ({ app, page }) => {
  await app.open("tpt2/lab/gems?gem=70&lock=70");
  await app.expectNear("board-clicks", 13.069, 1);
  await expect(app.panel("Best play")).toContainText("gem chance saves more clicks");
  await expect(app.panel("Best play")).toContainText(/up to \d+ MB/);
  await app.button("Swap gems and blanks").click();
  await cell(app, 24).click();
  await app.expectFigures({ "best-tile": 25 });
  await app.expectNear("clicks-left", 1.788, 1);
  await expect(cell(app, 24)).toHaveAccessibleName("Row 5, tile 5: no gem, 1.8 clicks left");
  await expect(page.locator(".board .note")).toHaveCount(25);

  await app.field("Gem chance (%)").fill("100");
  await app.button("Solve").click();
  await expect(app.panel("Best play")).toContainText("now optimal", SLOW);
  await app.expectNear("optimal-clicks", 7, 3);
  await expect(app.answer).toContainText("Clicks left with optimal play: 1 on");
  await expect.poll(() => page.workers().length).toBe(0);

  await app.field("Gem chance (%)").fill("0");
  await expect(app.alert).toContainText("no tile ever becomes a gem");
  await expect(app.button("Solve")).toHaveCount(0);
  await expect(app.panel("Best play").locator("[data-figure]")).toHaveCount(0);
  await expect(page.locator(".board .note")).toHaveCount(0);
});

test("a solution stands while the upgrades are solved, changed or cancelled", async ({ app }) => {
  await app.open("tpt2/lab/gems?gem=95&lock=90");
  await app.button("Solve").click();
  const panel = app.panel("Best play");
  await expect(panel).toContainText("a level of gem chance saves exactly", SLOW);
  await app.button("Cancel").click();
  await expect(app.answer).toContainText("with optimal play");
  await app.field("Gem chance for each level (%)").fill("5");
  await expect(panel).not.toContainText("saves exactly", SLOW);
  await app.expectNear("gem-saving", (await number(app, "optimal-clicks")) - 7, 2);
});

test("poor chances show their bounds so far, which Cancel leaves standing", async ({
  app,
  page,
}) => {
  await app.open("tpt2/lab/gems?gem=20&lock=0");
  await expect(app.answer).toContainText("rough guess");
  await app.button("Solve").click();
  await expect(page.locator("[aria-busy=true] [data-figure=least-clicks]")).toBeVisible(SLOW);
  await app.button("Cancel").click();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  expect(await number(app, "least-clicks")).toBeGreaterThan(0);
  await expect(app.figure("optimal-clicks")).toHaveCount(0);
});

test("Universal searches on every core, and its board replays in the editor", async ({
  app,
  page,
}) => {
  await app.open("tpt2/lab/universal?tiles=2021&search-seconds=600");
  await app.button("Solve").click();
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  await expect.poll(() => page.workers().length).toBe(cores);
  await expect.poll(() => number(app, "best-orb-hits")).toBeGreaterThan(100);
  await app.button("Cancel").click();
  await expect.poll(() => page.workers().length).toBe(0);
  const [hits, changes] = [await number(app, "best-orb-hits"), await number(app, "best-changes")];
  expect(await app.violations()).toEqual([]);
  await app.button("Put it in the editor").click();
  await app.expectFigures({ "orb-hits": hits });
  await expect(app.group("Changes to make").getByRole("listitem")).toHaveCount(changes);
  await expect(app.answer.locator(".board .note")).toHaveCount(changes);
});

test("Universal finds the fewest changes to a goal, and offers the best boards known", async ({
  app,
}) => {
  await app.open(`tpt2/lab/universal?board=${ALMOST}&aim=attack.universal`);
  await app.button("Solve").click();
  await expect(app.panel("Find a board")).toContainText("The goal takes 1 change, and no fewer");
  await app.field("Step limit (empty for none)").fill("30");
  await expect(app.alert).toContainText("in 30 steps");
  await expect(app.panel("Find a board")).not.toContainText("The goal takes");
  await expect(app.figure("best-gravity")).toHaveCount(0);

  await app.open("tpt2/lab/universal?tiles=2021&steps=100");
  await app.page.getByText("Best boards known", { exact: true }).click();
  await app.button("Use the board for: 100").click();
  await expect.poll(() => number(app, "orb-hits")).toBeGreaterThanOrEqual(81);
});

test("a board that is tried leaves the one from the game, until it is made the player's", async ({
  app,
  page,
}) => {
  const changes = app.group("Changes to make").getByRole("listitem");
  await app.open("tpt2/lab/universal?view=model");
  await app.field("Board").fill(ALMOST);
  const [own, hits] = [await app.stored(TPT2_KEY), await number(app, "orb-hits")];
  await page.getByText("Best boards known", { exact: true }).click();
  await app.button("Use the board for: 10").click();
  const first = await changes.allTextContents();
  await app.button("Use the board for: 100").click();
  await expect(changes).not.toHaveText(first);
  await app.button("Use the board for: 10").click();
  await expect(changes).toHaveText(first);

  await cell(app, 0).click();
  await app.button("Launch").click();
  await app.button("+1 min").click();
  const tried = await number(app, "orb-hits");
  await page.reload();
  await app.expectFigures({ "orb-hits": tried, highest: 1 });
  await expect(app.panel("Draft")).toHaveCount(0);
  expect(await app.stored(TPT2_KEY)).toBe(own);
  await app.button("Back to my board").click();
  await app.expectFigures({ "orb-hits": hits });

  const board = await app.field("Board").inputValue();
  await app.button("Recreate").click();
  await expect(app.field("Board")).toHaveValue(board);
  await app.button("Make it my board").click();
  await expect(app.field("Board")).not.toHaveValue(board);
  await expect(page).toHaveURL(/universal\?view=model$/);
  await app.button("Undo").click();
  await expect(app.field("Board")).toHaveValue(board);
  await expect(app.group("The board being tried")).toBeVisible();
});

test("Exotic splits a budget, and those levels make a fabric in that time", async ({
  app,
  page,
}) => {
  await app.open("tpt2/lab/exotic?budget=10000");
  const panel = app.panel("Spend a budget");
  await expect(panel.getByRole("img", { name: /by budget/ })).toBeVisible();
  const seconds = await number(app, "best-fabric-seconds");
  const levels = [];
  for (const bar of ["time", "production", "universe", "boost"])
    levels.push(`${bar}-level=${await number(app, `best-${bar}-level`)}`);
  await page.getByText("The order to buy in").first().click();
  await expect(app.group("The order to buy in").getByRole("row").nth(1)).toContainText(
    "Production 1",
  );
  await app.field("A boost counts for").selectOption("later");
  await expect.poll(() => number(app, "best-fabric-seconds")).toBeGreaterThan(seconds);
  await app.field("Budget").fill("2");
  await expect(app.alert).toContainText("at least 3");
  await expect(panel.locator("[data-figure]")).toHaveCount(0);

  await app.open(`tpt2/lab/exotic?${levels.join("&")}`);
  await app.expectFigures({ "fabric-seconds": seconds });
});

test("changes are ticked off on the player's own board, and the board is a picture", async ({
  app,
  page,
}) => {
  await app.open("tpt2/lab/universal");
  await app.button("Find a board").click();
  await app.field("Board").fill(ALMOST);
  await page.getByText("Best boards known", { exact: true }).click();
  await app.button("Use the board for: 20").click();
  const [boxes, hits] = [
    app.group("Changes to make").getByRole("checkbox"),
    await number(app, "orb-hits"),
  ];
  const count = await boxes.count();
  await app.button("Copy the import string").click();
  const string = await app.field("The import string").inputValue();
  await boxes.first().check();
  await expect(boxes).toHaveCount(count);
  await page.reload();
  await expect(boxes).toHaveCount(count - 1);
  for (const box of await boxes.all()) await box.check();
  await app.button("Back to my board").click();
  await app.expectFigures({ "orb-hits": hits });
  await app.button("Picture").click();
  const picture = page.getByRole("dialog").getByRole("img");
  // The board is a square as wide as the card.
  await expect
    .poll(() => picture.evaluate((img) => img.naturalHeight / img.naturalWidth))
    .toBeGreaterThan(1.5);
  await app.open(`tpt2/lab/universal?board=${encodeURIComponent(string)}&steps=20`);
  await app.expectFigures({ "orb-hits": 20 });
});
