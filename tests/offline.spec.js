import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { App, expect, fixture, test as base } from "./support/app.js";
import { serve, SITE } from "./support/site.js";
import { drawsFor } from "./support/draws.js";

const BUILD = readdirSync("dist").find((name) => /^[0-9a-f]{16}$/.test(name));
const NEXT = "0123456789abcdef";
/** It needs the solver. */
const PLAN = "tower/planner?goal=astral-deliverance:ancestral&gems-a-day=450";

/** Each test has a host of its own, which can get a new release or go down. */
const test = base.extend({
  withServiceWorker: true,
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use, { outputDir }) => {
    let root = "dist";
    let [cutFile, cutsLeft, isCut] = ["", 0, false];
    const server = await serve(0, () => (isCut ? `${outputDir}/cut` : root));
    server.prependListener("request", ({ url }, response) => {
      isCut = url.endsWith(cutFile) && cutsLeft-- > 0;
      if (/\/[0-9a-f]{16}\//.test(url))
        response.setHeader("Cache-Control", "max-age=31536000, immutable");
    });
    /** The next few times, half of a file of the build's folder comes, with status 200. */
    const cutShort = (file, times) => {
      [cutFile, cutsLeft] = [file, times];
      const whole = readFileSync(`dist/${BUILD}/${file}`);
      mkdirSync(`${outputDir}/cut/${BUILD}`, { recursive: true });
      writeFileSync(`${outputDir}/cut/${BUILD}/${file}`, whole.subarray(0, whole.length >> 1));
    };
    const stop = () => {
      server.close();
      server.closeAllConnections();
    };
    /** The same app as another build. Like a real host, this one then lacks the old files. */
    const release = (spoil = () => {}) => {
      root = `${outputDir}/site`;
      rmSync(root, { recursive: true, force: true });
      cpSync("dist", root, { recursive: true, dereference: true });
      renameSync(`${root}/${BUILD}`, `${root}/${NEXT}`);
      for (const file of [`${root}/index.html`, `${root}/sw.js`])
        writeFileSync(file, readFileSync(file, "utf8").replaceAll(BUILD, NEXT));
      spoil(root);
    };
    const rollBack = () => (root = "dist");
    const serveFrom = (folder) => (root = folder);
    await use({
      url: SITE.replace(/:\d+/, `:${server.address().port}`),
      stop,
      release,
      rollBack,
      serveFrom,
      cutShort,
    });
    stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

const cachedBuilds = (page) =>
  page.evaluate(async () => (await caches.keys()).map((name) => name.split(":").at(-1)));

async function visit(app) {
  await app.import();
  await expect(app.panel("The app")).toContainText("Every page works offline", { timeout: 30_000 });
}

const withoutNetworkErrors = (errors) =>
  errors.filter((error) => !/Failed to|ERR_|fetching the script/.test(error));

test("after one visit every page and the solver work offline, opened before or not", async ({
  app,
  page,
  context,
  host,
}) => {
  test.slow();
  await visit(app);
  host.stop();
  await context.setOffline(true);
  await app.open("tower/costs?from=0&to=160&shard-lab=0");
  await app.expectFigures({ shards: 158595 });
  await page.reload();
  await app.open(PLAN);
  await app.expectFigures({ "missing-copies": 3, "forecast-accounts": 10000 });
  for (const address of await app.addresses()) {
    await app.open(address);
    await expect(page.locator('[aria-busy="true"], [role="alert"]'), address).toHaveCount(0);
  }
  await page.goto("./index.html?from=a-chat#/tower/draws?copies=18&profile=none");
  await app.expectFigures({ "p50-draws": drawsFor({ copies: 18 }).p50 });
  app.errors = withoutNetworkErrors(app.errors);
});

test("the browser finds the app installable, with icons of the stated sizes", async ({
  app,
  page,
  context,
}) => {
  await visit(app);
  const { url, errors, data } = await (
    await context.newCDPSession(page)
  ).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data);
  expect([display, icons.some((icon) => icon.purpose === "maskable")]).toEqual([
    "standalone",
    true,
  ]);
  const apple = {
    src: await page.locator("link[rel=apple-touch-icon]").getAttribute("href"),
    sizes: "180x180",
  };
  for (const { src, sizes } of [...icons, apple]) {
    const png = await (await context.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("a new build is offered, never forced, and keeps the data", async ({
  app,
  page,
  context,
  host,
}) => {
  test.slow();
  await visit(app);
  await page.evaluate(
    (text) => localStorage.setItem("towerwright:profile:old:tower", text),
    fixture("saves/tower-v1.json"),
  );
  const saved = await app.stored();
  const other = new App(await context.newPage());
  await other.open("tower/costs");
  await other.page.evaluate(() => (window.isUntouched = true));

  host.release();
  await app.button("Check for updates").click();
  await expect(app.button("Update now")).toBeVisible();
  await page.reload();
  await expect(app.panel("The app"), "a reload alone keeps the old build whole").toContainText(
    BUILD,
  );
  await app.button("Update now").click();
  await expect(app.panel("The app")).toContainText(NEXT);
  expect(await app.stored()).toBe(saved);
  await expect(app.panel("Profiles").getByRole("listitem")).toContainText([
    "24 modules",
    "25 modules",
  ]);

  // The other tab goes on with the old build, whose files are by now in its cache alone.
  const files = [];
  other.page.on("request", (request) => files.push(request.url()));
  await other.open(PLAN);
  await other.expectFigures({ "missing-copies": 3, "forecast-accounts": 10000 });
  expect(files.length).toBeGreaterThan(0);
  expect(files.filter((url) => !url.includes(BUILD) && !url.endsWith(".svg"))).toEqual([]);
  expect(await other.page.evaluate("isUntouched")).toBe(true);
  await other.button("Update now").click();
  await expect(other.page.locator("meta[name=build]")).toHaveAttribute("content", NEXT);
  await expect.poll(async () => (await page.reload(), cachedBuilds(page))).toEqual([NEXT]);
  expect(other.errors).toEqual([]);
});

for (const [fault, spoil] of [
  ["lacks a file", (root) => rmSync(`${root}/${NEXT}/solver_bg.wasm`)],
  ["has a file cut short", (root) => truncateSync(`${root}/${NEXT}/app_bg.wasm`, 100_000)],
  ["has its index cut short", (root) => truncateSync(`${root}/index.html`, 20_000)],
  ["still has the old index", (root) => cpSync("dist/index.html", `${root}/index.html`)],
]) {
  test(`a release that ${fault} is not taken until it is whole`, async ({ app, page, host }) => {
    await visit(app);
    host.release(spoil);
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing && installing.state !== "redundant")
        await new Promise((next) => setTimeout(next, 50));
    });
    expect(await cachedBuilds(page)).toEqual([BUILD]);
    await page.reload();
    await expect(app.panel("The app")).toContainText(BUILD);
    await expect(app.button("Update now")).toHaveCount(0);
    host.release();
    await app.button("Check for updates").click();
    await expect(app.button("Update now")).toBeVisible();
  });
}

const withoutLoadErrors = (errors) =>
  withoutNetworkErrors(errors).filter(
    (error) => !/WebAssembly|Unexpected|Invalid|missing|Unterminated/.test(error),
  );

async function expectWorksOffline(app, host) {
  await expect(app.page.locator("html")).toHaveAttribute("data-offline", /ready|latest/, {
    timeout: 30_000,
  });
  host.stop();
  await app.open(PLAN);
  await app.page.reload();
  await app.expectFigures({ "forecast-accounts": 10000 });
  app.errors = withoutLoadErrors(app.errors);
}

const spoilCache = (page, file) =>
  page.evaluate(async (path) => {
    const cache = await caches.open((await caches.keys())[0]);
    const whole = await (await cache.match(path)).blob();
    await cache.put(path, new Response(whole.slice(0, whole.size >> 1, whole.type)));
  }, `${BUILD}/${file}`);

for (const file of ["app_bg.wasm", "solver_bg.wasm", "app.js"]) {
  test(`${file} that arrives cut short is not kept, and is fetched again`, async ({
    app,
    page,
    host,
  }) => {
    host.cutShort(file, 1);
    await page.goto("./#/data");
    await expect(app.panel("The app")).toBeVisible({ timeout: 30_000 });
    await expectWorksOffline(app, host);
  });

  test(`${file} that is damaged in the cache is mended without the player`, async ({
    app,
    page,
    host,
  }) => {
    await visit(app);
    const saved = await app.stored();
    await spoilCache(page, file);
    await page.reload();
    await expect(app.panel("The app")).toBeVisible({ timeout: 30_000 });
    await app.open(PLAN);
    await app.expectFigures({ "forecast-accounts": 10000 });
    expect(await app.stored()).toBe(saved);
    await expectWorksOffline(app, host);
  });
}

test("a host that always cuts the wasm short causes one reload and no more", async ({
  app,
  page,
  host,
}) => {
  host.cutShort("app_bg.wasm", Infinity);
  let loads = 0;
  page.on("request", (request) => (loads += Number(request.isNavigationRequest())));
  await page.goto("./");
  await expect(app.alert).toContainText("could not be loaded");
  await expect(page.locator("html")).toHaveAttribute("data-offline", "failed");
  expect([loads, await cachedBuilds(page)]).toEqual([2, []]);
  host.cutShort("app_bg.wasm", 0);
  await app.button("Reload").click();
  await expect(page.locator("a.card").first()).toBeAttached({ timeout: 30_000 });
  app.errors = withoutLoadErrors(app.errors);
});

test("a tab whose wasm 0.1.0's worker kept cut short moves to the new build by itself", async ({
  app,
  page,
  host,
}) => {
  // That version's pages made no repair of their own.
  await page.addInitScript(() => sessionStorage.setItem("towerwright:mended", "never"));
  host.release((root) => {
    const files = readdirSync(`${root}/${NEXT}`).map((file) => `${NEXT}/${file}`);
    const worker = fixture("released-worker.txt")
      .replace("{{build}}", NEXT)
      .replace('["{{files}}"]', JSON.stringify(["index.html", ...files]));
    writeFileSync(`${root}/sw.js`, worker);
    truncateSync(`${root}/${NEXT}/app_bg.wasm`, 100_000);
  });
  await page.goto("./#/data");
  await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
  host.rollBack();
  await page.reload();
  await expect(app.panel("The app")).toContainText(BUILD, { timeout: 30_000 });
  await expectWorksOffline(app, host);
});

test("Repair fetches the app afresh, and keeps the data and other sites' caches", async ({
  app,
  page,
  host,
}) => {
  await visit(app);
  const saved = await app.stored();
  await spoilCache(page, "focus.js");
  await page.evaluate(() => caches.open("another:site").then(() => {}));
  await Promise.all([page.waitForEvent("load"), app.button("Repair").click()]);
  await expect(app.panel("The app")).toContainText("Every page works offline");
  expect(
    await page.evaluate((path) => fetch(path).then((file) => file.text()), `${BUILD}/focus.js`),
  ).toBe(readFileSync(`dist/${BUILD}/focus.js`, "utf8"));
  expect(await app.stored()).toBe(saved);
  expect((await cachedBuilds(page)).sort()).toEqual([BUILD, "site"].sort());

  host.stop();
  const [dialog] = await Promise.all([
    page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog)),
    app.button("Repair").click(),
  ]);
  expect(dialog.message()).toContain("needs a connection");
  await page.reload();
  await expect(app.panel("Profiles")).toContainText("24 modules");
  app.errors = withoutNetworkErrors(app.errors);
});

test("a first visit shows how much has arrived", async ({ page, host }) => {
  const whole = readFileSync(`dist/${BUILD}/app_bg.wasm`).length;
  const server = await serve(0);
  const [answer] = server.listeners("request");
  server.removeAllListeners("request").on("request", (request, response) => {
    if (!request.url.endsWith("app_bg.wasm")) return answer(request, response);
    response.writeHead(200, { "content-type": "application/wasm" });
    response.write(readFileSync(`dist/${BUILD}/app_bg.wasm`).subarray(0, whole >> 1));
  });
  await page.goto(host.url.replace(/:\d+/, `:${server.address().port}`), { waitUntil: "commit" });
  const bar = page.getByRole("progressbar", { name: "Download" });
  await expect.poll(() => bar.evaluate((bar) => bar.position)).toBeCloseTo(0.5, 2);
  await expect(page.getByText("Know what it takes")).toBeVisible();
  server.close().closeAllConnections();
});

// It needs a build of the last release; see docs/contributing/publishing.md.
if (process.env.RELEASED_SITE) {
  test("the installed release updates to this build, and keeps its data", async ({
    app,
    page,
    host,
  }) => {
    test.slow();
    host.serveFrom(process.env.RELEASED_SITE);
    await app.startFull();
    await app.open("data");
    await expect(app.panel("The app")).toContainText("Every page works offline", {
      timeout: 60_000,
    });
    const figures = async () => {
      await app.open(PLAN);
      await app.expectFigures({ "missing-copies": 3, "forecast-accounts": 10000 });
      await app.open("utd/unit?unit=Kriatu");
      return app.figure("dps").getAttribute("value");
    };
    const dps = await figures();
    await app.open("data");
    const before = await app.profiles();
    host.serveFrom("dist");
    await app.button("Check for updates").click();
    await app.button("Update now").click({ timeout: 60_000 });
    await expect(app.panel("The app")).toContainText(BUILD);
    // An account that takes in what was left unsaved is migrated, and its old text is kept.
    const texts = await page.evaluate(() => Object.values(localStorage));
    expect(texts).toEqual(expect.arrayContaining(Object.values(before)));
    await expect.poll(async () => (await page.reload(), cachedBuilds(page))).toEqual([BUILD]);
    host.stop();
    await page.reload();
    await app.loaded();
    expect(await figures()).toBe(dps);
    for (const game of ["tower", "tpt2", "utd"]) {
      await app.open(`${game}/today`);
      await expect(page.locator(".step-card").first()).toBeVisible();
    }
    app.errors = withoutNetworkErrors(app.errors);
  });
}
