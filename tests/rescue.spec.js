import { App, expect, fixture, test } from "./support/app.js";

const PLAN = "tower/planner?goal=astral-deliverance:ancestral&gems-a-day=450";

async function expectRestores(file, browser, baseURL) {
  const other = new App(await browser.newPage({ baseURL }));
  await other.import(file);
  await other.open(PLAN);
  await other.expectFigures({ "missing-copies": 3 });
}

for (const file of ["app_bg.wasm", "app.js", "start.js"]) {
  test(`without ${file}, a plain page still gives the data`, async ({
    app,
    page,
    browser,
    baseURL,
  }) => {
    await app.import();
    await page.route(`**/${file}`, (route) => route.abort());
    await page.reload();
    await expect(app.alert).toContainText("The app could not be loaded");
    await expectRestores(await app.download(app.button("Download my data")), browser, baseURL);
    await page.unrouteAll();
    await app.button("Reload").click();
    await expect(app.panel("Profiles")).toContainText("24 modules");
    app.errors = app.errors.filter((error) => !error.includes("Failed to"));
  });
}

for (const isBlocked of [false, true]) {
  test(`after a panic, a plain page gives the data${isBlocked ? " that was never stored" : ""}`, async ({
    app,
    page,
    browser,
    baseURL,
  }) => {
    if (isBlocked)
      await page.addInitScript(() =>
        Object.defineProperty(window, "localStorage", { value: null }),
      );
    await app.import(fixture("tool_export.json"));
    await app.open("tower/costs");
    // The app counts on this call, so its failure is a real panic.
    await page.evaluate(() => {
      const { createObjectURL } = URL;
      URL.createObjectURL = () => {
        URL.createObjectURL = createObjectURL;
        throw new Error("sabotage");
      };
    });
    await app.unfold();
    await app.button("Download CSV").click();
    await expect(app.alert).toContainText("has stopped");
    expect(app.errors.join()).toContain("panicked");
    await expectRestores(await app.download(app.button("Download my data")), browser, baseURL);
    app.errors = [];
  });
}

test("a worker that breaks once is restarted", async ({ app, context }) => {
  const broken = { body: "throw new Error('broken')", contentType: "text/javascript" };
  await context.route("**/solver-loader.js", (route) => route.fulfill(broken), { times: 1 });
  await app.open(PLAN);
  await app.expectFigures({ "forecast-accounts": 10000 });
  app.errors = app.errors.filter((error) => !error.includes("broken"));
});

test("a worker that dies without a word is restarted", async ({ app, page }) => {
  test.slow();
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = postMessage;
      this.terminate();
    };
  });
  let workers = 0;
  page.on("worker", () => workers++);
  await app.open(PLAN);
  await page
    .locator('[data-figure="forecast-accounts"][value="10000"]')
    .waitFor({ state: "attached", timeout: 60_000 });
  expect(workers).toBe(2);
});
