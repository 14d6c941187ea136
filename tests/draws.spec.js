import { editedExport, expect, test } from "./support/app.js";
import { drawsFor, drawsToEpic, EPICS } from "./support/draws.js";

const PER_EPIC = drawsToEpic();
/** The mean draws for one copy of a given epic. */
const PER_COPY = EPICS.length * PER_EPIC;
const LONG_JOB =
  "tower/draws?banner=featured&featured=ad&maxed=dp&modules=ad,dp,mvn,oc,gc,bhd&copies=100";

test("independently computed answers hold", async ({ app }) => {
  // The answers are for the pool in their row. They vouch for `drawsFor`, which knows today's pool.
  for (const [query, copies, pity, pool, knownMean, ...known] of [
    ["edition=classic", 1, 0, 16, 625.649325, 435, 1437, 2870],
    ["banner=standard&edition=classic", 8, 0, 16, 5005.1946, 4799, 7353, 9985],
    ["banner=standard", 5, 54, 28, 5471.808832, 5113, 8740, 12682],
    ["edition=live", 5, 149, 28, 5436.328511, 5077, 8704, 12647],
    ["banner=standard", 18, 0, 28, 19707.953738, 19345, 25829, 32056],
    ["banner=featured", 8, 0, 2, 625.649325, 603, 908, 1219],
  ]) {
    const then = drawsFor({ copies, pity, pool });
    expect([then.p50, then.p90, then.p99]).toEqual(known);
    expect(then.mean).toBeCloseTo(knownMean, 5);
    const { mean, p50, p90, p99 } = /classic|featured/.test(query)
      ? then
      : drawsFor({ copies, pity });
    await app.open(`tower/draws?copies=${copies}&pity=${pity}&${query}`);
    await app.expectFigures({
      "p50-draws": p50,
      "p90-draws": p90,
      "p99-draws": p99,
      "p50-gems": 20 * p50,
    });
    await app.expectNear("mean-draws", mean);
  }
  await expect(app.answer).toContainText("half of all epics rests on one source");
});

test("any one of several, and all of several", async ({ app }) => {
  await app.open("tower/draws?copies=1");
  await app.pick("Add another epic", "Om Chip");
  await app.expectNear("mean-draws", 1.5 * PER_COPY, 3);
  await app.field("Done when you have").selectOption("Any one of them");
  await app.expectNear("mean-draws", PER_COPY / 2, 3);
  await app.field("Copies", app.group("Epic 2")).fill("3");
  await app.button("Remove", app.group("Epic 1")).click();
  await app.expectNear("mean-draws", 3 * PER_COPY, 3);
});

test("the profile supplies pity and five-star epics, unless it is ignored", async ({ app }) => {
  await app.import(editedExport((data) => (data.ModuleEquipped[0].CurrentRarity = 15)));
  await app.open("tower/draws?copies=1&pity=0");
  await app.expectNear("mean-draws", PER_COPY / (1 + 0.75 / (EPICS.length - 1)), 3);
  await expect(app.answer).toContainText("held at 5 stars is known to become rarer");
  await app.button("Discard", app.panel("Draft")).click();
  await app.open("tower/draws?copies=5");
  await expect(app.field("Pity: draws since your last epic")).toHaveValue("54");
  await app.open("tower/draws?copies=18&profile=none");
  await app.expectFigures({ "p50-draws": drawsFor({ copies: 18 }).p50 });
});

test("a budget of the median has even odds", async ({ app }) => {
  await app.open("tower/draws?copies=5&pity=54");
  const { p50 } = drawsFor({ copies: 5, pity: 54 });
  await app.field("Gems to spend").fill((20 * p50).toLocaleString("en").replace(",", " "));
  await app.expectFigures({ "budget-draws": p50 });
  await app.expectNear("budget-chance", 0.5, 3);
  await expect(app.page.getByRole("row", { name: "5 or more" })).toContainText("50%");
  await app.field("Gems to spend").fill("11M");
  await expect(app.alert).toContainText("500,000 draws");
});

test("a budget is tried without touching the balance, and pity is stored", async ({ app }) => {
  await app.open("tower/draws");
  await expect(app.panel("What a budget buys")).toContainText("An example");
  await app.import();
  await app.follow("Draws");
  await app.field("Gems to spend").fill("20K");
  await app.field("Pity: draws since your last epic").fill("7");
  await app.pick("Add an epic that you hold at 5 stars", "Om Chip");
  const { gems, pity, modules } = JSON.parse(await app.stored()).data;
  expect([gems, pity, modules.length]).toEqual([4210, 7, 24]);
  await expect(app.panel("Draft")).toHaveCount(0);
  await app.button("Use my balance").click();
  await expect(app.field("Gems to spend")).toHaveValue("4,210");
  await app.button("Use my inventory").click();
  await expect(app.answer).not.toContainText("5-star rule");
});

test("the featured epic holds on other pages, and does not follow the wanted one", async ({
  app,
}) => {
  await app.open("tower/draws?copies=8");
  await app.field("Banner").selectOption("Featured");
  await app.expectFigures({ "p50-draws": 603 });
  await app.pick("Epic", "Om Chip");
  await expect(app.answer).toContainText("Om Chip, while Astral Deliverance is featured");
  await app.open("tower/planner?goal=oc:ancestral");
  await expect(app.field("Featured epic")).toHaveText("Astral Deliverance");
});

test("a shared link asks about the same epic, whatever the goals", async ({ app }) => {
  await app.open("tower/planner?goal=oc:ancestral");
  await app.keep();
  await app.open("tower/draws");
  await app.field("Banner").selectOption("Featured");
  await app.button("Share").click();
  await app.page.goto(await app.field("What was copied").inputValue());
  await expect(app.panel("Draft")).toBeVisible();
  await expect(app.answer).toContainText("8 copies of Om Chip");
  await app.expectFigures({ "p50-draws": 603 });
});

test("a field refuses what is out of range or ambiguous, and changes nothing", async ({ app }) => {
  await app.open("tower/draws?copies=5&pity=54");
  const pity = app.field("Pity: draws since your last epic");
  await pity.selectText();
  await pity.pressSequentially("150");
  await expect(app.alert).toHaveText("Pity must be from 0 to 149.");
  await expect(pity).toHaveValue("150");
  await app.expectFigures({ "p50-draws": drawsFor({ copies: 5, pity: 54 }).p50 });
  await pity.fill("149");
  await app.expectFigures({ "p50-draws": drawsFor({ copies: 5, pity: 149 }).p50 });
  await app.field("Gems to spend").fill("1.000");
  await expect(app.alert).toContainText("could mean 1000 or 1");
});

test("a bad address is named, and can be mended", async ({ app }) => {
  await app.open("tower/draws?copies=18&pity=150");
  await expect(app.alert).toContainText("from 0 to 149");
  await app.button("Ignore this part of the link").click();
  await app.expectFigures({ "p50-draws": drawsFor({ copies: 18 }).p50 });
});

test("a long job runs in the worker, reports progress and gives the exact answer", async ({
  app,
  page,
}) => {
  test.slow();
  const started = page.waitForEvent("worker");
  await app.open(LONG_JOB);
  await started;
  await page.locator('[aria-busy="true"] progress:not([value="0"])').waitFor();
  await app.figure("mean-draws").waitFor({ timeout: 90_000 });
  // The maxed epic has a quarter of an even share of the unfeatured half, so it finishes last.
  await app.expectNear("mean-draws", 100 * 8 * (EPICS.length - 1) * PER_EPIC, 1);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a long job is cancelled, restarted, and dropped when the question changes", async ({
  app,
  page,
}) => {
  // Holds the worker back, so that the job cannot finish before the click.
  await page.context().route("**/solver_bg.wasm*", () => {});
  await app.open(LONG_JOB);
  await app.button("Cancel").click();
  await expect(app.answer).toContainText("Cancelled");
  await expect.poll(() => page.workers().length).toBe(0);
  await app.button("Solve").click();
  await expect.poll(() => page.workers().length).toBe(1);
  // So small that it needs no worker, however slow the machine.
  await app.open("tower/draws?copies=1");
  await expect(app.figure("p50-draws")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a solver that fails to download is reported", async ({ app, page }) => {
  await page.context().route("**/solver_bg.wasm*", (route) => route.fulfill({ body: "not wasm" }));
  await app.open(LONG_JOB);
  await expect(app.alert).toContainText("could not be loaded");
  app.errors = app.errors.filter((error) => !/WebAssembly|CompileError/.test(error));
});

test("a worker that keeps breaking is reported", async ({ app, context }) => {
  const broken = { body: "throw new Error('broken')", contentType: "text/javascript" };
  await context.route("**/solver-loader.js", (route) => route.fulfill(broken));
  await app.open(LONG_JOB);
  await expect(app.alert).toContainText("could not be loaded");
  app.errors = app.errors.filter((error) => !error.includes("broken"));
});

test("it offers the copies that the player's goal lacks", async ({ app }) => {
  await app.import();
  await app.addGoal();
  await app.open("tower/draws");
  await app.button("Use the 3 that your goal lacks").click();
  await expect(app.answer).toContainText("3 copies of Astral Deliverance");
});
