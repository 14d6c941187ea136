import { App, expect, test } from "./support/app.js";

const open = async (app, table) => {
  await app.open("rules");
  await app.page.locator("summary", { hasText: table }).first().click();
};

test("each table shows its version, source, confidence and cells", async ({ app, page }) => {
  await open(app, "Reroll prices");
  await expect(page.locator("summary", { hasText: "Reroll prices" }).first()).toContainText(
    "Game version 29.2; confirmed. From TowerOfTracking",
  );
  await expect(app.group("Reroll prices, as published").getByRole("row").last()).toHaveText(
    "73000",
  );
});

test("an override changes answers, is flagged, survives a reload and can be reset", async ({
  app,
  page,
}) => {
  await open(app, "Level costs");
  await app.field("Value to override").selectOption("Level 160, shards");
  await app.field("Level 160, shards").fill("0");
  await expect(app.alert).toContainText("must be from 1");
  await app.field("Level 160, shards").fill("1M");
  await page.reload();
  await app.open("tower/costs?from=159&to=160");
  await app.expectFigures({ shards: 1_000_000 });
  await expect(app.answer).toContainText("Overridden rules: Level 160, shards is 1M, not 4,000");
  await page.getByText("Worked out with 1 rule of your own").click();
  await page.getByRole("link", { name: "See the rules" }).click();
  await app.button("Reset Level 160, shards").click();
  await app.follow("Level costs");
  await app.expectFigures({ shards: 4000 });
  await expect(app.answer).not.toContainText("Overridden");
  await app.button("Undo").click();
  await app.expectFigures({ shards: 1_000_000 });
});

test("overrides reach the worker, and travel in a link", async ({ app, page, browser }) => {
  await open(app, "Reroll prices");
  await app.field("Reroll shards, 0 locked").fill("20");
  await app.open("tower/reroll?rarity=epic&slots=2&want=attack-speed:epic");
  await app.button("Share").click();
  const other = new App(await browser.newPage());
  await other.page.goto(await app.field("What was copied").inputValue());
  await other.expectNear("mean-shards", 2 * 701.2, 1);
  await other.page.getByText("Cheaper ways, and bans").click();
  await expect(other.panel("If the game rolls otherwise")).toContainText("1,415");
  await expect(other.answer).toContainText("Overridden rules");
  expect(await other.stored()).toBeNull();
  await page.goto("about:blank");
  await app.open("tower/draws?rules=gems-per-drew:5");
  await expect(app.alert).toContainText("no rule called");
});

test("every page with answers flags an override", async ({ app, page }) => {
  await open(app, "Prices, pity");
  await app.field("Gems per draw").fill("25");
  const listed = await app.addresses("tower/");
  for (const address of [
    ...listed.filter((path) => path !== "tower/inventory"),
    "tower/loadout?topic=stones",
  ]) {
    await app.open(address);
    await expect(page.getByText("Worked out with 1 rule of your own"), address).toBeVisible();
  }
});
