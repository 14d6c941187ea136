import { expect, test, UTD_KEY } from "../support/app.js";

test("a trait's rolls follow the pity, which is saved and refused past its limit", async ({
  app,
}) => {
  await app.open("utd/traits?want=astral&pity=0");
  await app.expectNear("mean-rolls", 158.511, 3);
  await app.expectFigures({ "p50-rolls": 154 });
  await expect(app.answer).toContainText("102.77%");
  await app.open("utd/traits?want=astral&pity=277");
  await expect(app.alert).toContainText("The most is 276");
  await app.button("Discard", app.panel("Draft")).click();
  await app.field("Astral: pity so far").fill("270");
  await app.expectFigures({ "chance-in-hand": "unknown", "p50-days": "unknown" });
  await app.field("Rerolls in hand").fill("100");
  await app.add("Stop at any of", "Ruler");
  await expect(app.field("Ruler: pity so far")).toHaveValue("");
  await app.expectFigures({ "p50-rolls": 7, "chance-in-hand": 1 });
  await app.field("Ruler: certain at").fill("5");
  await app.expectFigures({ "p50-rolls": 5 });
  expect(await app.stored(UTD_KEY)).toContain(
    '"pity":{"astral":270.0},"pity_limits":{"ruler":5.0}',
  );
});

test("summons keep a pity for each rarity, and feed etherealization", async ({ app }) => {
  await app.open("utd/summons");
  await app.expectNear("mean-summons", 173.07, 2);
  await app.expectFigures({ "p90-days": "unknown" });
  await app.field("Gems a day").fill("1K");
  await app.expectFigures({ "chance-in-hand": "unknown", "p90-days": "unknown" });
  await app.field("Gems in hand").fill("4500");
  await app.field("Pity so far").fill("399");
  await app.field("Rarity").selectOption("Secret");
  await app.expectFigures({ "mean-summons": 16000, "p50-days": 495 });
  await app.follow("Etherealization");
  await app.field("Now").selectOption("E5");
  await expect(app.answer).toContainText("enter its share");
  await app.expectFigures({ "missing-copies": 1, "p90-summons": "unknown" });
  await app.field("Its share of that rarity, %").fill("100");
  await app.expectFigures({ "missing-copies": 1, "p90-summons": 1 });
  await app.field("Name of the unit above").fill("Spade");
  await app.button("Put on the list").click();
  await app.field("Rarity").selectOption("Secret");
  await app.field("Name of the unit above").fill("Jinoo");
  await app.button("Put on the list").click();
  await app.expectFigures({ "missing-copies": 7 });
  await app.expectFigures({ "list-summons": "unknown" });
  await app.button("Open Jinoo").click();
  await app.field("Its share of that rarity, %").fill("100");
  await app.expectNear("list-summons", 112001);
  await app.button("Move Jinoo up").click();
  await expect(app.panel("The whole list")).toContainText("Chase Jinoo next");
  await app.open("utd/ethereal?to=7");
  await expect(app.alert).toContainText("Only a Secret");
});

test("the simulator repeats a seed, and says how it treats the rates", async ({ app, page }) => {
  await app.open("utd/simulator?seed=7");
  await expect(app.answer).toContainText("share the 76.86% that is left");
  await app.button("Roll once").click();
  await expect(page.locator(".latest")).toHaveText("1: Lightspeed");
  await app.button("Until Astral").click();
  await app.expectFigures({ astral: 1 });
  await app.button("Summons").click();
  await app.field("Pity so far").fill("395");
  await app.button("Summon 10").click();
  await expect(page.locator(".latest")).toContainText("5: Mythic, by pity");
  expect(await app.stored(UTD_KEY)).toBeNull();
});

test("evolution and farms ask for what is unknown, and then plan", async ({ app }) => {
  await app.open("utd/evolution?takedowns=3000");
  await app.expectFigures({ "special-runs": 10, "p50-seconds": "unknown" });
  await app.field("Takedowns a run").fill("400");
  await app.field("Minutes a story run").fill("5");
  await app.field("Minutes a legend stage").fill("10");
  await app.expectFigures({ "takedown-runs": 8, "p50-seconds": (8 * 5 + 7 * 10) * 60 });
  await app.field("Special items").fill("1");
  await app.field("Universal Fragments").fill("0");
  await expect(app.answer.locator(".answer")).toContainText(
    "Enter the Burning Fragments, Ocean Fragments and Spade Donuts",
  );
  for (const name of ["Burning Fragments", "Ocean Fragments", "Spade Donuts"])
    await app.field(name).fill("0");
  await expect(app.answer.locator(".answer")).toContainText("Evolving typically takes");
  await app.open("utd/economy?fortunate=yes&ethereal=6");
  await app.expectNear("income", 23040);
  await app.expectFigures({ "final-gold": "unknown" });
  await app.open("utd/economy?cost-0=100&income-0=50&waves=10&gold=100&gold-a-wave=10");
  await app.field("Upgrade 1: cost").fill("120");
  await app.field("Upgrade 1: income").fill("90");
  await app.expectFigures({ "final-gold": 800, "payback-wave": 4 });
});

test("a bare pity stays with the traits that the link wanted", async ({ app, page }) => {
  await app.open("utd/traits?want=astral&pity=270");
  await app.add("Stop at any of", "Ruler");
  await page.reload();
  await expect(app.field("Astral: pity so far")).toHaveValue("270");
  await expect(app.field("Ruler: pity so far")).toHaveValue("");
});

test("a number that depends on a choice is not carried over to another", async ({ app, page }) => {
  for (const [address, choice, [first, second], fact] of [
    ["utd/bosses", "Other players", ["2", "3"], "Its health, times solo"],
    ["utd/economy", "Ethereal level", ["3", "4"], "Its income bonus, %"],
  ]) {
    await app.open(address);
    await app.field(choice).fill(first);
    await app.field(fact).fill("30");
    await app.field(choice).fill(second);
    await expect(app.field(fact)).toHaveValue("");
    await page.reload();
    await app.field(choice).fill(first);
    await expect(app.field(fact)).toHaveValue("30");
  }
});
