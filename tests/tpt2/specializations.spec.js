import { expect, test } from "../support/app.js";

test("the ring's plan is an example until the launch size is entered", async ({ app }) => {
  await app.open("tpt2/dyson");
  await expect(app.answer).toContainText("Enter your budget for a plan");
  await app.expectFigures({ cost: 0 });
  await app.expectNear("seconds", 360000);
  const typed = { Nanites: "20", "Rocket Cargo": "11", "Your budget": "2.5e21" };
  for (const [label, text] of Object.entries(typed)) await app.field(label).fill(text);
  await expect(app.answer).toContainText("An example");
  await app.field("Drones a launch, before Rocket Cargo").fill("1");
  await expect(app.answer).not.toContainText("example");
  await app.expectFigures({ builds: 5, launches: 1, drones: 5 * 2 ** 20 });
  await expect(app.panel("With another budget")).not.toContainText("example");
  await app.open("tpt2/dyson?budget=0&drones=5M&energy=1M");
  await app.expectNear("seconds", 600);
  await app.expectFigures({ power: 10000, "milestone-seconds": 100 });
  await expect(app.field("Nanites")).toHaveValue("20");
  await app.open("tpt2/dyson?drones=1Qa&on-ground=1");
  await expect(app.alert).toContainText("1Qa drones in all");
});

test("the best batch follows the check-ins, and its pace reaches the odds", async ({ app }) => {
  await app.open("tpt2/asteroids?distance=50&check-in=480");
  await expect(app.answer).toContainText("An example: Drill");
  await app.field("Drill power, %").fill("1000");
  await expect(app.answer).not.toContainText("example");
  await app.expectFigures({ "best-tiles": 10, "tiles-a-day": 30, "cost-a-day": "unknown" });
  await app.field("Minutes between check-ins").fill("0");
  await app.field("Mine boost").fill("2");
  await app.field("Price of a tile").fill("1K");
  await app.expectFigures({ "best-tiles": 2, "drill-seconds": 450, "cost-a-day": 384000 });
  await app.button("Use this pace for the asteroids' modules").click();
  await expect(app.field("Seconds a tile")).toHaveValue("225");
});

test("each military tier has its own rewards and scan price", async ({ app }) => {
  await app.open("tpt2/asteroids?military-tier=6&scan-minutes=10&scan-prices=6:5T");
  await app.expectFigures({ "fast-scan-seconds": 60, "scan-price": 5e12 });
  await app.field("Military tier").fill("11");
  await expect(app.page.getByRole("main")).toContainText("tier 11: Gem Producer");
  await expect(app.field("Price of a scan")).toHaveValue("");
  await expect(app.page.getByRole("row", { name: "Tier 6 items" })).toContainText("5T");
});

test("software shortens an endless climb, and the late game waits to be asked for", async ({
  app,
}) => {
  await app.open("tpt2/endless");
  await expect(app.answer).toContainText(
    "An example, with a record of wave 10,000 and Critical Wavejump",
  );
  await app.field("Your record").fill("100B");
  await app.expectFigures({ "mean-changes": 1e11 - 1 });
  await app.field("Critical Wavejump").check();
  await expect(app.page).toHaveURL(/endless$/);
  await expect(app.answer).not.toContainText("example");
  await app.expectNear("mean-changes", 2000);
  await app.field("Wave Instability").check();
  await app.expectNear("mean-changes", 200);
  await expect(app.page.getByRole("row", { name: /^Critical Wavejump/ })).toContainText(/200$/);
  await expect(app.page.getByRole("main")).not.toContainText(/Era Burst|infinit|mimic/i);
  await app.button("Show eras").click();
  await app.field("Era multiplier").fill("6400");
  await app.expectFigures({ "divisor-needed": 5, "divisor-xp": 600000 });
  await app.button("Show infinities").click();
  await app.field("Modules to lock").fill("2");
  await app.expectFigures({ "locks-xp": 1001000 });
});

test("a link with a record and no software still means Critical Wavejump", async ({ app }) => {
  await app.open("tpt2/endless?record=100B");
  await app.expectNear("mean-changes", 2000);
});
