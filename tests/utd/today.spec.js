import { expect, test } from "../support/app.js";

test.use({ viewport: { width: 390, height: 844 } });

test("a first visit adds a unit in a few taps, and Done gives it what the card promised", async ({
  app,
  page,
}) => {
  await app.open("utd/today");
  await app.field("Find a unit").fill("ace");
  await app.group("Units").getByRole("button", { name: "Spade" }).click();
  await app.button("None").click();
  await app.field("Rerolls in hand").fill("50");
  await app.button("See what to do").click();
  await expect(page.getByRole("heading", { name: "Reroll Spade's trait" })).toBeVisible();
  const points = page.locator(".step-card", { hasText: "Set Spade's points" });
  await app.button("Why? Set Spade's points").click();
  const promised = await app.figure("best-split-dps").getAttribute("value");
  await app.button("Close").click();
  await app.button("Done", points).click();
  await expect(points).toHaveCount(0);
  await app.open("utd/unit");
  await app.expectNear("dps", Number(promised));
  await expect(app.answer).not.toContainText("example");
  await app.button("Unit").click();
  await app.field("Find a unit").fill("ace");
  await expect(app.button("Spade Yours")).toBeVisible();
  await app.open("utd/ethereal");
  await app.field("Unit").selectOption("Spade");
  await expect(app.field("Now")).toHaveValue("6");
});

test("the sample's best swap is the Relics page's answer", async ({ app, page }) => {
  await app.open("utd/today");
  await app.button("Try a sample account").click();
  const swap = page.locator(".step-card", { hasText: "Swap" }).first();
  await swap.getByRole("button", { name: /^Why/ }).click();
  const best = await app.figure("best-dps").getAttribute("value");
  await page.getByRole("link", { name: "Open its page" }).click();
  await expect(page).toHaveTitle(/Relics/);
  await app.expectFigures({ "best-dps": best });
});
