// A unit is edited where it is stored, and an example becomes the player's once.
import { expect, fixture, test, UTD_KEY } from "../support/app.js";

const TOP = "top:biju:damage:15:1";

const account = async (app) => JSON.parse(await app.stored(UTD_KEY))?.data;
const units = async (app) => (await account(app))?.units ?? [];
const names = async (app) => (await units(app)).map((unit) => unit.name);
const figure = async (app, name) => Number(await app.figure(name).getAttribute("value"));

async function addRelic(app) {
  await app.open("utd/relics");
  await app.button("Add the relic").click();
}

for (const [kind, isSaved] of [
  ["a saved unit", true],
  ["an example", false],
]) {
  test(`Equip keeps the newest trait of ${kind}, and makes no duplicate`, async ({ app, page }) => {
    await addRelic(app);
    await app.open("utd/unit?unit=kriatu");
    if (isSaved) await app.field("Trait").selectOption("agile");
    await page.getByRole("link", { name: "Find its best relics" }).click();
    await expect(app.button("Equip Kriatu")).toBeVisible();
    await page.goBack();
    await app.field("Trait").selectOption("eternal");
    await app.follow("Relics");
    await app.button("Equip Kriatu").click();
    expect(await units(app)).toMatchObject([{ name: "Kriatu", traits: ["eternal"] }]);
    expect((await account(app)).relics).toMatchObject([{ worn_by: "Kriatu" }]);
    await app.open("utd/unit?unit=kriatu");
    await app.field("Level").fill("60");
    expect(await units(app)).toMatchObject([{ traits: ["eternal"], numbers: { level: 60 } }]);
  });
}

test("looking stores nothing, and a first edit is one step to undo", async ({ app, page }) => {
  await app.open("utd/unit?unit=spade&upgrade=2");
  await app.pick("Unit", "Admiral");
  await app.field("Upgrade").selectOption("3");
  await expect(app.answer).toContainText("This is an example");
  const [range, dps] = [await app.field("Range").inputValue(), await figure(app, "dps")];
  await app.field("Damage").fill("lots");
  expect(await app.stored(UTD_KEY)).toBeNull();
  await app.field("Damage").selectText();
  await app.field("Damage").pressSequentially("1234");
  await expect(app.field("Damage")).toBeFocused();
  await expect(app.field("Upgrade")).toHaveValue("");
  expect(await units(app)).toMatchObject([
    { name: "Admiral", numbers: { damage: 1234, range: Number(range) } },
  ]);
  await app.button("Undo").click();
  expect(await names(app)).toEqual([]);
  await app.expectNear("dps", dps);
  await app.button("Redo").click();
  await page.reload();
  await expect(app.field("Damage")).toHaveValue("1,234");
  await expect(app.panel("Draft")).toHaveCount(0);
  for (const damage of ["10", "20"]) {
    await app.pick("Unit", "Enter your own");
    await app.field("Damage").pressSequentially(damage);
    await app.field("SPA, seconds").fill("2");
    await app.field("Range").fill("20");
    await app.expectFigures({ dps: damage / 2 });
  }
  expect(await names(app)).toEqual(["Admiral", "My unit", "My unit 2"]);
});

test("a released address gives its figures in a draft, beside the player's own unit", async ({
  app,
  page,
}) => {
  const query = `unit=spade&upgrade=2&traits=ruler&relics=${TOP}`;
  await app.open(`utd/unit?unit=spade&upgrade=2&traits=ruler`);
  const bare = await figure(app, "dps");
  await app.open(`utd/unit?unit=spade&upgrade=2&profile=none`);
  const plain = await figure(app, "dps");
  await app.button("Discard", app.panel("Draft")).click();
  expect(await app.stored(UTD_KEY)).toBeNull();
  await app.field("Damage").fill("5");
  const own = await app.stored(UTD_KEY);
  for (const [address, name, dps] of [
    [`unit?${query}`, "dps", bare * 1.7],
    [`unit?${query}&profile=none`, "dps", bare * 1.7],
    [`relics?${query}`, "worn-dps", bare * 1.7],
    ["unit?unit=spade&upgrade=2", "dps", plain],
    ["unit?unit=new&damage=500&spa=5&range=20", "dps", 100],
  ]) {
    await app.open(`utd/${address}`);
    await app.expectNear(name, dps);
    await page.reload();
    await app.expectNear(name, dps);
    await expect(app.panel("Draft")).toBeVisible();
  }
  await app.field("Damage").fill("1000");
  await app.follow("Team");
  await app.follow("Unit builder");
  await app.expectFigures({ dps: 200 });
  await app.button("Discard", app.panel("Draft")).click();
  await app.open(`utd/unit?${query}`);
  await app.button("Discard", app.panel("Draft")).click();
  await expect(app.button("Unit")).toHaveAccessibleDescription("Spade");
  expect(await app.stored(UTD_KEY)).toBe(own);
});

test("a trait is tried in a draft, and compared with the unit as it is saved", async ({ app }) => {
  await app.startWith(fixture("saves/utd-v1.json"), "utd/unit?unit=Kriatu", UTD_KEY);
  const [own, dps] = [await app.stored(UTD_KEY), await figure(app, "dps")];
  await app.button("Try changes").click();
  await app.field("Trait").selectOption("ruler");
  await app.pick("Compare with", "Kriatu");
  await app.expectNear("versus-dps", dps);
  const tried = await figure(app, "own-dps");
  expect(tried).not.toBe(dps);
  await app.button("Share").click();
  const link = (await app.field("What was copied").inputValue()).split("#/")[1];
  await app.button("Discard", app.panel("Draft")).click();
  await app.expectNear("dps", dps);
  for (const address of [link, "utd/unit?unit=Kriatu&traits=ruler&versus=Kriatu"]) {
    await app.open(address);
    await app.expectNear("own-dps", tried);
    await app.expectNear("versus-dps", dps);
  }
  expect(await app.stored(UTD_KEY)).toBe(own);
});

test("other pages follow a unit that is renamed, copied or deleted", async ({ app, page }) => {
  await app.open("utd/unit?unit=spade");
  await app.field("Damage").fill("777");
  await page.getByRole("link", { name: "Find its best relics" }).click();
  await app.follow("Unit builder");
  await page.getByText("Rename or copy").click();
  await app.field("New name").fill("Ace");
  await app.button("Rename").click();
  await app.field("Name of a copy, which wears no relics").fill("Ace");
  await app.button("Make a copy").click();
  await expect(app.alert).toContainText("is taken");
  await app.field("Name of a copy, which wears no relics").fill("Twin");
  await app.button("Make a copy").click();
  await expect(app.button("Unit")).toHaveAccessibleDescription("Twin");
  await app.field("Damage").fill("888");
  await app.follow("Relics");
  await expect(app.button("Unit")).toHaveAccessibleDescription("Ace");
  await app.follow("Team");
  await app.button("Delete Twin").click();
  await app.follow("Unit builder");
  await expect(app.button("Unit")).toHaveAccessibleDescription("Ace");
  await expect(app.field("Damage")).toHaveValue("777");
});

async function leaveUnsaved(app, queries) {
  const settings = JSON.parse(fixture("saves/settings-v4.json"));
  settings.data.last_queries.default = queries;
  await app.startWith(JSON.stringify(settings), "", "towerwright:settings");
}

for (const [query, unit] of [
  ["?unit=spade&upgrade=2&traits=ruler", { name: "Spade", traits: ["ruler"] }],
  ["?unit=new&damage=500&spa=5&range=20", { name: "My unit", numbers: { damage: 500 } }],
]) {
  test(`${unit.name}, which 0.1.0 left unsaved on two pages, is recovered once`, async ({
    app,
  }) => {
    await leaveUnsaved(app, { "utd/unit": query, "utd/relics": query });
    expect(await units(app)).toMatchObject([unit]);
    await expect(app.panel("Waiting draft")).toHaveCount(0);
    await app.open(await app.lastAddress("utd/relics"));
    await expect(app.button("Unit")).toHaveAccessibleDescription(unit.name);
    await expect(app.panel("Draft")).toHaveCount(0);
  });
}

test("what 0.1.0 left unsaved of a saved unit waits as a draft", async ({ app }) => {
  await app.startWith(fixture("saves/utd-v1.json"), "", UTD_KEY);
  const before = await units(app);
  await leaveUnsaved(app, {
    "utd/unit": "?unit=Kriatu&traits=agile&damage-points=50",
    "utd/bosses": "?health=3M",
  });
  expect(await account(app)).toMatchObject({ units: before, readings: { "boss-health": 3e6 } });
  await app.button("Open the draft").click();
  await expect(app.field("Trait")).toHaveValue("agile");
  await app.keep();
  expect((await units(app))[1]).toMatchObject({ numbers: { "damage-points": 50 } });
});
