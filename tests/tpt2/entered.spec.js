// Advice uses what the player has entered, or says why not.
import { expect, test } from "../support/app.js";

test.use({ withDrawersOpen: true });

test("a price read off the game stays when a skill and a tier are entered", async ({ app }) => {
  await app.open("tpt2/construction?build=workshop:7-8");
  await app.field("Workshop 8: price").fill("1M");
  await app.field("Cheap Materials").check();
  await app.field("Construction Firm tier").fill("3");
  await app.expectNear("cost", 1e6, 3);
  await expect(app.field("Workshop 8: price")).toHaveValue("1M");
});

test("an asteroid's tiles left give one instruction", async ({ app, page }) => {
  await app.open("tpt2/asteroids?tiles=7&tile-price=1000");
  await expect(page.locator(".answer").first()).toContainText("To clear this asteroid soonest");
  await expect(app.answer).not.toContainText("at once, which takes");
});

test("a contract that takes hidden modules says so", async ({ app }) => {
  await app.open("tpt2/blueprints?contracts=communicator");
  await expect(app.alert).toContainText("hidden as spoilers");
});

test("military tier 8 brings eras", async ({ app }) => {
  const eraSoftware = app.panel("Your software").getByRole("checkbox", { name: /Era/ });
  await app.open("tpt2/endless");
  await expect(eraSoftware).toHaveCount(0);
  await app.open("tpt2/headquarters");
  await app.field("Military tier").fill("8");
  await app.open("tpt2/endless");
  await expect(eraSoftware.first()).toBeVisible();
});

test("the power search starts from counts that a player could pay for", async ({ app }) => {
  await app.open("tpt2/power?plant-tier=6");
  await app.button("Solve").click();
  const search = app.panel("Search for a layout");
  await expect(search.locator("[aria-busy=true]")).toHaveCount(0, { timeout: 60_000 });
  await expect(search).toContainText("10 Plasma Turbines");
  await expect(search).toContainText("It needs refuelling after");
  await expect(search.getByRole("img", { name: /The layout takes/ })).toBeVisible();
  await app.button("Put it on the grid").click();
  await expect(search).toContainText("It is on the grid.");
});

test("a player who owns all in reach is told so before the next region", async ({ app }) => {
  await app.open("tpt2/today");
  for (const answer of ["Forest", "Easy", "Wave 10,000"]) await app.button(answer).click();
  await app.button("Tick off").first().click();
  await app.button("Tick them all").click();
  await app.open("tpt2/farming");
  await expect(app.answer).toContainText("Nothing that you want drops within your reach");
});
