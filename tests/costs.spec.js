import { expect, test } from "./support/app.js";

test("published totals hold", async ({ app }) => {
  for (const [query, figures] of [
    ["from=0&to=160&shard-lab=0&coin-lab=0", { shards: 158595 }],
    ["from=0&to=300&shard-lab=0&coin-lab=0", { shards: 3136095, coins: "18068464410808296450000" }],
    ["from=1&to=150&shard-lab=30&coin-lab=0", { shards: 83015 }],
    ["from=100&to=160", { "refund-shards": 158595 }],
    ["from=1&to=200&edition=classic", { shards: 592588 }],
    ["to=216&type=core&rarity=ancestral-5", { "main-effect": 29.86 }],
  ]) {
    await app.open(`tower/costs?${query}&profile=none`);
    await app.expectFigures(figures);
  }
});

test("a balance reaches a level, and q is not Q", async ({ app }) => {
  await app.open("tower/costs?from=0");
  await app.field("Your shards").fill("1e9");
  await app.field("Your coins").fill("39.42q");
  await app.expectFigures({ "level-reached": 200 });
  await app.field("Your coins").fill("39,42Q");
  await app.expectFigures({ "level-reached": 246 });
});

test("the profile supplies the slot's level and the labs", async ({ app }) => {
  await app.import();
  await app.open("tower/costs?to=121");
  await app.expectFigures({ shards: 1260, coins: 28_800_000_000, "level-reached": 129 });
});

test("the table and the download list every level", async ({ app, page }) => {
  await app.open("tower/costs");
  await app.button("From the first level to the last").click();
  const rows = page.getByRole("table", { name: "Costs level by level" }).getByRole("row");
  await expect(rows.last()).toContainText("3,136,095");
  expect(await rows.count()).toBeLessThan(45);
  await app.button("Show all 301 levels").click();
  await expect(rows).toHaveCount(302);
  await expect(rows.nth(1)).toContainText("unknown");
  await expect(rows.nth(42)).toContainText("Sub-effect 3");
  await expect(rows.nth(161)).toContainText("Mythic+ cap");
  const lines = (await app.download(app.button("Download CSV"))).trim().split("\n");
  expect(lines).toHaveLength(302);
  expect(lines[0]).toBe("Level,Shards,Coins,Total shards,Total coins,Main effect,Milestone");
  expect(lines[301]).toMatch(/^300,49500,886000000000000000000,3136095,18068464410808296450000,/);
});

test("levels past the limit are refused", async ({ app }) => {
  for (const [query, limit] of [
    ["to=301", "from 0 to 300"],
    ["to=201&edition=classic", "from 0 to 200"],
    ["from=50&to=40", "below the starting level"],
    ["shard-lab=31", "from 0 to 30"],
  ]) {
    await app.open(`tower/costs?${query}`);
    await expect(app.alert).toContainText(limit);
    await expect(app.figure("shards")).toHaveCount(0);
  }
});

test("shards and the bonus lab stay with the type that they were typed for", async ({
  app,
  page,
}) => {
  await app.open("tower/costs");
  await app.field("Your shards").fill("500");
  await app.field("Primary Module Bonus lab").fill("4");
  await app.field("Type").selectOption("Armor");
  await expect(app.field("Your shards")).toHaveValue("0");
  await expect(app.field("Primary Module Bonus lab")).toHaveValue("0");
  await page.reload();
  await app.follow("Inventory");
  await expect(app.field("Cannon shards")).toHaveValue("500");
  await expect(app.field("Armor shards")).toHaveValue("0");
});

test("a link's shards stay with its type when it is kept", async ({ app, page }) => {
  await app.open("tower/costs?type=cannon&shards=500");
  await app.field("Type").selectOption("Armor");
  await expect(app.field("Your shards")).toHaveValue("0");
  await app.button("Keep", app.panel("Draft")).click();
  await app.field("Balances from the link").check();
  await app.button("Keep these changes").click();
  await page.reload();
  expect(JSON.parse(await app.stored()).data.shards).toEqual([500, 0, 0, 0]);
});

test("a blank balance is asked for, and not said to afford nothing", async ({ app }) => {
  await app.open("tower/costs");
  await app.field("Your shards").fill("158,595");
  await expect(app.answer).toContainText("Your shards are enough for level 160. Enter your coins");
  await expect(app.answer).not.toContainText("You can afford");
  await app.field("Your coins").fill("1Q");
  await expect(app.answer).toContainText("You can afford");
  await app.expectFigures({ "level-reached": 160 });
});
