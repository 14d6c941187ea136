// Each adviser leads to the page or the edit that carries its advice out.
import { expect, test } from "./support/app.js";

const account = async (app) => JSON.parse(await app.stored()).data;
const figure = async (app, name) => Number(await app.figure(name).getAttribute("value"));

/** With the middle example as the player's own account. */
async function openAdvice(app, topic) {
  await app.open("tower/value");
  await app.button("Middle").click();
  await app.keepAll();
  await app.open(`tower/advice?topic=${topic}`);
  await app.answer.locator(".answer").waitFor();
}

test("a wish list opens in Rerolls at the same cost, and has dearer and cheaper ones beside it", async ({
  app,
  page,
}) => {
  await openAdvice(app, "rerolls");
  await app.answer.getByRole("link", { name: "Other lists" }).click();
  await expect(app.answer).toContainText("ban lab");
  expect(await app.panel("Other things to do").getByRole("listitem").count()).toBeGreaterThan(2);
  const mean = await figure(app, "mean-shards");
  expect(await figure(app, "reroll-chance")).toBeGreaterThan(0.9);
  await app.button("Show me how", app.answer).click();
  await expect(page).toHaveURL(/tower\/reroll\?module=/);
  await page.reload();
  await app.expectNear("mean-shards", mean, 3);
});

test("the best loadout can be saved and equipped, and a pinned module stays", async ({ app }) => {
  await openAdvice(app, "loadout");
  await app.open("tower/loadout?topic=compare");
  await app.pick("Primary", "Empty");
  await app.open("tower/advice?topic=loadout");
  await expect(app.answer).toContainText("Wear Mythic Amplifying Strike");
  await app.button("Save as a preset").click();
  expect((await account(app)).presets.map(({ name }) => name)).toEqual(["Best for damage"]);
  await app.button("I have equipped it").click();
  await expect(app.answer).toContainText("What you wear is your best");
  await app.field("Pin Dimension Core").check();
  await expect(app.answer).toContainText("Pinned: Dimension Core");
});

test("levels are paid for from the account, and can be undone", async ({ app }) => {
  await openAdvice(app, "levels");
  await app.field("Your coins").fill("1q");
  await expect(app.answer).toContainText("You can pay for it now");
  const before = await account(app);
  await app.button("Done", app.answer).click();
  const after = await account(app);
  expect(after.slots[0].primary_level).toBeGreaterThan(before.slots[0].primary_level);
  expect(after.shards[0]).toBeLessThan(before.shards[0]);
  await expect(app.answer).not.toContainText("You can pay for it now");
  await app.button("Undo").first().click();
  expect(await account(app)).toEqual(before);
});

test("a merge becomes a goal, whose date is the break-even for saving", async ({ app }) => {
  await openAdvice(app, "merges&module=dimension-core");
  const copies = await figure(app, "missing-copies");
  await app.button("Make it a goal", app.answer).click();
  await app.answer.getByRole("link", { name: "Open the planner" }).click();
  await app.expectFigures({ "missing-copies": copies });
  await app.open("tower/planner?goal=dc:ancestral");
  const days = await figure(app, "p50-days");
  await app.follow("Advice");
  await app.button("Draws").click();
  await app.expectFigures({ "break-even-days": days });
  await expect(app.answer).toContainText(`save if it is featured within ${days} days`);
});

test("labs are ranked, and the overview has each topic's best", async ({ app }) => {
  await openAdvice(app, "");
  await app
    .panel("Other things to do")
    .getByText(/\d more$/)
    .click();
  for (const advice of [/Reroll /, /Level the/, /Research /, /to (Mythic|Ancestral|Legendary)/])
    await expect(app.page.locator("main")).toContainText(advice);
  await app.follow("Labs");
  await expect(app.panel("What to research next").getByRole("listitem").first()).toContainText(
    "Research",
  );
});

test("an export with no stats gets advice that needs none, and no guess", async ({ app }) => {
  await app.open("tower/advice");
  await expect(app.answer).toContainText("the modules that you own");
  await app.import();
  await app.open("tower/advice?topic=rerolls");
  await expect(app.answer).toContainText("paste a battle report");
  await expect(app.button("Show me how")).toHaveCount(0);
  await app.button("Levels").click();
  await expect(app.answer).toContainText("Level the");
});
