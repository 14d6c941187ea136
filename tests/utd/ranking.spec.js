import { expect, test } from "../support/app.js";

test.use({ viewport: { width: 390, height: 844 } });

test("all units are ranked, found by name and opened in the builder", async ({ app, page }) => {
  await app.open("utd/ranking");
  await app.expectFigures({ ranked: 75 });
  const [rows, best] = [
    app.panel("At their best").getByRole("listitem"),
    app.figure("best-dps-for-cost"),
  ];
  const byDps = Number(await best.getAttribute("value"));
  await app.button("DPS for cost").click();
  await expect(app.answer).toContainText("DPS for 1,000 gold.");
  expect(Number(await best.getAttribute("value"))).toBeGreaterThanOrEqual(byDps);
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(rows).toHaveCount(24);
  await app.field("Find a unit").fill("kenpachi");
  await rows.getByRole("link", { name: "Berserker", exact: true }).click();
  await expect(app.button("Unit")).toHaveAccessibleDescription("Berserker");
});

test("the rerolls in hand go to the unit whose own page gains as much", async ({ app }) => {
  await app.open("utd/ranking?units=mine");
  await expect(app.answer).toContainText("no attacker");
  await app.open("utd/unit?unit=kriatu");
  await app.field("Trait").selectOption("agile");
  await app.open("utd/ranking?units=mine");
  await app.expectFigures({ ranked: 1 });
  await app.openDrawer("Where your rerolls gain most");
  await app.field("Rerolls in hand").fill("60");
  await expect(app.panel("Where your rerolls gain most")).toContainText("on Kriatu");
  const figure = async (name) => Number(await app.figure(name).getAttribute("value"));
  const gain = await figure("reroll-gain");
  await app.open("utd/unit");
  await app.expectNear("reroll-dps", gain + (await figure("keep-dps")));
});
