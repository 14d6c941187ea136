// A shared link to The Tower changes only what the player chooses to keep.
import { expect, fixture, test } from "./support/app.js";

const account = async (app) => JSON.parse(await app.stored()).data;

test("a shared plan's goals are kept without its gems, pity or modules", async ({ app, page }) => {
  await app.startWith(fixture("saves/tower-v3.json"), "tower/planner");
  const sent = await account(app);
  await app.button("Share").click();
  const link = await app.field("What was copied").inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await app.open("tower/planner?goal=oc:mythic");
  await app.keep();
  await app.field("Gems").fill("77");
  const own = await account(app);

  await page.goto(link);
  await expect(app.field("Gems")).toHaveValue(sent.gems.toLocaleString("en"));
  await app.keep();
  await expect(app.field("Gems")).toHaveValue("77");
  expect(await account(app)).toEqual({ ...own, goals: [...own.goals, ...sent.goals] });
});

test("“Add to goals” on a link that ignores the profile waits for Keep", async ({ app }) => {
  await app.import();
  const before = await account(app);
  await app.open("tower/reroll?module=ad&rarity=mythic&want=attack-speed:epic&profile=none");
  await app.unfold();
  await app.button("Add to goals").click();
  await expect(app.panel("Draft")).toBeVisible();
  expect(await account(app)).toEqual(before);
  await app.keep();
  const after = await account(app);
  expect(after.goals.map((goal) => goal.module)).toEqual(["astral-deliverance"]);
  expect([after.gems, after.pity, after.modules]).toEqual([
    before.gems,
    before.pity,
    before.modules,
  ]);
});
