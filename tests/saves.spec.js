import { ACCOUNT_KEY, App, expect, fixture, test } from "./support/app.js";
import { drawsFor } from "./support/draws.js";
import { fillStorage } from "./support/storage.js";

// Frozen: a new format version gets a new fixture, and each of these must keep opening.
const ACCOUNTS = [1, 2, 3].map((version) => fixture(`saves/tower-v${version}.json`));
const LATEST = ACCOUNTS.at(-1);

const kept = (app) =>
  app.page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, text]) => (key.includes(":kept:") ? [text] : [])),
  );

for (const [at, text] of ACCOUNTS.entries()) {
  test(`a version ${at + 1} account opens whole, and an older text is kept`, async ({
    app,
    page,
  }) => {
    await app.startWith(text, "tower/planner");
    await app.expectFigures({ "missing-copies": 4, "missing-rares": 120, shards: 30100 });
    expect(await app.stored()).toBe(text);
    await app.open("tower/inventory");
    await app.field("Stones").fill("89");
    const stored = JSON.parse(await app.stored());
    // The store's own tests check how a run's date and kind are rewritten.
    const { runs, ...rest } = JSON.parse(text).data;
    const amounts = runs.map(({ tier, wave, seconds, coins, finds }) => ({
      tier,
      wave,
      seconds,
      coins,
      finds,
    }));
    expect(stored).toMatchObject({
      version: ACCOUNTS.length,
      data: { ...rest, runs: amounts, stones: 89 },
    });
    await page.reload();
    await expect(app.field("Stones")).toHaveValue("89");
    expect(await kept(app)).toEqual(text === LATEST ? [] : [text]);
    await expect(app.alert).toHaveCount(0);
  });
}

for (const version of [1, 2, 3, 4]) {
  test(`version ${version} settings open whole`, async ({ app, page }) => {
    await app.startWith(fixture(`saves/settings-v${version}.json`), "", "towerwright:settings");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
    await app.follow("Draws");
    await app.expectFigures({ "p50-draws": drawsFor({ copies: 5, pity: 54 }).p50 });
  });
}

test("a text from before a migration can be recovered as a profile", async ({ app, page }) => {
  await app.startWith(ACCOUNTS[0], "data");
  await app.button("Empty the account").click();
  await app.button("Apply import").click();
  await app.button("Recover", app.panel("Kept copies")).click();
  await app.button("Apply import").click();
  await expect(page.locator(".standing")).toContainText("Recovered");
  await app.open("tower/planner");
  await app.expectFigures({ "missing-copies": 4 });
});

for (const [kind, text, message] of [
  ["cut-off", LATEST.slice(0, 500), "cut off before its end"],
  ["empty", "", "damaged"],
  ["incomplete", '{"version":1,"data":{"gems":5}}', "missing field"],
  ["out-of-range", LATEST.replace(/"pity": ?54/, '"pity":999'), "from 0 to 149"],
]) {
  test(`a ${kind} save is set aside untouched, and saving goes on`, async ({ app, page }) => {
    await app.startWith(text, "tower/inventory");
    await expect(app.alert).toContainText(message);
    await app.field("Gems").fill("77");
    await page.reload();
    await expect(app.field("Gems")).toHaveValue("77");
    expect(await app.download(app.button("Download the save"))).toBe(text);
    await app.button("Dismiss").click();
    await app.open("data");
    await expect(app.alert).toHaveCount(0);
    expect(await app.download(app.button("Download"))).toBe(text);
    expect(await kept(app)).toEqual([text]);
  });
}

test("damage that appears while the app is open costs nothing", async ({ app, page }) => {
  await app.import();
  await app.open("tower/inventory");
  await page.evaluate((key) => localStorage.setItem(key, "{damaged"), ACCOUNT_KEY);
  await app.field("Stones").fill("77");
  expect(JSON.parse(await app.stored()).data).toMatchObject({ gems: 4210, stones: 77 });
  expect(await kept(app)).toEqual(["{damaged"]);
});

test("damaged settings leave the account as it is", async ({ app }) => {
  await app.import();
  await app.addGoal();
  await app.startWith("[", "tower/planner", "towerwright:settings");
  await app.expectFigures({ "missing-copies": 3 });
  expect(await kept(app)).toEqual(["["]);
});

test("a newer save is never overwritten, and other profiles still work", async ({ app, page }) => {
  const text = '{"version":99,"accounts":[]}';
  await app.startWith(text, "tower/inventory");
  await expect(app.alert).toContainText("newer version");
  await expect(page.locator(".standing")).toHaveText("Not saved");
  await app.field("Gems").fill("77");
  await expect(page.getByText("That was not changed")).toBeVisible();
  expect(await app.download(app.button("Download the save"))).toBe(text);
  await app.createProfile("Other");
  await app.import();
  await expect(app.alert).toHaveCount(0);
  expect(await app.stored()).toBe(text);
  await app.button("Open Main").click();
  await app.button("Set it aside and start afresh").click();
  await app.import();
  expect(await kept(app)).toEqual([text]);
});

test("a newer save that appears while the app is open is not overwritten", async ({
  app,
  page,
}) => {
  await app.import();
  await app.open("tower/inventory");
  await page.evaluate((key) => localStorage.setItem(key, '{"version":99}'), ACCOUNT_KEY);
  await app.field("Gems").fill("77");
  await expect(app.alert.first()).toContainText("newer version");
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

test("an edit builds on a change that this tab never heard of", async ({ app, page }) => {
  await app.import();
  await app.open("tower/inventory");
  const theirs = (await app.stored()).replace('"gems":4210', '"gems":1');
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [ACCOUNT_KEY, theirs]);
  await app.field("Stones").fill("222");
  expect(JSON.parse(await app.stored()).data).toMatchObject({ gems: 1, stones: 222 });
});

const block = () =>
  Object.defineProperty(window, "localStorage", {
    get: () => {
      throw new DOMException("", "SecurityError");
    },
  });

for (const fault of ["blocks storage", "storage is full"]) {
  test(`the app works, says so and offers a backup when the browser ${fault}`, async ({
    app,
    page,
  }) => {
    await page.addInitScript(fault === "blocks storage" ? block : fillStorage);
    await app.import();
    await expect(app.alert).toContainText(fault);
    await expect(page.locator(".standing")).toHaveText("Not saved");
    await app.addGoal();
    await app.expectFigures({ "missing-copies": 3 });
    const leaving = () => !window.dispatchEvent(new Event("beforeunload", { cancelable: true }));
    expect(await page.evaluate(leaving), "closing is questioned").toBe(true);
    const { records } = JSON.parse(await app.download(app.button("Back up now")));
    expect(records["profile:default:tower"].data.gems).toBe(4210);
    expect(await page.evaluate(leaving)).toBe(false);
  });
}

test("what could not be stored is stored once there is room", async ({ app, page }) => {
  await app.open("data");
  await page.evaluate(fillStorage);
  await app.import();
  await expect(page.locator(".standing")).toHaveText("Not saved");
  await page.evaluate(() => localStorage.removeItem("other-site-0"));
  await app.field("Theme").selectOption("Dark");
  await expect(page.locator(".standing")).toHaveText("Profile saved");
  expect(JSON.parse(await app.stored()).data.gems).toBe(4210);
});

test("a profile is not duplicated without room for it", async ({ app, page }) => {
  await app.import();
  await page.evaluate(fillStorage);
  await app.button("Duplicate Main").click();
  await expect(app.alert.filter({ hasText: "no room" })).toBeVisible();
  await expect(app.panel("Profiles").getByRole("listitem")).toHaveCount(1);
});

test("with no room to set it aside, a damaged save stays where it is", async ({ app, page }) => {
  await app.open("data");
  await page.evaluate((key) => localStorage.setItem(key, "{damaged"), ACCOUNT_KEY);
  await page.evaluate(fillStorage);
  await page.reload();
  await expect(app.alert.filter({ hasText: "no room" })).toBeVisible();
  await app.import();
  expect(await app.stored()).toBe("{damaged");
});

test("edits that could not be stored survive another tab's", async ({ app, page, context }) => {
  const other = new App(await context.newPage());
  await other.open("tower/inventory");
  await app.open("data");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await app.import();
  await other.field("Gems").fill("5");
  await expect(app.panel("Kept copies")).toContainText("4,210 gems");
  await expect(app.panel("Profiles")).toContainText("5 gems");
});

test("a kept copy gives way to the player's data, and the player is told", async ({
  app,
  page,
}) => {
  await app.import();
  await app.button("Duplicate Main").click();
  await app.button("Delete Main 2").click();
  await app.open("tower/inventory");
  await page.evaluate(fillStorage);
  await app.field("Gems").fill("123456789");
  await expect(page.locator(".standing")).toHaveText("Profile saved");
  await page.reload();
  expect(JSON.parse(await app.stored()).data.gems).toBe(123456789);
  await expect(app.alert).toContainText("to make room: The Tower in Main 2, deleted");
  await app.button("Dismiss").click();
  await expect(app.alert).toHaveCount(0);
});
