import { expect, test, TPT2_KEY } from "../support/app.js";

async function add(app, label, text) {
  await app.field(label).fill(text);
  await app.field(label).press("Enter");
}

test("the public address gives every raw need, and a search makes it a list", async ({ app }) => {
  await app.open("tpt2/factory?item=chip&tier=2&count=1");
  await app.expectFigures({ "dust-1": 8, "dust-3": 5, "dust-4": 4, "dust-10": 0, rubber: 0 });
  await app.panel("Ingredient tree").getByText("4 × Basic Chip").click();
  await expect(app.panel("Ingredient tree")).toContainText("8 × T1 Circuit Wire");
  expect(await app.stored(TPT2_KEY)).toBeNull();
  await app.button("Add it to my list").click();
  await app.field("Add an item").fill("moto");
  await app.button("T1 Motor").click();
  await app.field("Add an item").fill("");
  await app.field("T1 Motor").fill("2");
  await app.expectFigures({ "dust-1": 19.25, rubber: 2 });
  await expect(app.page).toHaveURL(/factory$/);
  await app.page.reload();
  await app.expectFigures({ "dust-1": 19.25, rubber: 2 });
  await app.button("Remove Advanced Chip").click();
  await expect(app.answer.locator(".answer")).toHaveText(/^2 × T1 Motor/);
  await app.button("Remove T1 Motor").click();
  await expect(app.answer).toContainText("An example: 1 × Advanced Chip");
  await app.open("tpt2/factory?item=chip&tier=6");
  await expect(app.alert).toContainText("tiers 1 to 5");
  await app.button("Show my list").click();
  await add(app, "Add an item", "lump 3");
  await app.field("Chemical Lumps").check();
  await app.expectFigures({ "dust-3": 4, "dust-4": 1 });
});

test("neither a looked-up item nor a link replaces the crafting list", async ({ app }) => {
  await app.open("tpt2/factory");
  await add(app, "Add an item", "t1 motor");
  await app.open("tpt2/factory?item=pump");
  await expect(app.answer).toContainText("1 × T1 Pump takes");
  await app.open("tpt2/factory?want=rubber:2&item=rubber&count=3&stock=dust@1:9&profile=none");
  await app.expectFigures({ rubber: 5 });
  await app.keep();
  expect(JSON.parse(await app.stored(TPT2_KEY)).data.factory).toEqual({
    "want:motor@1": 1,
    "want:rubber": 5,
  });
});

test("stock, reserve, machines and unknown times shape the list and are kept", async ({ app }) => {
  await app.open("tpt2/factory?item=pump");
  await app.expectFigures({ "bottleneck-seconds": "unknown" });
  await app.field("Rubber Plate, seconds").pressSequentially("10");
  await app.expectFigures({ "bottleneck-seconds": 52 });
  await app.field("Presser").selectOption("T2");
  await app.page.getByText("Stock: nothing entered").click();
  await app.field("T1 Dust").fill("12");
  await app.field("Rubber").fill("5");
  await expect(app.answer).toContainText("Your stock covers it");
  await app.page.getByText("Reserve", { exact: true }).click();
  await app.field("Keep of every dust").fill("5");
  await expect(app.page).toHaveURL(/factory\?item=pump$/);
  await app.page.reload();
  await app.expectFigures({ "bottleneck-seconds": 26, rubber: 5 });
  // 10 ingots, from 7 spare dust.
  await expect(app.answer).toContainText("you still have to get 2 × T1 Ore.");
  await expect(app.panel("Crafting list").getByRole("listitem").last()).toContainText(
    "Craft 1 × T1 Pump",
  );
  await expect(app.panel("Left over")).toContainText("T1 Bolt");
});

test("dust and refining follow the skills and machines", async ({ app }) => {
  await app.open("tpt2/factory/dust?from=1&to=2&count=5");
  await app.expectFigures({ "dust-needed": 40, "chemical-dust": 20, seconds: "unknown" });
  await app.field("T1 Ore Lump, seconds").fill("3");
  await app.expectFigures({ seconds: 15 });
  await app.field("From").selectOption("T3");
  await app.expectFigures({ "dust-needed": 2, seconds: 16 });
  await app.open("tpt2/factory/refining?tier=2&boost=2.5");
  await app.field("Belt").selectOption("T3");
  await app.field("Advanced Refining").check();
  await app.expectFigures({ shards: 165, seconds: 16.5, ore: "unknown" });
  await app.field("Kinds of shard you have").fill("1");
  await expect(app.alert).toContainText("needs 2 kinds");
});

test("producers earn with their skills, and a shop price is unknown until entered", async ({
  app,
}) => {
  await app.open("tpt2/factory/producers");
  await add(app, "Add a producer", "town 2");
  await app.field("Full Capacity").check();
  await app.expectNear("town-a-second", 153);
  await app.button("Shop").click();
  await app.field("Infinite Rubber").check();
  await app.expectFigures({ "shop-cost": "unknown" });
  await app.field("Price of one").fill("2");
  await app.field("Stock limit").fill("50");
  await app.expectFigures({ "shop-cost": 2000, "shop-seconds": 90 });
});

test("the second floor prices scans, mass and trees", async ({ app }) => {
  await app.open("tpt2/factory/crafter?item=ingot@1");
  await app.expectFigures({ scans: 3, "scan-cost": 3e11 });
  await add(app, "Add a scanned item", "t1 dust");
  await app.expectFigures({ scans: 1 });
  await app.button("Fabricator").click();
  await app.field("Mass of one").fill("10");
  await app.expectFigures({
    "fabricating-mass": 40,
    "dissolving-mass": 5,
    "mass-seconds": "unknown",
  });
  await app.field("Fabricating, mass a second").fill("2");
  await app.field("Factory boost").fill("4");
  await app.expectFigures({ "fabricating-seconds": 5 });
  await app.follow("Network boosts");
  await app.field("Factory boost").fill("10");
  await app.follow("Crafter and trees");
  await app.expectFigures({ "fabricating-seconds": 2 });
  await app.button("Tree farm").click();
  await app.field("Hours grown").fill("168");
  await app.field("Rate now").fill("4");
  await app.expectFigures({ "tree-seconds": 2500 });
  await app.button("Scans").click();
  await app.button("Add what they use up to my crafting list").click();
  await app.expectFigures({ "dust-1": 100 });
});
