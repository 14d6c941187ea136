import { expect, test, TPT2_KEY } from "../support/app.js";
import { compressed, current, legacy, linesIn } from "../support/blueprints.js";

const FARM = "Farm;attack.basic;attack.fire;foundation.stone;regeneration.basic";
const PASTE = "Paste a blueprint string";

const slot = (app, name) =>
  app.panel("The blueprint").getByRole("button", { name: new RegExp(`^(\\d+ )?${name}`) });

async function exported(app) {
  await app.button("Copy the string").click();
  return linesIn(await app.field("The blueprint string").inputValue());
}

test("either format opens from the address, or pasted as a chat leaves it", async ({ app }) => {
  for (const code of [legacy(FARM), current(FARM)]) {
    await app.open(`tpt2/blueprints?code=${code}`);
    await app.expectFigures({ "module-count": 4, "not-owned": 1 });
    await app.open("tpt2/blueprints?code=" + legacy("Empty;attack.air"));
    await app.field(PASTE).fill("```\n" + code.replace(/.{20}/g, "$&\r\n") + "\n```");
    expect(await exported(app)).toEqual([FARM]);
  }
});

test("a cut-off string and a script export are refused with the cause, and lose nothing", async ({
  app,
}) => {
  await app.open(`tpt2/blueprints?code=${current(FARM)}`);
  await app.field(PASTE).fill(current(FARM).slice(0, 60));
  await expect(app.alert).toContainText("cut off");
  await app.field(PASTE).fill(compressed({ scripts: [{ name: "mine", actions: [] }] }));
  await expect(app.alert).toContainText("script");
  await app.expectFigures({ "module-count": 4 });
  await app.open(`tpt2/blueprints?code=${current(FARM).slice(0, 60)}`);
  await expect(app.alert).toContainText("cut off");
});

test("rich text stays text, and unknown ids and modules over the limit are kept", async ({
  app,
  page,
}) => {
  const line =
    "<size=48><b><img src=x>Big;attack.basic;a.later.module;attack.fire;attack.air;attack.water;attack.earth;attack.light";
  await app.open(`tpt2/blueprints?code=${legacy(line)}&workshop=1&engineering=no`);
  await app.expectFigures({ "module-count": 7, capacity: 6 });
  await expect(app.field("Name")).toHaveValue("<size=48><b><img src=x>Big");
  await expect(page.locator("main img")).toHaveCount(0);
  await expect(page.getByText("1 module over your limit of 6")).toBeVisible();
  await expect(page.getByText("We do not know a.later.module")).toBeVisible();
  expect(await exported(app)).toEqual([line]);
});

test("a blueprint is built by tap, keyboard and drag, and Undo takes back a change", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 1300 });
  await app.open(`tpt2/blueprints?code=${current("Mine;attack.basic;attack.speed")}`);
  const [search, offered] = [
    app.field("Search, and Enter adds the first"),
    app.panel("Add modules"),
  ];
  await search.fill("fire attack");
  await search.press("Enter");
  await search.fill("water attack");
  await offered.getByRole("button", { name: /^Water Attack/ }).click();
  await slot(app, "Water Attack").focus();
  await page.keyboard.press("ArrowUp");
  await expect(slot(app, "Water Attack")).toBeFocused();
  await page.keyboard.press("Home");
  await slot(app, "Basic Attack").click();
  await slot(app, "Fire Attack").click();
  expect(await exported(app)).toEqual(["Mine;attack.water;attack.speed;attack.fire;attack.basic"]);
  await slot(app, "Basic Attack").dragTo(slot(app, "Attack Speed"));
  await search.fill("air attack");
  await offered.getByRole("button", { name: /^Air Attack/ }).dragTo(slot(app, "Water Attack"));
  await slot(app, "Fire Attack").press("Delete");
  await app.field("Name").fill("Ours");
  expect(await exported(app)).toEqual(["Ours;attack.air;attack.water;attack.basic;attack.speed"]);
  await app.button("Undo").click();
  await expect(app.field("Name")).toHaveValue("Mine");
  await app.button("Undo").click();
  await app.expectFigures({ "module-count": 5 });
  await app.button("Redo").click();
  await app.button("Remove Air Attack").dblclick();
  await app.expectFigures({ "module-count": 3 });
});

test("contracts say what they lack, and the fewest changes meet the chosen ones", async ({
  app,
}) => {
  await app.open(`tpt2/blueprints?code=${current(FARM)}`);
  const contracts = app.panel("Contracts");
  await expect(contracts).toContainText("Needs 4 more active modules");
  await expect(app.panel("Elements covered")).toContainText("Fire: 1");
  await expect(app.panel("Not yet owned")).toContainText("Drops in Forest");
  await app.field("Glass Cannon").check();
  await app.field("Activist").check();
  await app.expectFigures({ changes: 5 });
  await app.field("Add only modules that I own").check();
  await expect(app.alert).toContainText("active");
  await app.field("Add only modules that I own").uncheck();
  await contracts
    .getByRole("button", { name: /^Not this one/ })
    .first()
    .click();
  await app.button("Make the changes").click();
  await app.expectFigures({ changes: 0, "module-count": 7 });
  await expect(contracts.getByRole("listitem").filter({ hasText: "Activist" })).toContainText(
    "met",
  );
});

test("several in one string are kept, compared, priced and deleted", async ({ app, page }) => {
  const lines = [FARM, "Wall;foundation.stone;attack.basic;foundation.steel"];
  await app.open(`tpt2/blueprints?code=${current(...lines)}`);
  await app.button("Open Wall").click();
  await app.expectFigures({ "module-count": 3 });
  await app.keep();
  await app.button("Compare with Farm").click();
  await expect(app.panel("Comparison")).toContainText("They share 2 modules, in another order.");
  await app.button("Copy all as one string").click();
  expect(linesIn(await app.field("The string of all blueprints").inputValue())).toEqual(lines);
  await app.button("Delete Farm").click();
  await page.getByRole("link", { name: "Price it" }).click();
  await app.expectFigures({ cost: 3 * 5050 });
  expect(JSON.parse(await app.stored(TPT2_KEY)).data.blueprints).toHaveLength(1);
});

test("Your data takes a string as a file", async ({ app, page }) => {
  await app.open("data");
  await app.offer(`\ufeff${legacy(FARM)}\r\n`, "blueprint.txt");
  await app.button("Apply import").click();
  await page.getByRole("link", { name: "Open Blueprints" }).click();
  await expect(app.field("Name")).toHaveValue("Farm");
});

const saved = async (app) =>
  JSON.parse(await app.stored(TPT2_KEY)).data.blueprints.map(({ name, ids }) =>
    [name, ...ids].join(";"),
  );

test("the blueprint being edited holds on other pages and after a restart", async ({
  app,
  page,
}) => {
  await app.open("tpt2/blueprints");
  await app.field(PASTE).fill(current(FARM));
  await app.button("Duplicate").click();
  await app.field("Name").fill("Farm");
  await expect(app.alert).toContainText("Another of your blueprints has that name");
  await app.field("Name").fill("Lean");
  await page.getByRole("link", { name: "Price it" }).click();
  await app.expectFigures({ cost: 4 * 5050 });
  await app.follow("Blueprints");
  await app.button("Remove Fire Attack").click();
  await app.follow("Upgrade costs");
  await page.reload();
  await app.expectFigures({ cost: 3 * 5050 });
  await app.field("Blueprint").selectOption("Farm");
  await app.follow("Blueprints");
  await expect(app.field("Name")).toHaveValue("Farm");
  expect(await saved(app)).toEqual([FARM, "Lean;attack.basic;foundation.stone;regeneration.basic"]);
  await expect(app.panel("Draft")).toHaveCount(0);
});

test("neither a link nor a paste replaces a blueprint of the same name", async ({ app }) => {
  await app.open("tpt2/blueprints");
  await app.field(PASTE).fill(current(FARM));
  await app.open(`tpt2/blueprints?code=${current("Farm;attack.air")}&profile=none`);
  await app.button("I own it: Air Attack").click();
  await app.button("Remove Air Attack").click();
  await app.button("Undo").first().click();
  expect(await saved(app)).toEqual([FARM]);
  await app.keep();
  await app.field(PASTE).fill(current("Farm;attack.water"));
  expect(await saved(app)).toEqual([FARM, "Farm 2;attack.air", "Farm 3;attack.water"]);
  await app.button("Undo").first().click();
  await expect(app.field("Name")).toHaveValue("Farm 2");
});

test("a string's warnings and refusals go when their cause does", async ({ app, page }) => {
  const cut = page.getByText("seems to be cut off");
  await app.open(`tpt2/blueprints?code=${legacy("Cut;attack.basic;attack.fi")}&pick=3`);
  await expect(cut).toBeVisible();
  await expect(page.getByText("no blueprint number 3")).toBeVisible();
  await app.field(PASTE).fill(current(FARM));
  await expect(cut).toHaveCount(0);
  await app.field(PASTE).fill(legacy("Short;attack.fi"));
  await expect(cut).toBeVisible();
  await app.field(PASTE).fill(current(FARM).slice(0, 60));
  await expect(app.alert).toContainText("cut off");
  await app.button("Undo").first().click();
  await expect(app.alert.or(cut)).toHaveCount(0);
});
