import { App, expect, fixture, test, TPT2_KEY } from "./support/app.js";
import { fillStorage } from "./support/storage.js";

// Frozen: it must keep restoring.
const VERSION_1 = fixture("saves/backup-v1.json");

const profiles = (app) => app.panel("Profiles").getByRole("listitem");
const saved = (app) =>
  app.page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith("towerwright:profile:"))
      .sort(),
  );

test("a backup restores everything exactly on another device, after a preview", async ({
  app,
  browser,
}) => {
  await app.import();
  await app.createProfile("Alt");
  await app.import(fixture("pull-log.txt"));
  await app.field("Theme").selectOption("Dark");
  await expect(app.panel("Backup")).toContainText("not made a backup");
  const file = await app.download(app.button("Back up now"));
  await expect(app.panel("Backup")).toContainText(/Last backup: \d+ \w+ 20\d\d, with no changes/);

  const other = new App(await browser.newPage({ baseURL: app.page.url() }));
  await other.open("data");
  await other.offer(file, "backup.json");
  await expect(other.page.getByText("holds 2 profiles")).toBeVisible();
  await expect(other.page.getByRole("row", { name: /^Main: The Tower/ })).toContainText(
    "24 modules",
  );
  expect(await saved(other)).toEqual([]);
  await other.button("Apply import").click();
  expect(await saved(other)).toEqual(await saved(app));
  await expect(other.page.locator(".standing")).toContainText("Alt");
  await expect(other.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await other.offer(file, "backup.json");
  await expect(other.page.getByText("Nothing would change")).toBeVisible();
});

test("a version 1 backup opens whole, however it was saved", async ({ app, page }) => {
  await app.import(VERSION_1);
  await expect(profiles(app)).toContainText([/Phone.*25 modules/, "Tablet"]);
  await expect(app.panel("Kept copies").getByRole("listitem")).toHaveCount(2);
  const pretty = JSON.stringify(JSON.parse(VERSION_1), null, 2).replaceAll("\n", "\r\n");
  for (const file of [
    `\uFEFF${VERSION_1}`,
    Buffer.from(`\uFEFF${VERSION_1}`, "utf16le"),
    `\`\`\`json\n${pretty}\`\`\``,
  ]) {
    await app.offer(file, "backup.json");
    await expect(page.getByText("holds 2 profiles. Nothing would change")).toBeVisible();
    await app.button("Cancel").click();
  }
  await app.open("tower/planner");
  await app.expectFigures({ "missing-copies": 4, "missing-rares": 120 });
});

const KEEP_BOTH = "Keep mine too: add the backup's as new profiles";

test("another device's backup is added beside this one's profile, once, and can be undone", async ({
  app,
  page,
}) => {
  await app.import();
  const before = await saved(app);
  await app.offer(VERSION_1);
  await expect(app.field(KEEP_BOTH)).toBeChecked();
  await app.button("Apply import").click();
  await expect(profiles(app)).toHaveCount(3);
  await expect(profiles(app).first()).toContainText(/Main.*24 modules/);
  await app.offer(VERSION_1);
  await expect(page.getByText("Nothing would change")).toBeVisible();
  await app.button("Undo").click();
  expect(await saved(app)).toEqual(before);
});

test("a profile that a restore replaces is kept as a copy, and can be recovered", async ({
  app,
}) => {
  await app.import();
  await app.offer(VERSION_1);
  await app.field(KEEP_BOTH).uncheck();
  await app.button("Apply import").click();
  await expect(profiles(app)).toContainText([/Phone.*25 modules/, "Tablet"]);
  await app.page.reload();
  const copy = app.panel("Kept copies").getByRole("listitem").filter({ hasText: "replaced" });
  await app.button("Recover", copy).click();
  await app.button("Apply import").click();
  await expect(profiles(app).last()).toContainText(/Recovered.*24 modules/);
});

test("a restore without room changes nothing, and says so", async ({ app, page }) => {
  await app.import();
  await page.evaluate(() => localStorage.setItem("spare", "x".repeat(1500)));
  await page.evaluate(fillStorage);
  await page.evaluate(() => localStorage.removeItem("spare"));
  const everything = () =>
    page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => key.startsWith("towerwright:"))
        .sort(),
    );
  const before = await everything();
  await app.import(VERSION_1);
  await expect(app.alert).toContainText(/no room.*Nothing was changed/);
  expect(await everything()).toEqual(before);
  await expect(profiles(app)).toHaveCount(1);
  await expect(page.locator(".standing")).toHaveText("Profile saved");
});

test("a backup brings its drafts, and what 0.1.0 left unsaved, once", async ({ app, page }) => {
  await app.import();
  const old = JSON.parse(VERSION_1);
  old.records.settings.data.last_queries.default = {
    "tower/costs": "?to=140&coins=5",
    "tpt2/factory": "?stock=rubber:40",
  };
  await app.import(JSON.stringify(old));
  await expect(app.panel("Waiting draft")).toContainText("left changes unsaved");
  expect(Object.values(await app.profiles()).join()).toContain("rubber");
  expect(await app.stored(TPT2_KEY)).toBe(null);
  await app.offer(JSON.stringify(old));
  await expect(page.getByText("Nothing would change")).toBeVisible();

  const file = await app.download(app.button("Back up now"));
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await app.import(file);
  await app.button("Open the draft").click();
  await expect(page).toHaveURL(/costs\?to=140$/);
  await expect(app.field("Your coins")).toHaveValue("5");
});

test("a backup with over 1,000 kept copies is read", async ({ app, page }) => {
  await app.import();
  await page.evaluate(() => {
    for (let time = 1; time <= 1100; time++)
      localStorage.setItem(`towerwright:kept:before-migration:${time}:settings`, `{"at":${time}}`);
  });
  const file = await app.download(app.button("Back up now"));
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await app.import(file);
  await expect(profiles(app)).toContainText(["24 modules"]);
  await expect(app.panel("Kept copies").getByRole("listitem")).toHaveCount(20);
});

test("a bad backup is refused, and a bad record in one replaces nothing", async ({ app, page }) => {
  await app.import();
  const before = await app.stored();
  for (const [file, reason] of [
    [VERSION_1.slice(0, 900), "cut off"],
    [VERSION_1.replace('"version": 1', '"version": 2'), "newer version"],
    [VERSION_1.replace('"records": {', '"records": {{'), "damaged at line 1"],
    [VERSION_1.padEnd(20 * 1024 * 1024 + 1), "20 MB"],
  ]) {
    await app.offer(file, "backup.json");
    await expect(app.alert).toContainText(reason);
  }
  await app.offer(VERSION_1.replace('"pity":54', '"pity":999'));
  await expect(page.locator(".warning").last()).toContainText("only set aside");
  await app.button("Apply import").click();
  expect(await app.stored()).toBe(before);
  await expect(app.panel("Kept copies")).toContainText("from 0 to 149");
});

test("real work brings a reminder with the next page, until it is put off or done", async ({
  app,
  page,
}) => {
  const reminder = page.getByText("many changes");
  const work = async () => {
    await app.open("tower/luck");
    for (let tap = 0; tap < 20; tap++) await app.button("Rare").click();
    await expect(reminder).toHaveCount(0);
    await app.open("tower/planner");
    await expect(reminder).toBeVisible();
  };
  await work();
  await app.button("Later").click();
  await work();
  await app.download(app.button("Back up now"));
  await expect(reminder).toHaveCount(0);
});

test("lasting storage is asked for after the first edit, and not before", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 1;
  });
  await app.open("data");
  expect(await page.evaluate("asked")).toBe(0);
  await app.import();
  await expect.poll(() => page.evaluate("asked")).toBe(1);
  await app.button("Ask it to keep my data").click();
  await expect(app.panel("This device")).toContainText("keeps your data");
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1" });

  test("the way to the installed app is spelt out", async ({ app, page }) => {
    await app.open("data");
    await expect(page.getByText("export, install and import")).toBeVisible();
  });
});
