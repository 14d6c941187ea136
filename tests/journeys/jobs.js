// The main journeys, in the browser that the first argument names, on the build in dist/.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { current } from "../support/blueprints.js";
import { listAddresses, serve, SITE } from "../support/site.js";
import { BROWSERS, controls, eventually } from "./driver.js";
import { drawsFor } from "../support/draws.js";

const PLANNER = "tower/planner?goal=astral-deliverance:ancestral&gems-a-day=450";

const driver = await BROWSERS[process.argv[2]]();
after(() => driver.quit());

/** Runs in the page. Storage keeps the errors over a reload. */
function noteErrors() {
  /** @param {unknown} error */
  const note = (error) => sessionStorage.setItem("error", String(error));
  console.error = note;
  window.onerror = note;
}

/** @typedef {import("node:test").TestContext} Test */

/**
 * A new player, with a host of their own.
 * @param {Test} t
 */
async function visit(t) {
  const server = await serve(0);
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stopHost = () => server.close().closeAllConnections();
  t.after(stopHost);
  await driver.manage().window().setRect({ width: 1280, height: 1000 });
  /** @param {string} selector */
  const has = (selector) =>
    driver.executeScript("return !!document.querySelector(arguments[0])", selector);
  return {
    ...controls(driver),
    has,
    stopHost,
    /** @param {string} selector */
    waitFor: (selector) => eventually(async () => assert(await has(selector), `No ${selector}`)),
    /** @param {string} address */
    async open(address) {
      await driver.get(`${SITE.replace(/:\d+/, `:${port}`)}#/${address}`);
      await this.started();
    },
    async reload() {
      await driver.navigate().refresh();
      await this.started();
    },
    async started() {
      await driver.executeScript(noteErrors);
      await driver.executeAsyncScript("requestAnimationFrame(() => setTimeout(arguments[0]))");
      await this.waitFor("main:not(#rescue)");
    },
    /** @param {Record<string, number>} figures each right to one part in ten thousand */
    async shows(figures) {
      for (const [name, wanted] of Object.entries(figures))
        await eventually(async () => {
          const value = await driver
            .findElement({ css: `[data-figure="${name}"]` })
            .getDomAttribute("value");
          assert(
            Math.abs(Number(value) - wanted) <= wanted / 1e4,
            `${name} is ${value}, not ${wanted}`,
          );
        });
    },
    /** @param {RegExp} words */
    says: (words) =>
      eventually(async () =>
        assert.match(await driver.executeScript("return document.body.textContent"), words),
      ),
    async import() {
      await this.open("data");
      await this.offer("tests/fixtures/tool_export.json");
      await this.click("Apply import");
    },
  };
}

/**
 * @param {string} name
 * @param {(app: Awaited<ReturnType<typeof visit>>, t: Test) => Promise<void>} work
 */
function job(name, work) {
  test(name, { timeout: 300_000 }, async (t) => {
    await work(await visit(t), t);
    assert.equal(await driver.executeScript("return sessionStorage.getItem('error')"), null);
  });
}

job("an import is planned and forecast, and a merge survives a reload", async (app) => {
  await app.import();
  await app.open(PLANNER);
  await app.shows({ "missing-copies": 3, "missing-rares": 48, "forecast-accounts": 10000 });
  const merge = '[aria-label="Apply: merge Legendary+ Astral Deliverance"]';
  await app.click(merge);
  await app.waitFor(`main:not(:has(${merge}))`);
  await app.click("Undo");
  await app.click(merge);
  await app.reload();
  await app.click("Open the draft");
  await app.shows({ "missing-copies": 3 });
  assert(!(await app.has(merge)));
});

job("each game's start leads to its cards, and an answer becomes a picture", async (app) => {
  await app.open("tpt2/today");
  for (const answer of ["Desert", "Hard", "Wave 100"]) await app.click(answer);
  await app.waitFor(".step-card");
  await app.open("utd/today");
  for (const answer of ["Spade / Ace Fire", "Ruler", "See what to do"]) await app.click(answer);
  await app.waitFor(".step-card");
  await app.open("tower/draws?copies=8");
  await app.click("Picture");
  await app.waitFor("img.picture");
});

job("the simulator keeps its draws over a reload", async (app) => {
  await app.open("tower/simulator?seed=7");
  await app.click(".draw-buttons > :nth-child(2)");
  await app.reload();
  await app.shows({ draws: 10 });
});

job("a shared link gives another player the same answer", async (app, t) => {
  await app.import();
  await app.open(PLANNER);
  await app.click("Share");
  await app.says(/copied/);
  await app.open("data");
  await app.click("Name of a new profile");
  await driver.executeScript(() =>
    addEventListener(
      "paste",
      (/** @type {ClipboardEvent} */ event) =>
        (window.name = event.clipboardData?.getData("text") ?? ""),
    ),
  );
  await app.shortcut("v");
  const link = await driver.executeScript(() => window.name);
  const other = await visit(t);
  await other.open(String(link).split("#/")[1]);
  await other.shows({ "missing-copies": 3, "missing-rares": 48 });
});

job("draws and a reroll", async (app) => {
  await app.open("tower/draws?copies=8");
  await app.fill("Copies", "18");
  await app.shows({ "p50-draws": drawsFor({ copies: 18 }).p50 });
  await app.open("tower/reroll?type=cannon&rarity=epic&slots=2&want=attack-speed:epic");
  await app.fill("Reroll shards", "100");
  await app.fill("Reroll shards a day", "0.1K");
  await app.shows({ "mean-shards": 701.2, "p90-days": 16 });
});

job("a blueprint is copied and pasted, and a drop is farmed", async (app) => {
  await app.open(`tpt2/blueprints?code=${current("Farm;attack.basic;attack.fire")}`);
  await app.click("Copy the string");
  await app.open(`tpt2/blueprints?code=${current("Other;attack.air")}`);
  await app.shows({ "module-count": 1 });
  await app.click("Paste a blueprint string");
  await app.shortcut("v");
  await app.shows({ "module-count": 2 });
  await app.open("tpt2/farming?module=attack.fire&wave=100&difficulty=insane&bonus=2");
  await app.fill("Stop at", "1K");
  await app.shows({ "drop-chance": 0.4 });
});

job("an experiment is played, and the solvers run and stop", async (app) => {
  await app.open("tpt2/lab/fire?view=model");
  for (let bought = 0; bought < 2; bought++) await app.click('[aria-label^="Buy Heater 1 for"]');
  await app.click("+1 h");
  await app.waitFor("li .tag.good");
  await app.open("tpt2/lab/gems?gem=100&lock=70");
  await app.click("Solve");
  await app.shows({ "optimal-clicks": 7 });
  await app.open("tpt2/lab/universal?tiles=2021&search-seconds=600");
  await app.click("Solve");
  await app.waitFor("[data-figure=best-orb-hits]");
  await app.click("Cancel");
  await app.waitFor("main:not(:has([aria-busy=true]))");
});

job("a factory list, and a power plant drawn by dragging", async (app) => {
  await app.open("tpt2/factory?item=chip&tier=2&count=1");
  await app.click("Add it to my list");
  await app.fill("Add an item", "moto");
  await app.click("T1 Motor");
  await app.shows({ rubber: 1 });
  await app.open("tpt2/power?layout=");
  await app.click("Gas Turbine");
  await app.drag("#plant-A1", "#plant-E1");
  await app.click("Fluid Pipe");
  await app.drag("#plant-A2", "#plant-E2");
  await app.click("Gas Tank");
  await app.click("#plant-F2");
  await app.shows({ power: 500 });
  await app.shortcut("z");
  await app.shows({ starved: 5 });
});

job("a unit is built, and a relic is entered", async (app) => {
  await app.open("utd/unit?unit=berserker");
  await app.choose("Trait", "ruler");
  await app.click("All SSS");
  await app.fill("Damage points", "99");
  await app.shows({ dps: 2199.8667 });
  await app.open("utd/relics?unit=berserker");
  await app.choose("Set", "biju");
  for (let roll = 0; roll < 6; roll++) await app.click("Crit rate: one roll more");
  await app.click("Add the relic");
  await app.shows({ "best-dps": 2199.8667 * 1.7 * 1.225 });
});

job("a team is equipped", async (app) => {
  await app.open("utd/team");
  await app.click("Try a sample account");
  await app.click("Equip all");
  await app.says(/as well as the search can find/);
});

job("after one visit, the planner opens and forecasts with the host gone", async (app) => {
  await app.import();
  await app.says(/Every page works offline/);
  app.stopHost();
  // WebDriver's own reload goes past the service worker in Firefox.
  await driver.get("about:blank");
  await app.open(PLANNER);
  await app.shows({ "missing-copies": 3, "forecast-accounts": 10000 });
});

job("every page opens, and fits a phone", async (app) => {
  await driver.manage().window().setRect({ width: 360, height: 900 });
  await app.open("");
  await app.waitFor("a.card");
  const tooWide = [];
  /** @type {string[]} */
  const addresses = await driver.executeScript(listAddresses);
  for (const address of addresses) {
    await app.open(address);
    await app.waitFor("main:not(:has([aria-busy=true]))");
    const overflows = () =>
      document.documentElement.scrollWidth > document.documentElement.clientWidth;
    if (await driver.executeScript(overflows)) tooWide.push(address);
  }
  assert.deepEqual(tooWide, []);
});
