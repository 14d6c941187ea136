// The four tabs of The Tower, as whole journeys on a phone.
import { editedExport, expect, test } from "./support/app.js";

test.use({ viewport: { width: 390, height: 844 } });

const [RARE, EPIC, MYTHIC_PLUS, ANCESTRAL] = [2, 4, 9, 10];
const copy = (InfoIndex, CurrentRarity, Effects = []) => ({ InfoIndex, CurrentRarity, Effects });

/** Five epics with seven copies, a cannon with three Common effects, a core at level 1, and a merge that is ready. */
const nearlyThere = (edit = () => {}) =>
  editedExport((data) => {
    const five = [7, 9, 43, 39].flatMap((id) => [copy(id, MYTHIC_PLUS), copy(id, EPIC)]);
    const spare = [7, 9, 43, 39, 7, 9, 43, 39, 37, 37, 37, 40, 40].map((id) => copy(id, EPIC));
    const worn = [copy(45, ANCESTRAL, [1, 7, 13]), copy(46, ANCESTRAL), copy(29, EPIC)];
    for (const key of Object.keys(data).filter((key) => /preset|assist/i.test(key)))
      delete data[key];
    Object.assign(data, {
      ModuleInventory: [...five, ...spare, copy(3, RARE)],
      ModuleEquipped: [...worn, copy(37, MYTHIC_PLUS)],
      Gems: 5990,
      ModulePity: 54,
      ExportedAt: null,
    });
    edit(data);
  });

const account = async (app) => JSON.parse(await app.stored()).data;
const cards = (app) => app.page.locator(".step-card");
const card = (app, text) => cards(app).filter({ hasText: text });
const settled = (app) => expect(app.page.locator('[aria-busy="true"]')).toHaveCount(0);
const tab = (app, name) =>
  app.page.getByRole("navigation", { name: "Main pages" }).getByRole("link", { name }).click();

async function restart(app) {
  await app.page.reload();
  await app.loaded();
}

async function openNearlyThere(app) {
  await app.import(nearlyThere());
  await app.open("tower/inventory");
  await app.unfold();
  for (const [label, text] of Object.entries({
    Tickets: "0",
    Coins: "1T",
    "Reroll shards": "2.84M",
    "Core primary": "1",
    "Core shards": "404",
    "Cannon primary": "41",
  }))
    await app.field(label).fill(text);
  await tab(app, "Today");
}

test("from no file to advice on the player's own modules, in 20 taps or fewer", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ["pointerdown", "keydown"])
      addEventListener(
        name,
        () => (sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1),
        true,
      );
  });
  await app.open("");
  await app.panel("The Tower").getByRole("link", { name: "Today" }).click();
  const wear = async (module, rarity) => {
    await app.panel("Start").getByRole("button", { name: module }).click();
    await app.button(rarity).click();
  };
  await wear("Death Penalty", "Mythic");
  await wear("Sharp Fortitude", "Legendary");
  await restart(app);
  await app.button("Pick", card(app, "Which generator")).click();
  await wear("Galaxy Compressor", "Epic");
  await wear("Dimension Core", "Legendary+");
  await app.field("Gems").click();
  await page.keyboard.type("3200");
  await app.button("See what to do").click();
  await expect(card(app, "Galaxy Compressor is one copy")).toContainText("160 draws");
  await expect(card(app, "Take Death Penalty to Ancestral")).toContainText("4 of 8 copies");
  expect(Number(await page.evaluate(() => sessionStorage.taps))).toBeLessThanOrEqual(20);
  await restart(app);
  const worn = (await account(app)).modules.map(
    (one) => `${one.equipped} ${one.rarity} ${one.module}`,
  );
  expect(worn).toEqual([
    "primary mythic death-penalty",
    "primary legendary sharp-fortitude",
    "primary epic galaxy-compressor",
    "primary legendary-plus dimension-core",
  ]);
  await app.button("Enter", card(app, "levels and shards")).click();
  for (const [label, text] of [
    ["Cannon level", "60"],
    ["Cannon shards", "2000"],
    ["Coins", "1T"],
  ])
    await app.field(label).fill(text);
  await app.button("That is up to date").click();
  await expect(cards(app).first()).toContainText("Level the cannon from 60");
});

test("with no stats, Today names Common effects, affordable levels and the epics one copy away", async ({
  app,
}) => {
  await openNearlyThere(app);
  await app.expectFigures({ "one-copy-away": 5 });
  await app.expectNear("finish-chance", 0.750408, 6);
  await expect(card(app, "Amplifying Strike has three Common sub-effects")).toBeVisible();
  await expect(card(app, "Level the core from 1")).toContainText("ultimate weapon damage");
  const chance = Number(await app.figure("finish-chance").getAttribute("value"));
  await card(app, "Five modules are one copy from Ancestral")
    .getByRole("link", { name: "Odds" })
    .click();
  await expect(app.page.locator("main")).toContainText(`${(100 * chance).toFixed(0)}%`);
});

test("following the cards until none is left keeps the account right after each", async ({
  app,
  page,
}) => {
  test.slow();
  await app.open("tower/value");
  await app.button("Middle").click();
  await app.keepAll();
  await app.open("tower/inventory");
  await app.unfold();
  await app.field("Coins").fill("1q");
  await tab(app, "Today");
  const seen = new Set();
  for (let turn = 0; ; turn++) {
    expect(turn).toBeLessThan(60);
    if (turn % 5 === 4) await restart(app);
    await expect(app.group("Balances")).toBeVisible();
    await settled(app);
    if ((await cards(app).count()) === 0) break;
    const [first, before] = [cards(app).first(), await account(app)];
    const [kind, title, line] = await first.locator(".eyebrow, h2, p").allTextContents();
    seen.add(kind);
    if (!["Level up", "Merge", "Equip"].includes(kind)) {
      await first.getByRole("button", { name: /^Why/ }).click();
      await app.button("Dismiss").click();
      expect({ ...(await account(app)), set_aside: {} }).toEqual({ ...before, set_aside: {} });
      continue;
    }
    await app.button("Done", first).click();
    const after = await account(app);
    const holds = (text, more = () => true) =>
      after.modules.some(
        (one) => more(one) && text.toLowerCase().replaceAll(" ", "-").includes(one.module),
      );
    if (kind === "Level up") {
      const [, type, assist, to] = title.match(/the (\w+)( assist)? from \d+ to (\d+)/);
      const at = ["cannon", "armor", "generator", "core"].indexOf(type);
      expect(after.slots[at][assist ? "assist_level" : "primary_level"]).toBe(Number(to));
      const shards = Number(line.match(/for ([\d,]+) shards/)[1].replaceAll(",", ""));
      expect(before.shards[at] - after.shards[at]).toBe(shards);
    } else if (kind === "Merge") {
      const rarity = title
        .split(" to ")[1]
        .toLowerCase()
        .replace("+", "-plus")
        .replace(/ (\d)★/, "-$1");
      expect(holds(title, (one) => one.rarity === rarity)).toBe(true);
      expect(before.modules.length - after.modules.length).toBe(Number(line.match(/for (\d+)/)[1]));
    } else {
      expect(holds(title, (one) => one.equipped)).toBe(true);
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(["Level up", "Merge", "Reroll"]));
  await expect(page.locator("main")).toContainText("Nothing is waiting");
  await page.getByRole("button", { name: /^Bring back/ }).click();
  await expect(card(app, "Reroll").first()).toBeVisible();
});

test("Done can be undone, and a card that is put off comes back in three days", async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime("2026-12-22T12:00:00Z");
  await openNearlyThere(app);
  const [level, before] = [card(app, "Level the core"), await account(app)];
  await app.button("Done", level).click();
  await expect(level).toHaveCount(0);
  await app.button("Undo this").click();
  expect(await account(app)).toEqual(before);
  await level.getByRole("button", { name: /^Why/ }).click();
  expect(await app.violations()).toEqual([]);
  await app.button("Put it off").click();
  for (const [day, count] of [
    [24, 0],
    [25, 1],
  ]) {
    await page.clock.setFixedTime(`2026-12-${day}T12:00:00Z`);
    await restart(app);
    await expect(card(app, "Common sub-effects")).toBeVisible();
    await expect(level).toHaveCount(count);
  }
});

test("slower cards arrive without moving the others", async ({ app, page }) => {
  await app.open("tower/value");
  await app.button("Middle").click();
  await app.keepAll();
  await app.open("");
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/solver-loader.js", (route) => released.then(() => route.continue()));
  await app.open("tower/today");
  const places = () =>
    page
      .locator(".today-cards .step-card > :last-child, .since > button")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top));
  await expect(card(app, "Working out the best list")).toBeVisible();
  const before = await places();
  release();
  await expect(card(app, "reroll shards").first()).toContainText("damage for about");
  await settled(app);
  expect(await places()).toEqual(before);
});

test("a reroll is followed to its end, and goes into the module and the balance", async ({
  app,
  page,
}) => {
  await openNearlyThere(app);
  await app.button("Show me how").click();
  await expect(app.answer).toContainText("typical tower");
  const wanted = await app.answer.getByRole("listitem").count();
  await app.button("Roll for these").click();
  await expect(app.answer).toContainText(/Step 1 of.*Lock nothing.*Auto-reroll: Pick/);
  const [gotIt, done] = [
    page.getByRole("button", { name: /^Got / }),
    app.button("Update my module and shards"),
  ];
  const before = (await account(app)).modules;
  await gotIt.first().click();
  await tab(app, "Today");
  await restart(app);
  await card(app, "Finish rerolling Amplifying Strike")
    .getByRole("link", { name: "Go on" })
    .click();
  await expect(app.answer).toContainText("Step 2 of");
  for (let step = 1; step < wanted; step++) await gotIt.first().click();
  await expect(app.answer).toContainText("all that you want");
  expect((await account(app)).modules).toEqual(before);
  await app.field("Reroll shards left").fill("2.7M");
  await done.click();
  await restart(app);
  expect((await account(app)).reroll_shards).toBe(2_700_000);
  await tab(app, "Modules");
  await page.getByRole("button", { name: /^Amplifying Strike/ }).click();
  const effects = page.getByRole("dialog").getByRole("list", { name: "Sub-effects" });
  await expect(effects.getByRole("listitem")).toHaveCount(wanted);
  await expect(effects).not.toContainText("Common");
  await app.open("tower/today");
  await expect(card(app, "Reroll").filter({ hasText: /Finish|Common/ })).toHaveCount(0);
});

test("a second import a week later shows what changed, the luck and the plan", async ({
  app,
  page,
}) => {
  const lifetime = (gems, epics, day) => (data) =>
    Object.assign(data, {
      TotalGemsSpentOnModules: gems,
      EpicModulesObtained: epics,
      ExportedAt: `2026-12-${day}T08:15:00.5Z`,
    });
  await page.clock.setFixedTime("2026-12-23T12:00:00Z");
  await app.import(nearlyThere(lifetime(100_000, 130, 22)));
  await tab(app, "Plan");
  await app.pick("Add a goal", "Om Chip");
  await app.field("Gems a day").fill("450");
  await page.clock.setFixedTime("2026-12-29T12:00:00Z");
  await restart(app);
  await tab(app, "Today");
  await expect(app.group("Balances")).toContainText("from 22 Dec, 7 days ago");
  await app.import(
    nearlyThere((data) => {
      lifetime(106_000, 138, 29)(data);
      data.ModuleInventory.push(copy(40, EPIC), copy(40, EPIC));
      data.Gems = 3140;
    }),
  );
  await page.getByRole("link", { name: "Open Today" }).click();
  await restart(app);
  await expect(app.panel("Progress")).toContainText(
    /Since 22 Dec.*300 draws, 8 epics.*days ahead of plan.*\+2 Om Chip and −2,850 gems/,
  );
  await app.expectNear("expected-epics", 7.7, 1);
  await expect(app.group("Balances")).not.toContainText("days ago");
  await page.getByText("History", { exact: true }).click();
  await page.getByText("As a table").click();
  await expect(page.getByRole("row")).toHaveCount(3);
  await app.open("data");
  expect(await app.download(app.panel("Backup").getByRole("button").first())).toContain("history");
});

test("a ten-draw takes a few taps", async ({ app, page }) => {
  await page.clock.setFixedTime("2026-12-22T12:00:00Z");
  await openNearlyThere(app);
  await page.clock.setFixedTime("2026-12-23T12:00:00Z");
  await restart(app);
  await app.button("Update my account").click();
  await app.button("I drew ten, no epic").click();
  await app.pick("I drew ten, with an epic", "Havoc Bringer");
  await app.button("That is up to date").click();
  expect(await account(app)).toMatchObject({ gems: 5590, pity: 0 });
  await app.expectFigures({ "draws-since": 20, "epics-since": 1, "one-copy-away": 4 });
});

test("the board takes an epic in two taps, and its sheet leads on", async ({ app, page }) => {
  await app.open("tower/collection");
  await app.button("Core").click();
  await app.button("Om Chip").click();
  await app.button("Mythic+").click();
  await app
    .group("Further off")
    .getByRole("button", { name: /^Om Chip/ })
    .click();
  const sheet = page.getByRole("dialog", { name: "Om Chip" });
  for (let more = 0; more < 3; more++) await app.button("Add an Epic copy").click();
  await expect(sheet).toContainText("7 of 8 copies for Ancestral");
  expect(await app.violations()).toEqual([]);
  await app.button("Make it a goal").click();
  await app.button("Close").click();
  await page.getByText("Rares, by count").click();
  await app.field("Eon Mind").fill("9");
  await restart(app);
  await expect(app.group("One copy from Ancestral").getByRole("button")).toHaveCount(1);
  await tab(app, "Plan");
  await app.field("Gems a day").fill("450");
  await settled(app);
  await expect(app.answer.locator(".answer")).toContainText(/Ancestral Om Chip by \d+ \w+ \d{4}/);
  await expect(app.answer).toContainText(
    `Typically ${await app.figure("forecast-p50-days").getAttribute("value")} days`,
  );
  await app.button("Done", card(app, "Merge now")).click();
  expect((await account(app)).modules.length).toBeLessThan(13);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(3 * 844);
});

test("the classic edition and a finished account each get a sensible Today", async ({
  app,
  page,
}) => {
  await app.open("tower/today?edition=classic");
  await expect(app.panel("Start").getByRole("button", { name: "Death Penalty" })).toBeVisible();
  await expect(app.panel("Start").getByRole("button", { name: "Shrink Ray" })).toHaveCount(0);
  await app.button("Try a sample account").click();
  await expect(cards(app).first()).toBeVisible();
  await app.button("Discard").click();
  const fiveStars = (id) => copy(id, 15);
  await app.import(JSON.stringify({ ModuleEquipped: [45, 46, 29, 38].map(fiveStars), Gems: 9000 }));
  await app.open("tower/today");
  await settled(app);
  await expect(page.locator(".step-card .eyebrow")).toHaveText([
    "For more advice",
    "For more advice",
  ]);
});
