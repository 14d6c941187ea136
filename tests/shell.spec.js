import { App, expect, test } from "./support/app.js";

test("the home page fits a phone's screen, and resumes where the player was", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("./");
  await expect(page.getByRole("link", { name: /^Continue/ })).toHaveCount(0);
  await app.panel("Universal Tower Defense").getByRole("link", { name: "Traits" }).click();
  await expect(page).toHaveTitle("Traits · Towerwright");
  await expect(page.getByRole("heading", { name: "Traits", exact: true })).toBeFocused();
  await app.openDrawer("Your pity");
  await app.field("Astral: pity so far").fill("270");
  await page.goto("about:blank");
  await page.goto("./");
  await expect(app.panel("Universal Tower Defense")).toBeInViewport({ ratio: 1 });
  await page.getByRole("link", { name: "Continue: Traits · UTD" }).click();
  await app.expectFigures({ "p50-rolls": 7 });
});

test("the search finds pages, modules and effects of every game, by keyboard", async ({
  app,
  page,
}) => {
  const [dialog, { keyboard }] = [page.getByRole("dialog"), page];
  const find = async (key, text, title) => {
    await keyboard.press(key);
    await keyboard.type(text);
    await expect(dialog.getByRole("link").first()).toContainText(title);
  };
  await app.open("tower/costs");
  await find("/", "mvn", "Multiverse Nexus");
  expect(await app.violations()).toEqual([]);
  await keyboard.press("Enter");
  await expect(page.locator(".epics")).toContainText("Multiverse Nexus");
  await app.field("Search", page.locator("main")).pressSequentially("/");
  await expect(dialog).toBeHidden();
  await find("Control+k", "astral", "Astral Deliverance");
  await keyboard.press("ArrowDown");
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  await app.expectFigures({ "p50-rolls": 154 });
  await find("/", "t3 motor", "Motor");
  await keyboard.press("Enter");
  await expect(app.answer).toContainText("Motor");
  await find("/", "power gr", "Power grid");
  await keyboard.press("Escape");
  await app.button("Search everything").click();
  await keyboard.type("infinity attack");
  await expect(dialog.getByRole("status"), "a spoiler").toContainText("Nothing matches");
});

test("the search knows the words that players use", async ({ app, page }) => {
  await app.open("tower/costs");
  await page.keyboard.press("/");
  const pages = {
    pull: "Draws",
    gacha: "Simulator",
    pity: "Draws",
    substat: "Rerolls",
    mod: "Modules",
    DPS: "Unit builder",
    "tier list": "Advice",
  };
  for (const [word, title] of Object.entries(pages)) {
    await app.field("Search pages, modules and effects").fill(word);
    await expect(
      page
        .getByRole("dialog")
        .getByRole("link", { name: new RegExp(`^${title} `) })
        .first(),
      word,
    ).toBeVisible();
  }
});

test("a browser that is too old is told so, and can still take its data", async ({ page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.addInitScript(() => localStorage.setItem("towerwright:settings", "mine"));
  await page.goto("./#/tower/today");
  await expect(page.getByRole("heading", { name: "This browser is too old" })).toBeVisible();
  await expect(page.getByText("Loading…")).toBeHidden();
  const saved = await new App(page).download(
    page.getByRole("button", { name: "Download my data" }),
  );
  expect(JSON.parse(saved).records).toEqual({ settings: "mine" });
});

test("one undo takes back facts and questions in turn, and a phone keeps its answer in sight", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await app.open("utd/traits");
  await app.button("Estimate", app.answer).click();
  await expect(page.locator(".doubt").first()).toBeVisible();
  await app.openDrawer("Your pity");
  await app.field("Astral: pity so far").scrollIntoViewIfNeeded();
  await app.field("Astral: pity so far").pressSequentially("270", { delay: 30 });
  await expect(page.locator(".echo")).toContainText("takes 7 rolls");
  await app.open("tower/costs");
  await app.field("To level").fill("100");
  await app.openDrawer("Your balances");
  await app.field("Your shards").fill("500");
  await app.field("To level").fill("120");
  for (const [to, shards] of [
    ["100", "500"],
    ["100", "0"],
    ["160", "0"],
  ]) {
    await app.button("Undo").click();
    await expect(app.field("To level")).toHaveValue(to);
    await expect(app.field("Your shards")).toHaveValue(shards);
  }
  await app.open("utd/traits");
  await app.button("Undo").click();
  await app.expectFigures({ "p50-rolls": 154 });
});

test("a phone has tabs, and the rest under More", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open("");
  await page
    .getByRole("navigation", { name: "Main pages" })
    .getByRole("link", { name: "Rerolls" })
    .click();
  await expect(page).toHaveTitle(/Rerolls/);
  await app.button("More").click();
  await app.follow("Level costs");
  await expect(app.figure("shards")).toBeVisible();
  await expect(page.getByRole("navigation", { name: "All pages" })).toBeHidden();
});

test("the navigation lists one game, and stays with it on pages that have none", async ({
  app,
  page,
}) => {
  const pages = page.getByRole("navigation", { name: "All pages" });
  await app.open("tower/costs");
  await expect(pages.getByRole("link", { name: "Blueprints" })).toHaveCount(0);
  await app.follow("TPT2");
  await expect(page).toHaveTitle("Today · Towerwright");
  await app.follow("Your data");
  await page.reload();
  await expect(pages).toContainText("The Perfect Tower II");
  await app.follow("Tower");
  await expect(page).toHaveTitle("Today · Towerwright");
  await expect(pages.getByRole("link", { name: "Blueprints" })).toHaveCount(0);
});

test("the theme follows the system until one is chosen", async ({ app, page }) => {
  const [dark, light] = ["rgb(13, 16, 23)", "rgb(243, 245, 249)"];
  await app.open("data");
  await expect(page.locator("body")).toHaveCSS("background-color", light);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("body")).toHaveCSS("background-color", dark);
  await app.field("Theme").selectOption("Light");
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", light);
});

test("addresses decode percent escapes only, and an unknown one says so", async ({ app }) => {
  await app.open("tower/planner/?goal=Om%20Chip%3Aepic+");
  await app.expectFigures({ "missing-copies": 2 });
  await app.open("tower/nowhere");
  await expect(app.alert).toContainText("no page at this address");
});
