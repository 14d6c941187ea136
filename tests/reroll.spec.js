import { expect, test } from "./support/app.js";

test.use({ withDrawersOpen: true });

const FOUR_WANTS =
  "attack-speed:ancestral,super-crit-chance:mythic,critical-factor:legendary,multishot-chance:epic";
const SIX_SLOTS = `type=cannon&rarity=ancestral&slots=6&want=${FOUR_WANTS}`;
const EPIC_SPEED = "type=cannon&rarity=epic&slots=2&want=attack-speed:epic";

const number = async (app, name) => Number(await app.figure(name).getAttribute("value"));

test("the address gives the independently computed means", async ({ app }) => {
  for (const [query, mean, digits] of [
    [EPIC_SPEED, 701.2, 2],
    [`${EPIC_SPEED}&above-cap=clamp`, 527.4, 1],
    [`${EPIC_SPEED}&odds=b`, 707.4, 1],
    [`${EPIC_SPEED}&order=pair-pool`, 391.5, 1],
    [`${EPIC_SPEED}&discount=10%25`, 0.9 * 701.2, 2],
    [
      "rarity=legendary&slots=3&want=coins-kill-bonus:legendary,package-chance:legendary",
      10287.82,
      2,
    ],
    [SIX_SLOTS, 53394.14, 2],
  ]) {
    await app.open(`tower/reroll?${query}`);
    await app.expectNear("mean-shards", mean, digits);
  }
  await app.expectNear("every-hit-shards", 790757.46, 2);
});

test("shards in hand and income give a chance and days", async ({ app }) => {
  await app.open(`tower/reroll?${EPIC_SPEED}`);
  // A roll costs 10, and hits with a chance of 10 / 701.2.
  await app.expectFigures({ "p50-shards": 490, "p90-shards": 1610, "p99-shards": 3210 });
  await app.field("Reroll shards").fill("100");
  await app.field("Reroll shards a day").fill("100");
  await app.expectNear("chance-in-hand", 1 - (1 - 10 / 701.2) ** 10, 4);
  await app.expectFigures({ "p50-days": 4, "p90-days": 16 });
});

test("ticking what the module shows moves the rule on", async ({ app }) => {
  await app.open(`tower/reroll?${SIX_SLOTS}`);
  const rule = app.panel("The rule");
  await app.answer.getByText("Something else came up").click();
  await app.field("Epic Multishot Chance").check();
  await expect(app.answer).toContainText("Lock nothing");
  await app.field("Ancestral Attack Speed").check();
  await expect(app.answer).toContainText("Lock Attack Speed and roll");
  await expect(rule.getByRole("listitem").first()).toContainText(
    "Pick Super Crit Chance, from Mythic up",
  );
  await rule.getByText("The full rule").click();
  await expect(rule.getByRole("row").last()).toContainText("Nothing");
  await app.field("Mythic Super Crit Chance").check();
  await app.field("Legendary Critical Factor").check();
  await app.expectFigures({ "mean-shards": 0 });
});

test("wants can be added, grouped, reordered and removed", async ({ app, page }) => {
  await app.open("tower/reroll?type=armor&rarity=epic&slots=3&want=defense:rare");
  await app.add("Add a wanted effect", "Lifesteal");
  await app.add("Add a wanted effect", "Orb Speed");
  const all = await number(app, "mean-shards");
  await app.group("Wanted Lifesteal").getByRole("checkbox").check();
  await app.group("Wanted Orb Speed").getByRole("checkbox").check();
  await expect.poll(() => number(app, "mean-shards")).toBeLessThan(all / 2);
  const inOrder = await number(app, "own-order-shards");
  await app.button("Move up", app.group("Wanted Lifesteal")).click();
  await expect.poll(() => number(app, "own-order-shards")).toBeLessThan(inOrder);
  await app.field("Of those ticked, I need").selectOption("2");
  await app.expectNear("mean-shards", all);
  await app.button("Remove", app.group("Wanted Orb Speed")).click();
  await app.button("Share").click();
  await expect(page.getByLabel("What was copied")).toHaveValue(
    /want=lifesteal:epic:any,defense:rare&/,
  );
});

test("each saving can be tried, and costs what it said", async ({ app, page }) => {
  await app.open(`tower/reroll?${EPIC_SPEED}`);
  for (const list of [
    "One rarity less",
    "One more slot",
    "One more ban",
    "The best bans",
    "One rule changed",
  ]) {
    const row = page.getByRole("list", { name: list }).getByRole("listitem").first();
    const promised = await row.locator("b").textContent();
    expect(promised).not.toBe("701");
    await row.getByRole("button").click();
    await expect(app.figure("mean-shards")).toHaveText(promised);
    await app.button("Undo").click();
    await expect(app.figure("mean-shards")).toHaveText("701");
  }
  expect(await number(app, "least-mean-shards")).toBeLessThan(391.6);
  expect(await number(app, "greatest-mean-shards")).toBeGreaterThan(707.3);
});

test("an impossible wish is refused with the reason", async ({ app }) => {
  for (const [query, reason] of [
    ["want=attack-speed:epic&bans=attack-speed", "Attack Speed is banned"],
    ["want=attack-speed:epic,attack-speed:rare", "listed twice"],
    ["rarity=epic&want=attack-speed:mythic", "above the module's rarity"],
    ["slots=2&want=attack-speed,attack-range,critical-chance", "only 2 slots"],
    ["slots=9", "from 2 to 8"],
    ["want=atack-speed:epic", "Did you mean Attack Speed?"],
    ["discount=7", "steps of 2.5%"],
  ]) {
    for (const path of ["reroll", "practice"]) {
      await app.open(`tower/${path}?${query}`);
      await expect(app.alert).toContainText(reason);
      await expect(app.page.locator("data[data-figure]")).toHaveCount(0);
    }
  }
});

test("a module from the inventory brings its effects, and the account its bans", async ({
  app,
  page,
}) => {
  await app.import();
  await app.open("tower/reroll?want=attack-speed:ancestral,critical-factor:ancestral");
  await expect(app.button("Remove Attack Range from the bans")).toBeVisible();
  await expect(app.field("Vault discount")).toHaveValue("5");
  await app.pick("From your inventory", "Amplifying Strike");
  await expect(app.field("Slots")).toHaveValue("4");
  await expect(app.answer).toContainText("Lock Attack Speed and roll");
  await app.button("Remove Attack Range from the bans").click();
  await app.keep();
  expect(JSON.parse(await app.stored()).data.bans).toEqual(["bounce-shot-range"]);
  await expect(page).not.toHaveURL(/bans=/);
});

test("a reroll becomes a planner goal, and enters the forecast", async ({ app }) => {
  await app.open(`tower/reroll?${SIX_SLOTS}`);
  await app.pick("Make it a planner goal for", "Astral Deliverance");
  await app.button("Add to goals").click();
  await app.follow("Plan");
  await app.field("Gems a day").fill("450");
  await app.field("Shards a day, each type").fill("1M");
  await app.field("Coins a day").fill("1Q");
  await expect(app.panel("Rerolls")).toContainText("53,394 reroll shards");
  await expect(app.panel("Forecast")).toContainText("enter your rares and reroll shards a day");
  await app.field("Reroll shards a day").fill("0");
  await expect(app.panel("Forecast")).toContainText("no reroll shards come in");
  await app.field("Reroll shards a day").fill("20");
  await expect(app.panel("Forecast")).toContainText("The longest wait is for reroll shards");
  await app.button("Sub-effects to roll for: 4").click();
  await app.button("Remove", app.group("Wanted Multishot Chance")).click();
  await app.panel("Rerolls").getByRole("link", { name: "See the rule" }).click();
  await expect(app.page.getByRole("group", { name: /^Wanted/ })).toHaveCount(3);
  await expect(app.field("Slots")).toHaveValue("6");
});

/** Its two Ancestral effects are third and fourth, and no slot level opens those places. */
async function importFourEffects(app) {
  const module = { InfoIndex: 10, CurrentRarity: 10, Effects: [13, 19, 6, 12] };
  await app.import(JSON.stringify({ ModuleInventory: [module] }));
}

async function expectHeld(app, count) {
  await app.unfold();
  await expect(app.page.getByRole("group", { name: /^Held / })).toHaveCount(count);
}

test("an owned module keeps every effect, whatever its level", async ({ app }) => {
  await importFourEffects(app);
  await app.open("tower/reroll");
  await expect(app.answer).toContainText("An example");
  await app.pick("From your inventory", "Astral Deliverance");
  await expect(app.field("Slots")).toHaveValue("4");
  await expectHeld(app, 4);
  await expect(app.answer).toContainText(/Add the effects that you want.*Level it first/);
  await app.add("Add a wanted effect", "Multishot Chance");
  await expect(app.answer).toContainText("Lock Attack Speed and Critical Chance. Then roll");
});

test("what is wanted and held is kept for each module, across pages and restarts", async ({
  app,
  page,
}) => {
  await app.open("tower/reroll");
  await app.field("Type").selectOption("Armor");
  await app.field("Slots").selectOption("4");
  await app.add("Add a wanted effect", "Lifesteal");
  await app.answer.getByText("Something else came up").click();
  await app.field("Ancestral Lifesteal").check();
  const mean = await number(app, "mean-shards");
  await app.field("Type").selectOption("Core");
  await app.field("Type").selectOption("Armor");
  await app.expectFigures({ "mean-shards": mean });
  await app.open("tower/practice");
  await page.reload();
  await expect(app.group("Wanted Lifesteal")).toBeVisible();
  await expectHeld(app, 1);
  await expect(app.field("Slots")).toHaveValue("4");
  await expect(app.panel("Draft")).toHaveCount(0);
});

test("exploring changes no goal, no owned module and no ban", async ({ app, page }) => {
  const facts = async () => {
    const { goals, modules, bans } = JSON.parse(await app.stored()).data;
    return { goals, modules, bans };
  };
  await importFourEffects(app);
  await app.open("tower/planner?goal=ad:ancestral/attack-speed:ancestral/multishot-chance:epic");
  await app.keep();
  const before = await facts();
  await app.panel("Rerolls").getByRole("link", { name: "See the rule" }).click();
  await expect(app.panel("Draft")).toHaveCount(0);
  await app.answer.getByText("Something else came up").click();
  await app.field("Ancestral Attack Speed").uncheck();
  await app.button("Remove", app.group("Wanted Multishot Chance")).click();
  await expect(app.button("Replace its effects")).toBeVisible();
  await page.getByRole("list", { name: "One more ban" }).getByRole("button").first().click();
  await expect(app.panel("Draft")).toBeVisible();
  expect(await facts()).toEqual(before);
  await app.button("Go back to the goal").click();
  await expect(app.group("Wanted Multishot Chance")).toBeVisible();
  await expect(app.answer).toContainText("Lock Attack Speed");
});

test("practice charges by the locks, keeps locked slots and replays a seed", async ({
  app,
  page,
}) => {
  const slots = page.getByRole("list", { name: "Sub-effects" }).getByRole("listitem");
  const reroll = page.getByRole("button", { name: /^Reroll/ });
  await app.open(`tower/practice?${EPIC_SPEED}&seed=7`);
  await reroll.click();
  await app.expectFigures({ rolls: 1, "shards-spent": 10 });
  const first = await slots.allTextContents();
  await app.button("Lock slot 2").click();
  await reroll.click();
  await app.expectFigures({ rolls: 2, "shards-spent": 50 });
  await expect(slots.nth(1)).toHaveText(first[1]);
  await expect(app.panel("Log").getByRole("listitem").first()).toContainText(
    "Roll 2: 40 shards with 1 lock",
  );
  await app.button("Lock slot 1").click();
  await expect(reroll).toBeDisabled();
  await page.getByRole("link", { name: "Open in Rerolls" }).click();
  await expectHeld(app, 2);
  await expect(app.answer).toContainText("With your practice rolls");
  await page.goBack();
  await app.expectFigures({ rolls: 2 });
  await page.reload();
  await app.expectFigures({ rolls: 2, "shards-spent": 50 });
  await app.button("Start again").click();
  await app.expectFigures({ rolls: 0 });
});

test("following the hints with auto-reroll finishes the module", async ({ app, page }) => {
  await app.open(`tower/practice?${SIX_SLOTS}&seed=3`);
  const [step, follow] = [app.group("The step to take"), app.button("Lock as advised")];
  await expect(step).toContainText("Lock nothing");
  for (let turn = 0; turn < 40 && (await step.isVisible()); turn++) {
    const before = await number(app, "rolls");
    await follow.click();
    await app.button("Auto-reroll").click();
    await expect.poll(() => number(app, "rolls")).toBeGreaterThan(before);
  }
  await expect(app.answer).toContainText("of players spend more");
  await expect(page.getByText("wanted", { exact: true })).toHaveCount(4);
});

test("practice starts with the locks of its own first step, and starts afresh", async ({
  app,
  page,
}) => {
  await app.open(`tower/practice?${SIX_SLOTS}&held=multishot-chance:epic&seed=3`);
  await expect(app.group("The step to take")).toContainText("Lock nothing");
  await expect(page.locator(".slots [aria-pressed=true]")).toHaveCount(0);
  const setting = page.getByText("Auto-reroll stops for");
  const first = await setting.textContent();
  await app.button("Auto-reroll").click();
  await app.button("Lock as advised").click();
  await setting.click();
  await app.field("At this rarity or better").selectOption("Rare");
  await app.button("Start again").click();
  await expect(setting).toHaveText(first);
});

test("a lower module takes the wants down with it", async ({ app }) => {
  await app.open(`tower/reroll?${SIX_SLOTS}`);
  await app.field("Module rarity").selectOption("Legendary");
  await app.field("Slots").selectOption("2");
  await expect(app.alert).toHaveCount(0);
  await expect(app.page.getByRole("group", { name: /^Wanted/ })).toHaveCount(2);
  await expect(app.field("Rarity", app.group("Wanted Attack Speed"))).toHaveValue("legendary");
});
