import { expect, test, TPT2_KEY } from "../support/app.js";

test.use({ withDrawersOpen: true });

const FIRE = "tpt2/farming?module=attack.fire&wave=100&difficulty=insane&bonus=2";

test("a drop chance follows the formula, from none to certain", async ({ app }) => {
  await app.open(FIRE);
  await app.expectNear("drop-chance", 0.2, 12);
  await app.expectNear("mean-runs", 5);
  await app.expectFigures({ "p50-runs": 4, "p90-runs": 11, enemies: 32 });
  await expect(app.answer).toContainText("example pace");
  await app.field("Seconds a wave").fill("1");
  await app.field("Seconds to restart").fill("20");
  await app.expectNear("mean-seconds", 600);
  // The least of (20 + wave) / log10(wave / 10).
  await app.expectFigures({ "best-wave": 43 });
  await expect(app.answer).not.toContainText("example pace");
  await app.field("Stop at").fill("1K");
  await app.expectNear("drop-chance", 0.4);
  await app.field("Total drop bonus (×)").fill("50");
  await app.expectFigures({ "drop-chance": 1 });
  await app.field("Stop at").fill("10");
  await app.expectFigures({ "drop-chance": 0 });
  await expect(app.alert).toContainText("Reach wave 11");
  await app.open("tpt2/farming?module=taste.fire");
  await expect(app.alert).toContainText("not a region drop");
});

test("the route covers the regions within reach, with timed runs into the eras", async ({
  app,
}) => {
  await app.open("tpt2/farming");
  await expect(app.panel("Your route")).toContainText("An example");
  await app.unfold();
  await app.panel("Farming faster").getByRole("link", { name: "Add a timed run" }).click();
  await expect(app.field("Its seconds")).toBeInViewport();
  await expect(app.page).toHaveURL(/progress$/);
  await expect(app.page.getByRole("main")).toContainText("Start with your highest difficulty");
  await app.field("2. Desert").selectOption("Hard");
  await app.field("Era modules").check();
  await app.field("Furthest in Desert: counted in").selectOption("Era");
  await app.field("A run that ends at: counted in").selectOption("Era");
  await app.field("Its seconds").fill("2");
  await app.button("Add the timed run").click();
  await app.follow("Tiers and skills");
  await app.field("Analysis").check();
  await app.follow("Farming");
  await expect(app.answer).toContainText("Stop at era 1 of Desert on Hard");
  await expect(app.panel("Your route").getByRole("row")).toHaveCount(2);
  const before = Number(await app.figure("route-modules").getAttribute("value"));
  await app.page
    .getByRole("table", { name: "Each module's chance" })
    .getByRole("checkbox")
    .first()
    .click();
  await app.expectFigures({ "route-modules": before - 1 });
});

test("a region's difficulty counts in the route, and stays with that region", async ({ app }) => {
  await app.open("tpt2/farming");
  await app.field("Region").selectOption("Desert");
  await app.field("Furthest in Desert").pressSequentially("250");
  await app.field("Region").selectOption("Jungle");
  await app.field("Difficulty in Jungle").selectOption("Impossible");
  await expect(app.panel("Your route").getByRole("row", { name: /Jungle/ })).toContainText(
    "Impossible",
  );
  await app.field("Region").selectOption("Chaos");
  await expect(app.answer).toContainText("Chaos is not among your regions");
  await app.field("Difficulty in Chaos").selectOption("Hard");
  expect(JSON.parse(await app.stored(TPT2_KEY)).data.farmer.reach).toEqual({
    desert: { difficulty: "easy", furthest: "250" },
    jungle: { difficulty: "impossible", furthest: "100" },
    chaos: { difficulty: "hard", furthest: "100" },
  });
});

test("the headline is an example until the pace and the reach are the player's", async ({
  app,
}) => {
  await app.open("tpt2/farming?module=attack.fire");
  await expect(app.answer).toContainText("An example: Stop at");
  await app.field("Seconds a wave").fill("1");
  await app.field("Seconds to restart").fill("20");
  await expect(app.answer).toContainText(/An example: Stop at.*Forest is not among your regions/);
  await app.field("Difficulty in Forest").selectOption("Easy");
  await expect(app.answer).not.toContainText(/example|not among/);
  await app.follow("Your progress");
  await expect(app.field("1. Forest")).toHaveValue("easy");
  await expect(app.field("Seconds to restart")).toHaveValue("20");
});

test("a link's reach stands for every region only in an account that has none", async ({ app }) => {
  const route = app.panel("Your route").getByRole("row", { name: /Hard, wave/ });
  await app.open("tpt2/farming?difficulty=hard&furthest=200");
  await expect.poll(() => route.count()).toBeGreaterThan(10);
  await app.button("Discard").click();
  await app.open("tpt2/progress");
  await app.field("1. Forest").selectOption("Easy");
  await app.open("tpt2/farming?region=desert&difficulty=hard");
  await expect(route).toHaveText(/Desert/);
});

test("failed essence is kept for the module that it was spent on", async ({ app, page }) => {
  await app.open("tpt2/essence?module=defense.bulwark");
  await app.field("Essence failed so far").fill("30");
  await app.open("tpt2/essence?module=air.hurricane");
  await expect(app.field("Essence failed so far")).toHaveValue("0");
  await app.open("tpt2/essence?module=defense.bulwark");
  await page.reload();
  await app.expectNear("drop-chance", 0.05);
});

test("essence gains 0.1 points a failure, and asteroids go by the tile", async ({ app }) => {
  await app.open("tpt2/essence?module=spell.awareness&tile-seconds=60");
  await app.expectNear("mean-tiles", 100);
  await app.expectNear("mean-seconds", 6000);
  await app.open("tpt2/essence?module=defense.bulwark&failures=30");
  await app.expectNear("drop-chance", 0.05);
  await app.open("tpt2/essence");
  await expect(app.field("From").getByRole("option")).toHaveCount(1);
  await app.button("Show era experiments").click();
  await app.field("From").selectOption("Fire era experiment");
  await expect(app.figure("mean-essence")).toBeVisible();
});

test("the simulator replays a seed, and leaves the profile alone", async ({ app, page }) => {
  await app.open("tpt2/simulator?seed=7&wave=100");
  await app.button("Run 10").click();
  await app.button("To the next drop").click();
  const drops = await app.panel("Drops").textContent();
  await page.reload();
  await expect(app.panel("Drops")).toHaveText(drops);
  await app.button("To the last").click();
  await app.expectFigures({ dropped: 10, "still-missing": 0 });
  expect(await app.stored(TPT2_KEY)).toBeNull();
});

test("costs are known to tier II, and above it take the player's factor", async ({ app, page }) => {
  await app.open("tpt2/costs");
  await app.expectFigures({ cost: 5050 });
  await app.field("Your budget").fill("1.3K");
  await app.expectFigures({ "level-reached": 50, "left-over": 25 });
  await app.unfold();
  expect(await app.download(app.button("Download CSV"))).toContain("100,100,5050");
  await app.field("Tier").fill("3");
  await expect(app.alert).toContainText("above tier II are unknown");
  await expect(page.getByRole("table", { name: "Costs by tier" })).toContainText("unknown");
  await app.field("Factor").fill("2");
  await app.expectFigures({ cost: 16 * 45150 });
  await expect(app.answer).toContainText("the factor that you entered");
});

test("an overridden rate changes the answer, and is flagged", async ({ app, page }) => {
  await app.open("tpt2/rules");
  await page.getByText("Drop factors by difficulty").click();
  await app.field("Insane drop factor").fill("3");
  await app.open(FIRE);
  await app.expectNear("drop-chance", 0.3);
  await page.getByText("Worked out with 1 rule of your own").click();
  await expect(page.getByText("Insane drop factor is 3, not 2")).toBeVisible();
});
