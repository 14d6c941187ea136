import { expect, fixture, test } from "./support/app.js";
import { drawsFor } from "./support/draws.js";

test.use({ withDrawersOpen: true });

// The fixture holds Astral Deliverance at Legendary, Epic+ and Epic, and cannon fodder worth 96 rares.
const ANCESTRAL = "tower/planner?goal=astral-deliverance:ancestral";

test("a player imports, picks a goal and gets a date", async ({ app, page }) => {
  await page.clock.setFixedTime("2026-12-25T12:00:00Z");
  await app.import();
  await page.getByRole("link", { name: "Open Today" }).click();
  await app.follow("Plan");
  await expect(app.group("Goal 1")).toHaveCount(0);
  await app.button("Aim for Ancestral Astral Deliverance").click();
  await app.field("Rarity").selectOption("Ancestral 1★");
  await app.field("Gems").fill("5,990");
  await app.field("Tickets").fill("0");
  await expect(app.answer).toContainText(/enter your gems.*The copies typically take [\d.]+K gems/);
  await expect(app.figure("p50-days")).toHaveCount(0);
  await app.field("Gems a day").fill("0.45K");

  const { p50, p90 } = drawsFor({ copies: 5, pity: 54 });
  const [median, unlucky] = [p50, p90].map((draws) => Math.ceil((20 * draws - 5990) / 450));
  await app.expectFigures({
    "missing-copies": 5,
    "missing-rares": 48,
    "p50-draws": p50,
    "p50-gems": 20 * p50,
  });
  await expect(app.panel("The copies alone")).toContainText(
    `You typically have Ancestral 1★ Astral Deliverance in ${median} days, or ${unlucky} if unlucky.`,
  );
  const [, day, month, year] = new Date(Date.UTC(2026, 11, 25 + median)).toUTCString().split(" ");
  await expect(app.figure("p50-days")).toHaveText(`${Number(day)} ${month} ${year}`);
  await expect(app.panel("Merges").getByRole("listitem")).toContainText([
    /Legendary\+.*ready now/,
    /Mythic.*fodder in stock/,
    /Mythic\+.*48 rares short/,
    /Ancestral.*3 copies short/,
    /Ancestral 1★.*2 copies short/,
  ]);
  await app.panel("The copies alone").getByText("As a table").click();
  await expect(page.getByRole("row", { name: /\(day 200\)/ })).toContainText("%");
});

test("five stars from nothing, whatever the profile holds", async ({ app }) => {
  await app.import();
  await app.open("tower/planner?goal=om-chip:ancestral-5&profile=none");
  await app.expectFigures({
    "missing-copies": 18,
    "missing-rares": 180,
    "p50-draws": drawsFor({ copies: 18 }).p50,
  });
});

test("a first visit has no goal, and the sample is one tap away", async ({ app }) => {
  await app.open("tower/planner");
  await expect(app.answer).toContainText("Add a goal");
  await app.pick("Add a goal", "Astral Deliverance");
  await app.expectFigures({ "missing-copies": 8, "missing-rares": 180 });
  await app.button("Try a sample account").click();
  await app.expectFigures({ "missing-copies": 1 });
});

test("a link that relies on the goal that new accounts once had keeps its figures", async ({
  app,
}) => {
  for (const query of ["profile=none", "gems=100"]) {
    await app.open(`tower/planner?${query}`);
    await app.expectFigures({ "missing-copies": 8, "missing-rares": 180 });
  }
  await app.button("Discard", app.panel("Draft")).click();
  await expect(app.answer).toContainText("Add a goal");
});

test("with every copy in hand, the headline counts levels and gives the forecast's date", async ({
  app,
}) => {
  const headline = app.answer.locator(".answer");
  await app.import();
  await app.open("tower/planner?goal=ad:mythic:140");
  await expect(headline).toContainText(/Mythic Astral Deliverance.*enter your gems.* shards/);
  await app.button("Discard").click();
  await app.import(fixture("reports/v28.txt"));
  await app.open("tower/planner?goal=ad:mythic:140&shards-a-day=10");
  await app.expectFigures({ "forecast-accounts": 10000 });
  const days = await app.figure("forecast-p50-days").getAttribute("value");
  await expect(app.answer).toContainText(new RegExp(`Typically ${days} days.*waiting for shards`));
});

test("merges are applied to the inventory, and undone", async ({ app, page }) => {
  await app.import();
  await app.open(ANCESTRAL);
  await app.button("Apply: merge Legendary+ Astral Deliverance", app.panel("Merge now")).click();
  await app.button("Apply: merge Mythic Astral Deliverance", app.panel("Merges")).click();
  await expect(app.panel("Merges")).toContainText("from Mythic");
  await app.expectFigures({ "missing-copies": 3, "missing-rares": 48 });
  await app.button("Undo").click();
  await app.keep();
  await page.reload();
  await expect(app.panel("Merges")).toContainText("from Legendary+");
});

test("goals share fodder and slot levels, in their order", async ({ app }) => {
  await app.import();
  await app.open("tower/planner?goal=astral-deliverance:mythic:140");
  await app.expectFigures({ "missing-rares": 0, shards: 30100 });
  await app.pick("Add a goal", "Death Penalty");
  await app.field("Rarity", app.group("Goal 2")).selectOption("Mythic");
  await app.field("Level", app.group("Goal 2")).fill("140");
  await app.expectFigures({ "missing-copies": 2, "missing-rares": 84, shards: 30100 });
  await expect(app.panel("Levels")).toContainText("nothing more to pay");

  await app.button("Move goal 2 up").click();
  await expect(app.panel("Merges").getByRole("heading", { level: 3 })).toContainText([
    /Death Penalty/,
    /Astral/,
  ]);
  await app.expectFigures({ "missing-rares": 84 });
  await app.button("Remove goal 1").click();
  await app.button("Remove goal 1").click();
  await expect(app.answer).toContainText("Add a goal");
});

test("levels are bought as far as the balance goes", async ({ app }) => {
  await app.import();
  await app.open("tower/planner?goal=astral-deliverance:mythic:140");
  await expect(app.panel("Levels")).toContainText("18,100 shards short");
  await app.button("Apply up to 129").click();
  await app.open("tower/inventory");
  await expect(app.field("Cannon primary")).toHaveValue("129");
  await expect(app.field("Cannon shards")).toHaveValue("660");
});

test("rares are spare only once the player is done with their type", async ({ app, page }) => {
  await app.import();
  await app.open("tower/planner");
  await app.pick("Add a goal", "Astral Deliverance");
  const spare = app.panel("Safe to shatter");
  await expect(spare).toContainText("Core rares could still go into Dimension Core");
  await app.expectFigures({ "spare-shards": 7 });
  await app.field("I am done with core epics, apart from my goals").check();
  await page.reload();
  await app.expectFigures({ "spare-shards": 49 });
  await expect(spare).not.toContainText("Blitzer");
  await spare.getByText("Core:").click();
  await app.button("Shatter for 42").click();
  await app.open("tower/inventory");
  await expect(app.field("Core shards")).toHaveValue("992");
});

test("typing is stored at once, and adds nothing to the address or the history", async ({
  app,
  page,
}) => {
  await app.import();
  await app.open("tower/planner");
  await app.pick("Add a goal", "Astral Deliverance");
  const entries = await page.evaluate(() => history.length);
  await app.field("Gems").fill("1.5M");
  await expect(app.answer).toContainText("today");
  await expect(page).toHaveURL(/planner$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  expect(JSON.parse(await app.stored()).data.gems).toBe(1_500_000);
  await app.follow("Draws");
  await app.follow("Plan");
  await expect(app.field("Gems")).toHaveValue(/1\.5M|1,500,000/);
});

test("a link's facts hold on other pages, where they can be edited", async ({ app }) => {
  await app.open("tower/planner?gems=8000&tickets=4");
  await app.follow("Inventory");
  await app.field("Gems").fill("20K");
  await app.follow("Plan");
  await expect(app.field("Gems")).toHaveValue("20,000");
  await expect(app.field("Tickets")).toHaveValue("4");
});

test("goals are added and moved by keyboard", async ({ app, page }) => {
  await app.open("tower/planner?goal=ad:epic,oc:epic");
  await app.button("Add a goal").press("Enter");
  await page.getByRole("dialog").getByRole("button", { name: "Death Penalty" }).press("Enter");
  await expect(app.button("Add a goal")).toBeFocused();
  await app.button("Move goal 3 up").press("Enter");
  await page.keyboard.press("Enter");
  await expect(app.panel("Merges").getByRole("heading", { level: 3 })).toContainText([
    /Ancestral Death Penalty/,
    /Epic Astral Deliverance/,
    /Epic Om Chip/,
  ]);
});

test("the copies' own odds say where something else may take longer", async ({ app }) => {
  const copies = app.panel("The copies alone");
  await app.open(`${ANCESTRAL}&banner=featured&gems-a-day=450`);
  await expect(copies).toContainText(/have the copies for.*Fodder may take longer.*only 14 days/);
  await app.open(`${ANCESTRAL}:200&gems-a-day=450`);
  await expect(copies).toContainText(/have the copies for.*levels cost more than you hold/);
  await expect(app.answer.locator(".answer")).toContainText(
    "enter your rares, shards and coins a day",
  );
});

test("with no income the answer is never, not a number", async ({ app }) => {
  await app.open(`${ANCESTRAL}&gems-a-day=0`);
  await expect(app.answer).toContainText("out of reach at this income");
  await expect(app.figure("p50-days")).toHaveCount(0);
});

test("in the classic edition each module pays for its own levels", async ({ app }) => {
  await app.open("tower/planner?edition=classic&goal=ad:ancestral:200,dp:ancestral:200");
  await app.expectFigures({ shards: 2 * 592588 });
});

for (const [query, limit] of [
  ["pity=150", "Pity must be from 0 to 149"],
  ["goal=astral-deliverance:ancestral-5:301", "Level must be from 0 to 300"],
  ["goal=astral-deliverance:mythic:141", "stop at level 140"],
  ["goal=energy-cannon:rare", "commons cannot be merged"],
  ["goal=bounce-blitzer:mythic", "stops at Legendary+"],
  ["goal=astral-deliverence:mythic", "Did you mean Astral Deliverance?"],
  ["goal=shrink-ray:mythic&edition=classic", "not in the classic edition"],
]) {
  test(`${query} is refused with its limit`, async ({ app }) => {
    await app.open(`tower/planner?${query}`);
    await expect(app.alert).toContainText(limit);
    await expect(app.figure("missing-copies")).toHaveCount(0);
  });
}
