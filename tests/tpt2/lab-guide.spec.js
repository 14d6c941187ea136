// The laboratory and the next military tier, from what the game's screen shows.
import { expect, test, TPT2_KEY } from "../support/app.js";

test.use({ viewport: { width: 390, height: 844 } });

test("two numbers give the time, which the laboratory and Today then go by", async ({
  app,
  page,
}) => {
  await app.open("tpt2/lab/neutral");
  await expect(app.answer).toContainText(/Reach .* for /);
  await expect(app.panel("How to play it")).toContainText("Computed by Towerwright");
  await app.field("Size now").fill("500");
  await app.field("Gain a second").fill("2");
  await app.expectFigures({ "next-module-seconds": 1000 });
  const stored = await app.stored(TPT2_KEY);
  await app.field("Gain a second").fill("fast");
  await expect(app.alert).toContainText("fast");
  await app.field("Gain a second").fill("2");
  expect(await app.stored(TPT2_KEY)).toBe(stored);

  await app.field("Size now").fill("3K");
  await app.button("Tick them off").click();
  await expect(app.panel("Its modules").getByRole("checkbox").first()).toBeChecked();
  await app.openDrawer("Best buy");
  for (const [place, price, gain] of [
    ["First", "200", "20"],
    ["Second", "100", "15"],
  ]) {
    await app.field(`${place} upgrade's price`).fill(price);
    await app.field(`${place} upgrade's gain (%)`).fill(gain);
  }
  await app.expectFigures({ "best-buy": 2 });

  const seconds = await app.figure("next-module-seconds").getAttribute("value");
  await app.button("Share").click();
  const link = (await app.field("What was copied").inputValue()).split("#/")[1];
  await page.getByRole("link", { name: "All experiments" }).click();
  await expect(app.answer).toContainText("Work on Neutral");
  await app.field("Laboratory tier").fill("2");
  await app.add("Modules that you want", { index: 20 });
  await expect(app.answer).toContainText("You want that module");
  await app.open(link);
  await app.expectFigures({ "next-module-seconds": seconds });
});

test("the next military tier follows the levels entered, and so does Today", async ({
  app,
  page,
}) => {
  await app.open("tpt2/today");
  for (const answer of ["Forest", "Easy", "Wave 10"]) await app.button(answer).click();
  await app.open("tpt2/military");
  await app.field("Maxed modules needed").fill("2");
  await app.field("Your highest module tier").fill("1");
  await app.field("Resources an hour").fill("5,550");
  await app.expectFigures({ cost: 10100 });
  await app.openDrawer("Your modules' levels");
  await app.field("Find a module").fill("attack speed");
  await app.field("Attack Speed, of 20").fill("21");
  await expect(app.alert).toContainText("20");
  await app.field("Attack Speed, of 20").fill("19");
  await app.expectFigures({ cost: 5550, seconds: 3600 });
  await app.open("tpt2/today");
  await expect(page.locator(".step-card", { hasText: "next military tier" })).toContainText(
    "5,550 resources at tier 1. That takes 1 h",
  );
  await app.open("tpt2/costs?module=attack.speed");
  await app.expectFigures({ cost: 500 });
  await app.open("tpt2/military");
  await app.button("Tick off").click();
  await app.button("Tick them all").click();
  await expect(app.answer).toContainText("Your 2 maxed modules are enough");
});
