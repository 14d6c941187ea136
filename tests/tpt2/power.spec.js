import { expect, test, TPT2_KEY } from "../support/app.js";

test.use({ withDrawersOpen: true });

const cell = (app, name) => app.page.locator(`#plant-${name}`);
const choose = (app, name) => app.page.getByRole("radio", { name, exact: true }).check();
const layout = async (app) => JSON.parse(await app.stored(TPT2_KEY)).data.power_plant.layout;

test("a mouse draws a plant, and a drag is one step to undo", async ({ app }) => {
  await app.open("tpt2/power");
  await app.expectFigures({ power: 90, capacity: 8000, "fuel-seconds": 62.5, starved: 0 });
  await expect(app.answer).toContainText("This example plant makes");
  await app.button("Clear").click();
  await choose(app, "Gas Turbine");
  await cell(app, "A1").dragTo(cell(app, "E1"));
  await expect(app.answer).toContainText("5 Gas Turbines (A1, B1, C1, D1 and E1): starved of gas");
  await choose(app, "Fluid Pipe");
  await cell(app, "A2").dragTo(cell(app, "E2"));
  await choose(app, "Gas Tank");
  await cell(app, "F2").click();
  await app.expectFigures({ power: 500, "fuel-seconds": 16 });
  expect(await layout(app)).toBe("GGGGG/pppppg");
  await cell(app, "A1").click({ button: "right" });
  await app.expectFigures({ power: 400 });
  for (let step = 0; step < 3; step++) await app.page.keyboard.press("Control+z");
  expect(await layout(app)).toBe("GGGGG");
  await app.page.reload();
  await app.expectFigures({ starved: 5 });
});

test("the keyboard edits from one tab stop, under the grid's rules", async ({ app }) => {
  await app.open("tpt2/power?layout=&plant-tier=3");
  await app.page.getByRole("radio", { name: "Steam Turbine" }).focus();
  const type = async (...keys) => {
    for (const key of keys) await app.page.keyboard.press(key);
  };
  await type("Tab", "g", "End", "G");
  await app.expectFigures({ power: 0 });
  await app.field("Quantum Grid").check();
  await app.expectFigures({ power: 100 });
  await app.page.getByRole("grid").focus();
  await type("ArrowDown", "T");
  await expect(app.alert).toContainText("needs a Power Plant of tier 6");
  await type("d");
  await expect(app.alert).toContainText("unknown until you enter");
  await app.field("Dyson sphere's power output").fill("10K");
  await app.expectFigures({ power: 110 });
  await app.page.getByRole("grid").focus();
  await type("ArrowDown", "ArrowLeft", "d");
  await expect(app.alert).toContainText("S2 and R3 would touch");
  await type("s");
  await app.expectFigures({ power: 111 });
  await app.field("Rain").check();
  await app.expectFigures({ power: 110 });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a tap places, and an unknown price can be entered", async ({ app }) => {
    await app.open("tpt2/power?layout=wwW");
    await cell(app, "S13").tap();
    await expect(cell(app, "S13")).toHaveAccessibleName("S13: Steam Turbine, starved of steam");
    expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await app.field("First Water Turbine").fill("1K");
    await expect(app.panel("What it costs")).toContainText("1 price missing");
    await app.expectFigures({ cost: "unknown", refund: "unknown" });
    await app.field("First Steam Turbine").fill("100");
    await app.expectFigures({ cost: 1163, refund: 1163 });
  });
});

test("the search keeps to the counts, and its layout goes on the grid", async ({ app }) => {
  await app.open("tpt2/power?plant-tier=2&most-of-each=8&most=steam-turbine:0");
  await app.expectFigures({ "power-bound": 800 });
  await app.button("Solve").click();
  await expect(app.page.locator("[aria-busy=true]")).toHaveCount(0);
  await app.expectFigures({ "best-power": 800, "share-of-bound": 1 });
  await app.button("Put it on the grid").click();
  await app.expectFigures({ power: 800, capacity: 8000, "seconds-to-full": 1 });
  await app.field("Batteries to place").fill("9");
  await expect(app.alert).toContainText("only 8");
  await expect(app.figure("best-power")).toHaveCount(0);
  await app.field("Batteries to place").fill("3");
  await expect(app.button("Solve")).toBeVisible();
  await expect(app.figure("best-power")).toHaveCount(0);
});

test("a link's layout leaves the player's alone, and a refusal goes with Undo", async ({ app }) => {
  await app.open("tpt2/power");
  await app.field("Power Plant tier").fill("1");
  await app.button("Clear").click();
  await app.page.getByRole("grid").press("w");
  await app.page.getByRole("grid").press("T");
  await expect(app.alert).toContainText("needs a Power Plant of tier 6");
  await app.button("Undo").first().click();
  await expect(app.alert).toHaveCount(0);
  await app.page.getByRole("grid").press("t");
  await app.open("tpt2/power?layout=wwp");
  await app.page.getByRole("grid").press("c");
  expect(await layout(app)).toBe("t");
  await app.button("Discard").click();
  await expect(cell(app, "A1")).toHaveAccessibleName(/Steam Turbine/);
});

test("a boost is split, and its factor is kept for the other pages", async ({ app }) => {
  await app.open("tpt2/boosts?stored=1M&buildings=4&strength=80&overfull=yes&max-power=yes");
  await app.button("50%").click();
  await app.expectFigures({ "power-each": 125000, "to-duration": 26250, "max-power-factor": 1.25 });
  await app.field("Factory boost").fill("2.5");
  await expect(app.panel("Your boost factors")).toContainText("An hour's work takes 24 min");
  await app.button("Discard").click();
  await expect(app.answer).toContainText("An example: Each of 4");
  await app.field("Factory boost").fill("2.5");
  expect(JSON.parse(await app.stored(TPT2_KEY)).data.town.boosts).toEqual({ factory: 2.5 });
});
