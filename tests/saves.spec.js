import { ACCOUNT_KEY, App, expect, fixture, test } from "./support/app.js";

// Frozen: a new format version gets a new fixture, and this one must keep opening.
const VERSION_1 = fixture("saves/tower-v1.json");

test("a version 1 account opens whole", async ({ app }) => {
  await app.startWith(VERSION_1, "tower/planner");
  await app.expectFigures({ "missing-copies": 4, "missing-rares": 120, shards: 30100 });
  await app.open("tower/inventory");
  await app.field("Stones").fill("89");
  const { data } = JSON.parse(VERSION_1);
  expect(JSON.parse(await app.stored()).data).toMatchObject({ ...data, stones: 89 });
});

test("version 1 settings open whole", async ({ app, page }) => {
  await app.startWith(fixture("saves/settings-v1.json"), "", "towerwright:settings");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await app.follow("Draws");
  await app.expectFigures({ "p50-draws": 5113 });
});

for (const [kind, text, message] of [
  ["cut-off", VERSION_1.slice(0, 500), "could not be read"],
  ["empty", "", "could not be read"],
  ["incomplete", '{"version":1,"data":{"gems":5}}', "could not be read"],
  ["out-of-range", VERSION_1.replace(/"pity": ?54/, '"pity":999'), "from 0 to 149"],
  ["newer", '{"version":99,"accounts":[]}', "newer version"],
]) {
  test(`a ${kind} save is never overwritten`, async ({ app, page }) => {
    await app.startWith(text, "tower/inventory");
    await expect(app.alert).toContainText(message);
    await app.field("Gems").fill("77");
    await app.import();
    await app.open("tower/planner");
    await app.expectFigures({ "missing-copies": 3 });
    await expect(page.getByText("Not saved", { exact: true })).toBeVisible();
    expect(await app.stored()).toBe(text);
    expect(await app.download(app.button("Download the save"))).toBe(text);
  });
}

test("a damaged save can be set aside, untouched", async ({ app, page }) => {
  await app.startWith("{damaged", "data");
  await app.button("Set it aside and start afresh").click();
  await app.import();
  await page.reload();
  expect(await app.download(app.button("Download"))).toBe("{damaged");
  expect(JSON.parse(await app.stored()).data.gems).toBe(4210);
});

test("a newer save that appears while the app is open is not overwritten", async ({
  app,
  page,
}) => {
  await app.import();
  await app.open("tower/inventory");
  await page.evaluate((key) => localStorage.setItem(key, '{"version":99}'), ACCOUNT_KEY);
  await app.field("Gems").fill("77");
  await expect(app.alert).toContainText("newer version");
  expect(await app.stored()).toBe('{"version":99}');
});

test("two tabs see each other's edits, and undo never discards the other's", async ({
  app,
  context,
}) => {
  const other = new App(await context.newPage());
  await app.open("tower/inventory");
  await other.open("tower/inventory");
  await app.field("Gems").fill("111");
  await expect(other.field("Gems")).toHaveValue("111");
  await other.field("Stones").fill("222");
  await expect(app.field("Stones")).toHaveValue("222");
  await expect(app.button("Undo")).toHaveCount(0);
  expect(JSON.parse(await app.stored()).data).toMatchObject({ gems: 111, stones: 222 });
});

for (const [fault, sabotage] of [
  [
    "blocks storage",
    () =>
      Object.defineProperty(window, "localStorage", {
        get: () => {
          throw new DOMException("", "SecurityError");
        },
      }),
  ],
  [
    "storage is full",
    () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    },
  ],
]) {
  test(`the app works, and says so, when the browser ${fault}`, async ({ app, page }) => {
    await page.addInitScript(sabotage);
    await app.import();
    await expect(app.alert).toContainText(fault);
    await app.open("tower/planner");
    await app.expectFigures({ "missing-copies": 3 });
    expect(JSON.parse(await app.download(app.button("Download the save"))).data.gems).toBe(4210);
  });
}
