import { expect, fixture, test, TPT2_KEY } from "./support/app.js";

const account = async (app) => JSON.parse(await app.stored()).data;

test("a link is a draft on every page, through edits and Back, until it is discarded", async ({
  app,
  page,
}) => {
  await app.import();
  const mine = await app.profiles();
  await app.open("tower/planner?gems=999");
  await app.follow("Inventory");
  await expect(app.field("Gems")).toHaveValue("999");
  await app.field("Gems").fill("1234");
  await page.goBack();
  await expect(page).toHaveURL(/planner$/);
  await expect(app.field("Gems")).toHaveValue("1,234");
  await app.button("Undo").click();
  await expect(app.field("Gems")).toHaveValue("999");
  await expect(app.button("Undo"), "it stops short of the import").toBeDisabled();
  await app.button("Discard").click();
  await expect(app.field("Gems")).toHaveValue("4,210");
  await expect(app.panel("Draft")).toHaveCount(0);
  expect(await app.profiles()).toEqual(mine);
});

test("an untouched link survives a reload and a new question, and stores no draft", async ({
  app,
  page,
}) => {
  await app.open("tower/costs?type=cannon&shards=5000");
  await page.reload();
  await expect(app.field("Your shards")).toHaveValue("5,000");
  await app.field("Type").selectOption("Armor");
  await page.reload();
  await expect(app.field("Your shards")).toHaveValue("0");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["towerwright:settings"]);
});

test("an edited draft waits through a restart and another link, and can then be kept", async ({
  app,
  page,
}) => {
  await app.import();
  await app.open("tower/inventory");
  await app.button("Try changes").click();
  await app.field("Gems").fill("77");
  await app.open("tower/planner?tickets=9");
  await expect(app.field("Gems")).toHaveValue("4,210");
  await expect(app.panel("Waiting draft")).toContainText("trying changes on Inventory");
  await app.open("tower/inventory");
  await page.reload();
  await expect(app.panel("Draft")).toHaveCount(0);
  await app.field("Tickets").fill("5");
  await app.button("Open the draft").click();
  await expect(app.field("Gems")).toHaveValue("77");
  await app.button("Keep").click();
  await expect(page.getByRole("dialog").getByRole("row").last()).toHaveText(/Gems4,21077/);
  expect(await app.violations()).toEqual([]);
  await app.button("Keep these changes").click();
  expect(await account(app)).toMatchObject({ gems: 77, tickets: 5 });
  await app.button("Undo this").click();
  await expect(app.panel("Draft")).toBeVisible();
  expect(await account(app)).toMatchObject({ gems: 4210, tickets: 5 });
});

test("a draft covers every game", async ({ app }) => {
  await app.startFull();
  const mine = await app.profiles();
  await app.open("tower/planner?profile=none");
  await app.open("utd/traits");
  await app.field("Astral: pity so far").fill("33");
  expect(await app.profiles()).toEqual(mine);
  await app.keep();
  await app.page.reload();
  await expect(app.field("Astral: pity so far")).toHaveValue("33");
  expect((await account(app)).gems).toBe(4210);
});

test("a bad fact in a link is named, and can be ignored", async ({ app }) => {
  await app.open("tower/costs?from=1&to=20&shards=lots&shard-lab=3");
  await expect(app.alert).toContainText("lots");
  await expect(app.figure("shards")).toHaveCount(0);
  await app.button("Ignore this part of the link").click();
  await expect(app.figure("shards")).toBeVisible();
  await expect(app.field("Shard cost lab")).toHaveValue("3");
});

test("what 0.1.0 left unsaved fills blanks, and waits as a draft where it differs", async ({
  app,
  page,
}) => {
  const settings = JSON.parse(fixture("saves/settings-v4.json"));
  settings.data.last_queries.default = {
    "tower/costs": "?to=140&coins=5",
    "tpt2/power": "?layout=1G/GgG/1G1r",
    "tpt2/factory": "?stock=rubber:40",
    "tpt2/lab/fire": "?temperature=5000",
  };
  await app.startWith(fixture("saves/tower-v2.json"), "");
  await app.startWith(JSON.stringify(settings), "", "towerwright:settings");
  await page.reload();
  const tpt2 = await app.stored(TPT2_KEY);
  for (const text of ["GgG", "rubber", "5000"]) expect(tpt2).toContain(text);
  expect((await account(app)).coins).toBe(7.25e12);
  await app.button("Open the draft").click();
  await expect(page).toHaveURL(/costs\?to=140$/);
  await expect(app.panel("Waiting draft")).toHaveCount(0);
  await app.keep();
  expect((await account(app)).coins).toBe(5);
});

test("a refusal goes with the next step, and bad text with an undo", async ({ app }) => {
  await app.open("tower/inventory");
  await app.field("Gems").fill("5");
  await app.field("Tickets").fill("lots");
  await app.field("Gems").fill("6");
  await expect(app.alert).toContainText("lots");
  await app.button("Undo").click();
  await expect(app.alert).toHaveCount(0);
  await expect(app.field("Tickets")).toHaveValue("0");
  await expect(app.field("Gems")).toHaveValue("5");
});

test("what the player types over a link's balance is kept by default", async ({ app }) => {
  await app.open("tower/planner?goal=mh:mythic&gems=100&tickets=9");
  await app.field("Gems").fill("2500");
  await app.keep();
  expect(JSON.parse(await app.stored()).data).toMatchObject({ gems: 2500, tickets: 0 });
});

test("fast-forwarding figures that were read off the game happens in a draft", async ({ app }) => {
  await app.open("tpt2/lab/fire?view=model");
  await app.unfold();
  await app.field("Green resources").fill("5000");
  const typed = await app.profiles();
  await app.button("+30 days").click();
  await expect(app.panel("Draft")).toBeVisible();
  await expect(app.field("Green resources")).not.toHaveValue("5,000");
  expect(await app.profiles()).toEqual(typed);
});

test("an undo in another game says which", async ({ app, page }) => {
  await app.open("tower/inventory");
  await app.field("Gems").fill("1234");
  await app.open("utd/unit");
  await app.button("Undo").click();
  await expect(page.getByText("Undone: Changed Gems, in The Tower")).toBeVisible();
});
