import { editedExport, expect, fixture, test } from "./support/app.js";

// The fixture's cannons, from the main-effect table: each primary with its 5% lab, each assist at 25%.
const EQUIPPED = (1 + 2.84 * 1.05) * (1 + 0.14 * 0.25);
const TOURNEY = (1 + 2.79 * 1.05) * (1 + 0.17 * 0.25);

const row = (page, table, name) =>
  page.getByRole("table", { name: table }).getByRole("row").filter({ hasText: name });

test("a first visit has an answer, and the sample is one tap away", async ({ app }) => {
  await app.open("tower/loadout");
  await app.expectFigures({ "sync-seconds": 201, "gt-cooldown": 201 });
  await expect(app.answer.locator(".answer")).toContainText("Enter your cooldowns");
  await expect(app.answer).toContainText(/example/);
  await app.button("Try a sample account").click();
  await expect(app.answer).toContainText(/Tournament's main effects give .* than Equipped/);
});

test("imported presets are compared side by side", async ({ app, page }) => {
  await app.import();
  await app.open("tower/loadout");
  await app.expectNear("cannon-multiplier", EQUIPPED);
  await app.expectNear("versus-cannon-multiplier", TOURNEY);
  await app.expectNear("core-gain", 2.4 / 2.25 - 1);
  await expect(row(page, "Summed sub-effects", "Critical Chance")).toContainText("+8.4%");
  await expect(row(page, "Unique effects", "Astral Deliverance")).toContainText(/20%\s*Epic/);
  await app.open("tower/loadout?edition=classic&loadout=tourney&versus=tourney");
  await app.expectNear("cannon-multiplier", 1 + 0.252 * 1.05);
  await expect(app.answer).toContainText("classic edition has no assists");
});

test("a preset is saved, edited, renamed, equipped and deleted", async ({ app, page }) => {
  await app.import();
  await app.open("tower/loadout");
  await app.field("Copy the loadout as").fill("<b>Push</b>");
  await page.keyboard.press("Enter");
  await expect(app.answer).toContainText("<b>Push</b> has the same multipliers as Equipped");
  await app.field("Name of preset 3").fill("Big push");
  await page.keyboard.press("Tab");
  await expect(page).toHaveURL(/versus=big-push/);
  const cannons = app.group("Big push: cannon");
  await app.pick("Primary", "Being Annihilator", cannons);
  await app.expectNear("versus-cannon-multiplier", (1 + 2.79 * 1.05) * 1.035);
  await app.button("Swap", cannons).click();
  await expect(cannons).toContainText("Level 80");
  await app.button("Undo").click();
  await app.button("Equip Big push").click();
  await page.reload();
  await app.expectNear("cannon-multiplier", (1 + 2.79 * 1.05) * 1.035);
  await app.field("Name of preset 3").fill("FARM");
  await expect(app.alert).toContainText("already a loadout called “farm”");
  await app.button("Delete Big push").click();
  await expect(app.alert).toHaveCount(0);
  await expect(app.field("Name of preset 3")).toHaveCount(0);
  await expect(app.answer).toContainText("give ×4.067 tower damage");
});

test("a preset outlasts an import, and says what is gone", async ({ app, page }) => {
  await app.import();
  await app.open("tower/loadout?loadout=tourney");
  await app.button("Add preset").click();
  await app.open("data");
  await app.offer(
    editedExport((data) => {
      data.ModuleInventory.splice(4, 1);
      data.ModuleInventory.reverse();
      data.ModulePresets = [];
    }),
  );
  await expect(page.getByText("preset “New preset” is not in this export")).toBeVisible();
  await expect(page.getByRole("row", { name: "Preset “farm”" })).toContainText("none");
  await app.button("Apply import").click();
  await app.open("tower/loadout?versus=new-preset");
  await expect(app.answer).toContainText("Being Annihilator is left out of New preset");
  await app.expectNear("versus-cannon-multiplier", 1.0425);
  await app.expectNear("versus-core-multiplier", 2.4);
});

test("a module entered by hand is equipped, and is unknown until its slot has a level", async ({
  app,
}) => {
  await app.open("tower/inventory");
  await app.button("Tap to add").click();
  await app.button("Epic Astral Deliverance: 0").click();
  await app.open("tower/loadout");
  await expect(app.answer).toContainText("No modules are equipped");
  await app.pick("Primary", "Astral Deliverance", app.group("Equipped: cannon"));
  await expect(app.answer).toContainText("at level 0 leaves");
  await expect(app.figure("cannon-multiplier")).toHaveCount(0);
  await app.field("Cannon primary").fill("1");
  await app.expectFigures({ "cannon-multiplier": 1.072 });
});

test("a saved account's presets open", async ({ app }) => {
  await app.startWith(fixture("saves/tower-v2.json"), "tower/loadout?loadout=farm&versus=my-push");
  await app.expectNear("cannon-multiplier", EQUIPPED);
  await expect(app.answer).toContainText("Shrink Ray is left out");
});

test("levels go where a shard gains most, and the next merge is valued", async ({ app }) => {
  await app.import();
  await app.open("tower/loadout?topic=upgrades");
  await expect(app.answer).toContainText("Level the cannon assist first");
  await app.expectNear("primary-merge-gain", (1 + 2.954 * 1.05) / (1 + 2.84 * 1.05) - 1);
  await app.field("Assist level").fill("79");
  await expect(app.answer).toContainText("Level the cannon primary first");
  await app.field("Your shards").fill("0");
  await app.expectFigures({ "balance-gain": 0 });
  await app.button("Core").click();
  await expect(app.field("Your shards")).toHaveValue("950");
  await app.expectNear("primary-merge-gain", 2.3 / 2.25 - 1);
  await app.panel("The next merge").getByRole("button").click();
  await expect(app.figure("missing-copies")).toHaveAttribute("value", "2");
});

test("stones are priced from the address alone, or from the profile", async ({ app, page }) => {
  await app.open("tower/loadout?unlocked=1&main-to=100&sub-to=70&profile=none");
  await app.expectFigures({ stones: 24111, "main-efficiency": 1, "sub-efficiency": 0.7 });
  await app.button("Discard", app.panel("Draft")).click();
  await app.import();
  await app.open("tower/loadout?topic=stones");
  await app.expectFigures({ stones: 1653 - 1188 + 798 - 243, "stones-short": 932 });
  await app.expectNear("assist-gain", 1.042 / 1.035 - 1);
  await app.field("Main effect now, %").fill("50%");
  await app.button("Compare").click();
  await page.reload();
  await app.expectNear("cannon-multiplier", (1 + 2.84 * 1.05) * 1.07);
});

test("the Nexus syncs the weapons, and the Compressor speeds them up", async ({ app, page }) => {
  await app.open("tower/loadout?gt-cooldown=100&bh-cooldown=50&dw-cooldown=100&nexus=ancestral");
  await app.expectFigures({ "sync-seconds": 73 });
  await page.getByText("As a table").click();
  await expect(row(page, "Firings", "2:26")).toContainText("Golden Tower, Black Hole, Death Wave");
  await page.getByRole("checkbox", { name: "Death Wave" }).uncheck();
  await app.expectFigures({ "sync-seconds": 65 });
  await app.field("Galaxy Compressor").selectOption("Ancestral");
  await app.field("Wave and pause, s").fill("40");
  await app.field("Package chance, %").fill("60");
  await app.field("Duration, s", app.group("Golden Tower")).fill("45");
  await app.field("Duration, s", app.group("Black Hole")).fill("30");
  await app.button("Keep", app.panel("Draft")).click();
  await app.field("Stats and timers from the link").check();
  await page.getByRole("checkbox", { name: "Stats and timers: your edits" }).check();
  await app.button("Keep these changes").click();
  await page.reload();
  await app.expectNear("sync-seconds", 50);
  await app.expectNear("gt-uptime", 0.9);
  await app.expectNear("gt-bh-overlap", 0.6);
  await expect(app.answer).not.toContainText("example values");
  await app.field("Multiverse Nexus").selectOption("None");
  await expect(app.answer).toContainText("out of sync");
});

test("a loadout supplies its Nexus, Compressor and sub-effects", async ({ app }) => {
  await app.open("tower/loadout");
  await app.button("Try a sample account").click();
  await app.button("Cooldowns").click();
  await app.expectFigures({ "gt-cooldown": 208 });
  await app.field("Sub-effects from").selectOption("Tournament");
  await expect(app.field("Galaxy Compressor")).toHaveValue("legendary");
  await app.expectFigures({ "gt-cooldown": 220 });
});

test("timers are stored, and no example is in the headline", async ({ app, page }) => {
  await app.open("tower/loadout");
  const headline = app.answer.locator(".answer").first();
  await app.field("Cooldown, s", app.group("Golden Tower")).fill("100");
  await app.field("Cooldown, s", app.group("Black Hole")).fill("50");
  await expect(headline).toContainText("Enter Death Wave's cooldown");
  await page.getByRole("checkbox", { name: "Death Wave" }).uncheck();
  await expect(headline).toContainText("whether you have a Multiverse Nexus");
  await app.field("Multiverse Nexus").selectOption("None");
  await expect(headline).toContainText("fire together only every 100");
  await expect(app.answer).toContainText("GT uptime, as an example");
  await app.import();
  await app.open("tower/loadout?topic=cooldowns");
  await expect(app.field("Cooldown, s", app.group("Black Hole"))).toHaveValue("50");
  await expect(app.field("Cooldown, s", app.group("Death Wave"))).toHaveCount(0);
});

test("a blank level is asked for where the answer rests on it", async ({ app }) => {
  const noLevels = JSON.parse(fixture("saves/tower-v2.json"));
  noLevels.data.slots.forEach((slots) => (slots.primary_level = 0));
  const core = noLevels.data.modules.find((one) => one.module === "dimension-core");
  core.effects = [219, 305, 900].map((id) => ({ id, locked: false }));
  await app.startWith(JSON.stringify(noLevels), "tower/loadout?topic=upgrades");
  const headline = app.answer.locator(".answer").first();
  await expect(headline).toContainText("Enter your cannon primary level");
  await app.field("Primary level").fill("120");
  await expect(headline).toContainText("Level the cannon");
  await app.open("tower/loadout?gt-cooldown=100&bh-cooldown=50&dw-cooldown=100&compressor=none");
  await expect(headline).toContainText("Enter your core slots' levels");
  await app.field("Core primary").selectText();
  await app.field("Core primary").pressSequentially("100");
  await expect(app.field("Core primary")).toHaveValue("100");
  await expect(headline).toContainText("Golden Tower, Black Hole and Death Wave");
});

test("planning a merge adds a goal to the others, once", async ({ app, page }) => {
  await app.import();
  await app.open("tower/planner?goal=oc:mythic,dp:ancestral");
  await app.keep();
  for (let time = 0; time < 2; time++) {
    await app.open("tower/loadout?topic=upgrades&type=core");
    await app.panel("The next merge").getByRole("button").click();
    await expect(page).toHaveURL(/#\/tower\/planner$/);
    const { goals } = JSON.parse(await app.stored()).data;
    expect(goals.map((goal) => goal.module)).toEqual([
      "om-chip",
      "death-penalty",
      "dimension-core",
    ]);
  }
  await expect(app.panel("Draft")).toHaveCount(0);
});

test("going Back while naming a preset keeps the name", async ({ app, page }) => {
  await app.import();
  for (const label of ["Name of preset 1", "Copy the loadout as"]) {
    await app.open("tower/loadout?topic=stones");
    await app.open("tower/loadout?topic=compare");
    await app.field(label).selectText();
    await app.field(label).pressSequentially("My farm");
    await page.goBack();
    await app.figure("stones").waitFor();
  }
  expect(JSON.parse(await app.stored()).data.presets[0].name).toBe("My farm");
});

test("a name typed key by key is one undo, and the address follows", async ({ app, page }) => {
  await app.import();
  await app.open("tower/loadout?versus=tourney");
  const before = await app.stored();
  await app.field("Name of preset 2").selectText();
  await app.field("Name of preset 2").pressSequentially("farm b");
  await expect(page).toHaveURL(/versus=farm-b/);
  await app.button("Undo").click();
  await expect(page).toHaveURL(/versus=tourney/);
  expect(await app.stored()).toBe(before);
});

test("impossible inputs are refused by their cause", async ({ app }) => {
  for (const [query, cause] of [
    ["topic=other", "choose from compare"],
    ["topic=compare&loadout=lost", "no preset called “lost”"],
    ["sub-to=71", "from 1 to 70"],
    ["main=30&main-to=20", "already 30%"],
    ["topic=stones&edition=classic", "no assist modules"],
    ["gt-cooldown=0", "from 20 to 600"],
    ["nexus=rare", "never Rare"],
    ["weapons=", "at least one"],
  ]) {
    await app.open(`tower/loadout?${query}`);
    await expect(app.alert).toContainText(cause);
  }
});

test("every topic is accessible and fits a narrow phone", async ({ app, page }) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 800 });
  await app.import(editedExport((data) => (data.ModulePresets[1].PresetName = "W".repeat(40))));
  await app.open("tower/loadout");
  for (const topic of ["Compare", "Upgrades", "Stones", "Cooldowns"]) {
    await app.button(topic).click();
    await expect(app.answer.locator("data").first()).toBeVisible();
    await page.locator("details").evaluateAll((all) => all.forEach((one) => (one.open = true)));
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width, topic).toBeLessThanOrEqual(360);
    expect(await app.violations(), topic).toEqual([]);
  }
});
