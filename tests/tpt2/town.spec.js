import { App, expect, test, TPT2_KEY } from "../support/app.js";

test("a tier or a skill is entered once, and applies on every page", async ({ app }) => {
  await app.open("tpt2/blueprints");
  await app.expectFigures({ capacity: 51 });
  await app.field("Workshop tier").fill("2");
  await app.follow("Tiers and skills");
  await app.field("Workshop tier").fill("5");
  await app.field("Construction Firm tier").fill("4");
  for (const skill of ["Engineering", "Analysis", "Cheap Materials", "Efficiency", "Forces"])
    await app.field(skill).check();
  await app.expectFigures({ skills: 5, rate: 40, converted: 25000 });
  await app.field("Shipment bonus, ×").fill("49");
  await app.expectFigures({ "with-skill": 7 });
  await app.field("Skill").selectOption("Advanced Drill");
  await app.expectFigures({ "with-skill": "unknown" });
  await app.field("Mine tier").fill("5");
  await app.expectFigures({ "with-skill": 150 });
  await app.button("Work out Power Prism").click();
  await app.field("Fire").fill("3");
  await expect(app.panel("What a skill is worth")).toContainText("It lacks Water");
  await app.follow("Blueprints");
  await app.expectFigures({ capacity: 23 });
  await app.follow("Construction");
  await app.expectFigures({ cost: 135000, "town-resources": 5400000 });
  await app.follow("Your progress");
  await app.expectFigures({ bonus: 2 });
  await app.follow("Laboratory");
  await expect(app.field("Forces")).toBeChecked();
});

test("an unknown price is not 0, and what is entered is kept and shared", async ({
  app,
  browser,
}) => {
  await app.open("tpt2/town?building=mine");
  await app.expectFigures({ rate: 120 });
  await app.field("Rate in your game").fill("80");
  await app.expectFigures({ converted: 12500 });
  await app.field("Building").selectOption("Construction Firm");
  await app.field("Rate in your game").fill("30");
  await app.field("Workshop tier").fill("6");
  await app.open("tpt2/construction");
  await expect(app.answer).toContainText("An example: Workshop 7 costs");
  await app.add("Add a building", "Workshop");
  await app.field("To tier").fill("8");
  await app.field("Construction Firm boost").fill("2");
  await expect(app.answer).toContainText("more than 800K");
  await app.expectFigures({ cost: "unknown", seconds: "unknown", "unknown-prices": 1 });
  await app.field("Workshop 8: price").pressSequentially("2.2M");
  await app.field("Workshop 7: minutes").fill("10");
  await app.field("Workshop 8: minutes").fill("30");
  await app.field("Minutes between visits").fill("60");
  await app.page.reload();
  const figures = { cost: 3e6, "town-resources": 9e7, seconds: 4500 };
  await app.expectFigures(figures);
  expect(await app.stored(TPT2_KEY)).toContain('"workshop-8-price":2200000');
  await app.button("Share").click();
  const other = new App(await browser.newPage());
  await other.page.goto(await app.field("What was copied").inputValue());
  await other.expectFigures(figures);
});

test("keeping a stranger's link hides none of the player's figures", async ({ app }) => {
  await app.open("tpt2/construction?build=workshop:7-8&profile=none");
  await app.button("Share").click();
  const link = await app.field("What was copied").inputValue();
  await app.button("Discard").click();
  await app.field("Construction Firm tier").fill("6");
  await app.field("Cheap Materials").check();
  await app.add("Add a building", "Workshop");
  await expect(app.answer).toContainText("Counting from tier 0");
  await app.field("To tier").fill("9");
  await app.field("Workshop 8: price").fill("2M");
  await app.page.goto(link);
  await app.expectFigures({ cost: "unknown" });
  await app.keep();
  await app.expectFigures({ cost: 2e6 });
  await expect(app.field("Workshop 8: price")).toHaveValue("2M");
});

test("the firm goes first, and beacons follow the chosen formula", async ({ app }) => {
  await app.open(
    "tpt2/construction?build=workshop:4-5&construction-firm-tier=2&cheap-materials=yes",
  );
  await app.add("Add a building", "Construction Firm");
  await app.expectFigures({ cost: 80000 });
  await app.button("Put the firm first").click();
  await app.expectFigures({ cost: 72500 });
  await app.field("To tier", app.group("Workshop")).fill("3");
  await expect(app.answer.getByRole("alert")).toContainText("cannot be below");
  await app.button("Remove Workshop").click();
  await app.expectFigures({ cost: 20000 });
  await expect(app.panel("Beacons")).toContainText("need a Construction Firm of tier 6");
  await app.button("Discard").click();
  await app.open("tpt2/construction?beacon-to=4");
  await app.expectFigures({ "beacon-cost": 30e6 });
  await app.field("How its price rises").selectOption("power");
  await app.expectFigures({ "beacon-cost": 25e6 });
});

test("the headquarters prices contracts, software and servers", async ({ app }) => {
  await app.open("tpt2/headquarters?hours=2.1&renew=30&headquarters-tier=1&military-tier=8");
  await expect(app.answer).toContainText("military tier 11");
  await expect(app.panel("Contracts by time")).toContainText("2 × 1 hour and 1 × 10 minutes");
  await app.expectFigures({ "contract-cost": 8020, "server-slots": 2, specializations: 2 });
  await app.field("Bonus for each, ×").fill("2");
  await app.expectFigures({ "contract-reward": 16 });
  // Undo and Redo appear beside the longest word of any title.
  await app.page.setViewportSize({ width: 360, height: 800 });
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await app.page.setViewportSize({ width: 1280, height: 800 });
  await app.add("Software to install", "Era Swirl");
  await app.expectFigures({ "software-cost": "unknown", "software-unknown-prices": 1 });
  await app.field("Server 1: price").fill("10");
  await app.field("Server 2: price").fill("30");
  await app.expectFigures({ "hardware-cost": 40, "hardware-town-resources": 30000 });
  await app.button("Copy as text").click();
  await expect(app.field("What was copied")).toHaveValue(/Server 1 with 1 more costs 40 /);
  await app.field("You want").fill("3");
  await expect(app.alert).toContainText("room for 2 servers");
  await app.follow("Bosses");
  await app.unfold();
  await expect(app.page.getByRole("region", { name: /Cubos Jr/ })).toContainText(
    "Two bombs at once",
  );
  await app.field("Chance at the next win, %").fill("99");
  await app.expectNear("mean-wins", 1.01);
});
