import { expect, test } from "./support/app.js";
import { EPICS } from "./support/draws.js";

test("search finds modules, effects and tables, by abbreviation too", async ({ app, page }) => {
  await app.open("tower/modules");
  await expect(page.getByRole("article")).toHaveCount(EPICS.length);
  await app.field("Search").fill("mvn");
  await expect(page.getByRole("article")).toHaveText([/Multiverse Nexus/]);
  for (const [query, row, value] of [
    ["gt cd", "Golden Tower - Cooldown", "−12"],
    ["tier 24", "Tier 24", "105"],
    ["shatter natural", "Natural Epic", "2,000"],
    ["recipe mythic+", "Ancestral Mythic+", "2 Epic+ of the same name"],
  ]) {
    await app.field("Search").fill(query);
    await expect(page.getByRole("row", { name: row })).toContainText(value);
  }
  await app.field("Search").fill("<img src=x> 100% & more");
  await page.reload();
  await expect(app.field("Search")).toHaveValue("<img src=x> 100% & more");
  await expect(page.getByText("Nothing matches")).toBeVisible();
});

test("the classic setting swaps the tables in on every page", async ({ app, page }) => {
  await app.open("data");
  await app.field("Edition of The Tower").selectOption("Classic");
  await app.open("tower/modules");
  await expect(page.getByRole("article")).toHaveCount(16);
  await app.button("Drops").click();
  await expect(page.getByRole("main")).toContainText("wave 90 of tier 2, with 10 free tickets");
  await expect(page.getByRole("row", { name: "Tier 10" })).toContainText("32");
  await app.open("tower/draws?copies=8");
  await app.expectFigures({ "p50-draws": 4799 });
});
