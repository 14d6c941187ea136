import { expect, fixture, test } from "./support/app.js";

const MULTISHOT = "stats=share-chain-lightning:100,multishot-chance:49.5,multishot-targets:11";

test("published addresses give their ratios, from no more stats than each needs", async ({
  app,
}) => {
  for (const [query, ratio] of [
    [`measure=damage&${MULTISHOT}&change=multishot-chance:none:mythic`, 1.168067],
    [`${MULTISHOT}&change=multishot-targets:legendary:mythic`, 1.083193],
    ["measure=health&stats=defense:93&change=defense:none:ancestral", 3.5],
    ["measure=coins&stats=coins-per-kill-bare:2.3&change=coins-kill-bonus:none:common", 1.043478],
  ]) {
    await app.open(`tower/value?${query}`);
    await app.expectNear("ratio", ratio);
  }
  expect(await app.profiles()).toEqual({});
});

test("a missing, zero or impossible stat is named, and an effect with no formula is not 0", async ({
  app,
}) => {
  for (const [query, message] of [
    [
      "stats=share-projectiles:100,multishot-chance:40&change=multishot-chance:none:epic",
      "Multishot Targets",
    ],
    ["change=multishot-chance:none:epic", "paste a battle report"],
    ["stats=crit-factor:0", "Critical Factor must be from 1"],
    ["stats=share-projectiles:0", "Every share of your damage is 0"],
    ["stats=crit-chance:5&change=critical-chance:ancestral:none", "Critical Chance is 5%"],
    ["stats=crit-chanse:5", "Did you mean Critical Chance?"],
  ]) {
    await app.open(`tower/value?${query}&profile=none`);
    await expect(app.alert).toContainText(message);
    await expect(app.figure("ratio")).toHaveCount(0);
  }
  await app.open("tower/value?change=orbs:none:mythic");
  await expect(app.answer).toContainText("not valued");
  await app.expectFigures({ ratio: "unknown" });
});

test("on a phone, a report and six numbers give a ranking that holds after a restart", async ({
  app,
  page,
}) => {
  const numbers = {
    "crit-chance": 80,
    "crit-factor": 40,
    "super-crit-chance": 20,
    "super-crit-multi": 10,
    "multishot-chance": 49.5,
    "multishot-targets": 9,
    "bounce-chance": 68,
    "bounce-targets": 8,
    "chain-damage-bare": 200,
    "chain-quantity": 4,
    "chain-chance": 15,
  };
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open("tower/value");
  await expect(app.answer).toContainText("paste a battle report");
  const next = app.panel("The next stat");
  await next.getByText("Paste a battle report").click();
  await app.offer(fixture("reports/v28-damage.txt"), "report.txt");
  await app.button("Apply import").click();
  for (let typed = 0; typed < 6;) {
    const field = next.getByRole("textbox");
    const name = await field.getAttribute("data-fact");
    if (name in numbers) {
      await field.pressSequentially(String(numbers[name]));
      await expect(field, "it stays while it is typed in").toHaveValue(String(numbers[name]));
      typed++;
    }
    await field.press("Enter");
    await expect(field).not.toHaveAttribute("data-fact", name);
  }
  await page.reload();
  await expect(app.answer).toContainText("The best sub-effect so far");
  await expect(app.answer).toContainText("60% of your runs' damage came from orbs");
  await app.openDrawer("What each sub-effect is worth");
  const rows = app.panel("What each sub-effect is worth").getByRole("listitem");
  await expect(rows.nth(3)).toBeVisible();
  const best = Number(await app.figure("best-ratio").getAttribute("value"));
  await rows.first().getByRole("button").click();
  await app.expectNear("ratio", best);
});

test("an example says that it is one, and leaves the profile alone", async ({ app }) => {
  await app.open("tower/value");
  await app.button("Middle").click();
  await expect(app.answer.locator(".answer")).toContainText("An example: The best sub-effect");
  await app.follow("Advice");
  await expect(app.answer.locator(".answer")).toContainText("An example: ");
  expect(await app.profiles()).toEqual({});
});

test("farming and tournaments each have an aim", async ({ app }) => {
  await app.open("tower/value");
  await app.field("Coins").check();
  await app.field("Damage").uncheck();
  await app.field("Coins").click();
  await expect(app.alert).toContainText("Aim for at least one");
  await app.button("Tournaments").click();
  await expect(app.field("Damage")).toBeChecked();
  expect(JSON.parse(await app.stored()).data.aims).toEqual({
    farming: ["coins"],
    tournament: ["damage"],
  });
});

test("labs are priced for any range, with every modifier", async ({ app }) => {
  const range = "tower/labs?lab=assist-module-bonus-core&from=0&to=30";
  await app.open(`${range}&speed-lab=0&discount-lab=0&relics=0&boost=1`);
  await app.expectFigures({
    "lab-coins": 465n * 250_000_000_000_000_000n,
    "lab-seconds": 465 * 933_060,
  });
  await app.open(`${range}&speed-lab=50&discount-lab=50&relics=25&boost=2`);
  await app.expectFigures({
    "lab-coins": 465n * 212_500_000_000_000_000n,
    "lab-seconds": 465 * 186_612,
  });
  await app.field("Lab").selectOption("Shatter Shards");
  await expect(app.field("To level")).toHaveValue("5");
  await app.open("tower/labs?boost=2.5");
  await expect(app.alert).toContainText("no boost of 2.5");
});

test("no lab is advised that saves fewer coins than it costs", async ({ app, page }) => {
  await app.startWith(fixture("saves/tower-v2.json"), "tower/labs");
  await expect(page.locator("main")).toContainText("Research Shatter Shards");
  await app.unfold();
  await expect(page.locator("main")).not.toContainText("Research Module Coin Cost");
});
