import { expect, test } from "./support/app.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, withDrawersOpen: true });

test("modules are tapped in and out", async ({ app, page }) => {
  await app.open("tower/inventory");
  await app.button("Tap to add").tap();
  for (const count of [0, 1, 2]) await app.button(`Epic Astral Deliverance: ${count}`).tap();
  await app.button("Tap to remove").tap();
  await app.button("Epic Astral Deliverance: 3").tap();
  await app.button("Tap to edit").tap();
  await page.getByText("Rares and commons").tap();
  await app.button("Rare Bounce Blitzer: 0").tap();
  await app.field("Rare copies").fill("36");
  await page.reload();
  await app.open("tower/planner?goal=ad:legendary");
  await expect(app.answer).toContainText("Everything is in stock");
  await app.button("Apply: merge Legendary Astral Deliverance").waitFor({ state: "detached" });
  await app.button("Apply: merge Epic+ Astral Deliverance", app.panel("Merges")).tap();
  await app.button("Apply: merge Legendary Astral Deliverance").click();
  await expect(app.answer).toContainText("there already");
});

test("a protected module is neither fodder nor removed by a tap", async ({ app, page }) => {
  await app.import();
  await app.open("tower/inventory");
  await page.getByText("Rares and commons").tap();
  await app.button("Legendary+ Bounce Blitzer: 1").tap();
  await app.field("Protected").check();
  await app.button("Remove one").tap();
  await expect(app.alert).toContainText("equipped or protected");
  await app.open("tower/planner?goal=ad:ancestral");
  await app.expectFigures({ "missing-rares": 48 + 72 });
});

test("a copy's sub-effects, slot and rarity are edited", async ({ app, page }) => {
  await app.import();
  await app.open("tower/inventory");
  await app.button("Legendary Astral Deliverance: 1").tap();
  await app.button("Edit").tap();
  await app.field("Sub-effect 3").selectOption("Super Crit Chance");
  await app.field("Rarity of 3").selectOption("Legendary +5%");
  await app.field("Sub-effect 1").selectOption("None");
  await expect(page.locator(".effects .block")).toHaveText([
    "Rare Critical Factor +4×",
    "Legendary Super Crit Chance +5%",
  ]);
  await app.field("Equipped").selectOption("Primary");
  await expect(app.button("Ancestral Amplifying Strike: 1")).toBeVisible();
  await app.field("Rarity").selectOption("Mythic");
  await app.button("Mythic Astral Deliverance: 1, equipped").tap();
  await app.button("Edit").tap();
  await app.button("Remove this copy").tap();
  await expect(app.button("Mythic Astral Deliverance: 0")).toBeVisible();
});

test("a refused pick springs back", async ({ app }) => {
  await app.import();
  await app.open("tower/inventory?type=core");
  await app.button("Epic Multiverse Nexus: 1").tap();
  await app.button("Edit").tap();
  await app.field("Equipped").selectOption("Assist");
  await expect(app.alert).toContainText("still locked");
  await expect(app.field("Equipped")).toHaveValue("");
});

test("a number typed key by key is one undo, and a refused one leaves nothing", async ({ app }) => {
  await app.import();
  await app.open("tower/inventory");
  const type = async (label, text) => {
    await app.field(label).selectText();
    await app.field(label).pressSequentially(text);
  };
  const before = await app.stored();
  await type("Cannon primary", "301");
  await expect(app.alert).toContainText("from 0 to 300");
  expect(await app.stored()).toBe(before);
  await type("Coins", "2,5T");
  expect(JSON.parse(await app.stored()).data.coins).toBe(2.5e12);
  await app.button("Undo").tap();
  expect(await app.stored()).toBe(before);
});

test("typing a count does not drop copies on the way to it", async ({ app, page }) => {
  await app.import();
  await app.open("tower/inventory");
  await page.getByText("Rares and commons").tap();
  await app.button("Rare Rapidreach Blitzer: 4").tap();
  await app.field("Rare copies").selectText();
  await app.field("Rare copies").pressSequentially("12");
  const held = JSON.parse(await app.stored()).data.modules.filter(
    (one) => one.module === "rapidreach-blitzer",
  );
  expect(held.map((one) => one.effects.length)).toEqual([2, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0]);
});

test("a classic module carries its own level", async ({ app }) => {
  await app.import();
  await app.field("Edition of The Tower").selectOption("Classic");
  await app.open("tower/inventory");
  await app.button("Legendary Astral Deliverance: 1").tap();
  await app.button("Edit").tap();
  await app.field("Level").fill("101");
  await expect(app.alert).toContainText("stop at level 100");
  await app.field("Level").fill("100");
  await app.open("tower/planner?goal=ad:legendary-plus:101");
  await app.expectFigures({ shards: 700 });
});

test("the sample is a draft, and replaces no balance", async ({ app }) => {
  await app.open("tower/inventory");
  await app.field("Gems").fill("123");
  const before = await app.stored();
  await app.button("Try a sample account").tap();
  await expect(app.field("Gems")).toHaveValue("8,400");
  await app.field("Tickets").fill("9");
  expect(await app.stored()).toBe(before);
  await app.button("Keep", app.panel("Draft")).click();
  await expect(app.field("Balances from the sample")).not.toBeChecked();
  await app.button("Cancel").click();
  await app.button("Discard", app.panel("Draft")).click();
  await expect(app.field("Gems")).toHaveValue("123");
  expect(await app.stored()).toBe(before);
});

test("a refusal goes once its cause does", async ({ app, page }) => {
  await app.import();
  await app.open("tower/inventory");
  await page.getByText("Rares and commons").tap();
  await app.button("Legendary+ Bounce Blitzer: 1").click();
  await app.field("Protected").check();
  await app.field("Legendary+ copies").fill("0");
  await expect(app.alert).toContainText("equipped or protected");
  await app.button("Undo").click();
  await expect(app.alert).toHaveCount(0);
  await expect(app.field("Legendary+ copies")).toHaveValue("1");

  await app.offer("%PDF-1.7", "modules.pdf");
  await expect(app.alert).toContainText("PDF");
  await app.field("Gems").fill("1");
  await expect(app.alert).toHaveCount(0);
});
