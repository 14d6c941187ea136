// Real tabs on one storage: editing at the same moment, and closing.
import { App, expect, test } from "./support/app.js";
import { largeSave } from "./support/large-save.js";

const account = async (app) => JSON.parse(await app.stored()).data;

async function openTabs(app, context, address) {
  const tabs = [app, new App(await context.newPage())];
  for (const tab of tabs) await tab.open(address);
  return tabs;
}

/** Runs in the page: 100 edits from a given moment, a few milliseconds apart. */
async function editOften({ start, name, first }) {
  const named = (tag) =>
    [...document.querySelectorAll(tag)].find((one) => one.textContent === name);
  const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
  await sleep(start - Date.now());
  for (let count = 1; count <= 100; count++) {
    const field = named("label")?.control;
    if (field) {
      field.value = String(first + count);
      field.dispatchEvent(new Event("input", { bubbles: true }));
    } else named("button").click();
    await sleep(count % 7);
  }
}

function editAtOnce(tabs, names) {
  const start = Date.now() + 500;
  const edit = (tab, at) =>
    tab.page.evaluate(editOften, { start, name: names[at], first: 1000 * at });
  return Promise.all(tabs.map(edit));
}

async function expectNoTrouble(tabs) {
  for (const tab of tabs) {
    await expect(tab.alert).toHaveCount(0);
    await expect(tab.page.locator(".standing")).toHaveText("Profile saved");
    expect(tab.errors).toEqual([]);
  }
}

test("two tabs that add to one list at the same moment lose none of 200 edits", async ({
  app,
  context,
}) => {
  // Otherwise the 150th draw would have to be an epic.
  await app.open("tower/luck?rules=epic-pity:500");
  await app.keepAll();
  const tabs = await openTabs(app, context, "tower/luck");
  await editAtOnce(tabs, ["Rare", "Rare"]);
  for (const tab of tabs) await tab.expectFigures({ "logged-draws": 200 });
  const { entries } = (await account(app)).draw_log;
  expect(entries.reduce((sum, [, draws]) => sum + draws, 0)).toBe(200);
  await expectNoTrouble(tabs);
});

test("two tabs that type at the same moment never put back each other's field", async ({
  app,
  context,
}) => {
  const tabs = await openTabs(app, context, "tower/inventory");
  // A third page sees every text that is stored, in order.
  const watcher = await context.newPage();
  await watcher.goto("./icon.svg");
  await watcher.evaluate(() => {
    window.seen = [];
    addEventListener("storage", ({ key, newValue }) => {
      if (key.endsWith(":tower")) window.seen.push(JSON.parse(newValue).data);
    });
  });
  await editAtOnce(tabs, ["Gems", "Stones"]);
  await expect
    .poll(() => watcher.evaluate("seen.at(-1)"))
    .toMatchObject({ gems: 100, stones: 1100 });
  const seen = await watcher.evaluate("seen");
  for (const name of ["gems", "stones"]) {
    const values = seen.map((data) => data[name]);
    expect(values, name).toEqual(values.toSorted((a, b) => a - b));
  }
  const writers = seen.slice(1).map((data, at) => data.gems > seen[at].gems);
  expect(
    writers.filter((isFirst, at) => isFirst !== writers[at + 1]).length,
    "they took turns",
  ).toBeGreaterThan(4);
  await expect(tabs[0].field("Stones")).toHaveValue(/^1,?100$/);
  await expect(tabs[1].field("Gems")).toHaveValue("100");
  await expectNoTrouble(tabs);
});

/** Takes the turn from the tabs and never answers them, as a frozen tab would. */
async function freezeTurns(context) {
  const page = await context.newPage();
  await page.goto("./icon.svg");
  await page.evaluate(
    () =>
      new Promise((held) => {
        navigator.locks.request("towerwright:turn", () => new Promise(() => held()));
        new BroadcastChannel("towerwright:turn").postMessage("wanted");
      }),
  );
  return new App(page);
}

test("an edit that waits for its turn is not called unsaved, and a frozen tab loses the turn", async ({
  app,
  page,
  context,
}) => {
  await app.open("tower/inventory");
  await freezeTurns(context);
  await app.field("Gems").fill("7");
  expect(await app.stored()).toBe(null);
  await expectNoTrouble([app]);
  expect(
    await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true }))),
  ).toBe(true);
  await expect.poll(() => app.stored()).toContain('"gems":7');
});

test("an edit that waits for its turn is stored after a panic", async ({ app, page, context }) => {
  await app.open("tower/inventory");
  await freezeTurns(context);
  await app.field("Gems").fill("7");
  await page.evaluate(() => dispatchEvent(new Event("towerwright:panic")));
  expect((await account(app)).gems).toBe(7);
});

for (const [when, before] of [
  ["alone", () => {}],
  ["in a draft", (app) => app.open("tower/costs?coins=5").then(() => app.follow("Inventory"))],
  ["while another has the turn", (app, context) => freezeTurns(context)],
]) {
  test(`with a very large account, a tab that closes straight after a keystroke loses nothing: ${when}`, async ({
    app,
    page,
    context,
  }) => {
    test.slow();
    await app.startWith(largeSave(), "tower/inventory");
    await before(app, context);
    await app.field("Stones").selectText();
    await page.keyboard.type("4321");
    await page.close();

    const reopened = new App(await context.newPage());
    await reopened.open("tower/inventory");
    if (when === "in a draft") {
      await reopened.button("Open the draft").click();
      await expect(reopened.page).toHaveURL(/costs/);
      await reopened.follow("Inventory");
    }
    await expect(reopened.field("Stones")).toHaveValue(/^4,?321$/);
    expect((await account(reopened)).modules).toHaveLength(3500);
  });
}
