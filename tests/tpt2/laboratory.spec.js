import { expect, fixture, test, TPT2_KEY } from "../support/app.js";

const GA_2020 =
  "3:E X 1:SE 5:S 3:S R:S 5:S / 3:SE 3:SE 3:SE + + 5:SW 3:W / 3:SE 5:E + + + 3:W 3:W / 3:E + + + + 3:W 1:NW / " +
  "1:S X + + + + 3:W / R:NE + F 3:N 3:N + 3:NW / I:NE + + 3:W 3:W R:NW 3:NW";
const ONE_ROW = ". . . . . . . / ".repeat(6) + "I:E + + + 3:W 3:W 3:W";

const buy = (app, name) => app.page.getByRole("button", { name: `Buy ${name} for` }).click();
const tap = (app, cell) => app.group("The board").getByRole("button").nth(cell).click();
const stored = async (app, name) =>
  JSON.parse(await app.stored(TPT2_KEY)).data.laboratory.experiments[name];

async function press(app, ...names) {
  for (const name of names) await app.button(name).click();
}

async function keepAll(app) {
  await app.button("Keep", app.panel("Draft")).click();
  for (const box of await app.page.getByRole("dialog").getByRole("checkbox").all())
    await box.check();
  await press(app, "Keep these changes");
}

const openProgress = (app) =>
  app.panel("Your own numbers").getByText("Progress", { exact: true }).click();

/** Each from a new profile, by the page's own controls. */
const PLAYS = {
  async neutral(app) {
    await buy(app, "Combiner");
    for (let turn = 0; turn < 3; turn++) await press(app, "+1 h", "Expand");
  },
  async fire(app) {
    await buy(app, "Heater 1");
    await buy(app, "Heater 1");
    await press(app, "+1 h");
  },
  async nature(app) {
    await tap(app, 0);
    await tap(app, 1);
    await press(app, "Cauliflower");
    await tap(app, 2);
    await press(app, "Heat");
    await tap(app, 0);
    for (let turn = 0; turn < 5; turn++) await press(app, "Water all", "+1 h");
    await press(app, "Harvest all");
  },
  async electricity(app) {
    await press(app, "+1 day");
    await app.page.getByRole("button", { name: "Buy this spread" }).click();
  },
  async earth(app) {
    await buy(app, "Drills");
    await press(app, "+1 h");
  },
  light: (app) => press(app, "+1 h", "Max Lumen", "Launch"),
  water: (app) => press(app, "+1 min", "Freeze", "+30 days"),
  async air(app) {
    for (let turn = 0; turn < 3; turn++) await buy(app, "Compressors");
    await press(app, "+1 h");
  },
  async darkness(app) {
    // Where the first seed hides its particles.
    for (const [direction, speed] of [
      [19, 12],
      [218, 13],
      [312, 14],
      [332, 11],
      [83, 16],
    ]) {
      await app.field("Direction (°)").fill(String(direction));
      await app.field("Speed (%)").fill(String(speed));
      await press(app, "+1 min", "Collect");
    }
  },
  async universal(app) {
    await tap(app, 47);
    await tap(app, 48);
    await press(app, "×10", "Launch");
  },
  async gems(app) {
    await app.page.getByRole("button", { name: "greed" }).click();
    await press(app, "+1 h");
  },
  async exotic(app) {
    for (const bar of ["Time factor", "Production", "Universe", "Boost"])
      await buy(app, `${bar} bar`);
    await press(app, ...Array(4).fill("+30 days"));
  },
};

for (const [name, play] of Object.entries(PLAYS)) {
  test(`${name} plays to its first goal`, async ({ app, page }) => {
    await app.open(`tpt2/lab/${name}?view=model`);
    await app.expectFigures({ "module-goals": 0 });
    const drawing = await page.locator(".scene svg").innerHTML();
    await play(app);
    await expect(app.panel("Goals").getByRole("listitem").first().locator(".tag.good")).toHaveText(
      "met",
    );
    expect(await page.locator(".scene svg").innerHTML()).not.toBe(drawing);
    await expect(page.locator("main")).not.toContainText("NaN");
  });
}

test("both published Universal boards give their hits, and an address opens a draft", async ({
  app,
}) => {
  for (const [query, hits] of [
    [`board=${ONE_ROW}`, 57],
    [`board=${GA_2020}&tiles=2021`, 526],
    [`board=${GA_2020}&steps=100`, 73],
  ]) {
    await app.open(`tpt2/lab/universal?${query}`);
    await app.expectFigures({ "orb-hits": hits });
  }
  await app.field("Step limit (empty for none)").fill("50");
  await app.page.reload();
  await press(app, "Open the draft");
  await app.expectFigures({ "orb-hits": 40 });
  expect(await app.stored(TPT2_KEY)).toBeNull();
  await keepAll(app);
  await expect(app.page).toHaveURL(/universal\?view=model$/);
  await app.expectFigures({ "orb-hits": 40 });
  await app.open(`tpt2/lab/universal?board=${ONE_ROW.replace("I:E", "Q")}`);
  await expect(app.alert).toContainText("Q");
});

test("only a running experiment asks for frames, and the time that it ran is kept", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const ask = requestAnimationFrame;
    window.frames_ = 0;
    window.requestAnimationFrame = (then) => (window.frames_++, ask(then));
  });
  const framesInAWhile = () =>
    page.evaluate(async () => {
      const before = window.frames_;
      await new Promise((resolve) => setTimeout(resolve, 400));
      return window.frames_ - before;
    });
  await app.open("tpt2/lab/neutral?view=model");
  await buy(app, "Essencer");
  expect(await framesInAWhile()).toBe(0);
  await press(app, "×1,000", "Run");
  await app.expectFigures({ growth: 10 });
  await expect.poll(framesInAWhile).toBeGreaterThan(0);
  await press(app, "Pause");
  expect(await framesInAWhile()).toBe(0);
  const paused = Number((await stored(app, "neutral")).seconds);
  expect(paused).toBeGreaterThanOrEqual(100);
  await press(app, "Run");
  await expect.poll(framesInAWhile).toBeGreaterThan(1);
  await app.follow("Laboratory");
  expect(await framesInAWhile()).toBe(0);
  expect(Number((await stored(app, "neutral")).seconds)).toBeGreaterThan(paused);
});

test("advice waits for the player's own constants", async ({ app, page }) => {
  await app.open("tpt2/lab/neutral?view=model");
  await expect(app.panel("Advice")).toContainText("For the time to a goal, enter");
  for (const fold of await app.panel("Your own numbers").locator("summary").all())
    await fold.click();
  await app.field("Size of the sphere").fill("100");
  await app.field("Essencer").fill("9");
  await expect(app.figure("goal-seconds")).toHaveCount(0);
  await page.getByLabel("Share of growth").fill("50");
  await app.expectNear("goal-seconds", 4800 / 0.9, 1);
  await expect(
    app.panel("Upgrades").getByRole("listitem").filter({ hasText: "best" }),
  ).toContainText("Combiner");
  await app.button("Choose Production ×2").press("Enter");
  await expect(app.alert).toContainText("A prestige takes a size of");
});

test("a number meets no goal on its way to being typed", async ({ app }) => {
  await app.open("tpt2/lab/water?litres=100");
  await app.panel("Your own numbers").getByText("Progress").click();
  await app.page.getByLabel("Its temperature").clear();
  await app.page.getByLabel("Its temperature").pressSequentially("18");
  await app.expectFigures({ degrees: 18, "module-goals": 0 });
});

test("a mutation that is recorded stays in the notebook, as text", async ({ app, page }) => {
  await app.open("tpt2/lab/nature?view=model");
  await app.field("Name of the mutation").fill("<b>Frost, bell");
  await app.field("Heat of its tile").selectOption("Cold");
  await press(app, "Record");
  await page.reload();
  await expect(page.getByRole("listitem").filter({ hasText: "<b>Frost, bell" })).toHaveCount(1);
});

test("the laboratory shows each experiment's next module, linked to the catalogue", async ({
  app,
  page,
}) => {
  await app.startWith(fixture("saves/tpt2-v1.json"), "tpt2/lab", TPT2_KEY);
  await app.expectFigures({ "module-goals": 2 });
  await expect(page.getByText("not built yet")).toHaveCount(3);
  await page
    .getByRole("article")
    .filter({ hasText: "Neutral" })
    .getByRole("link", { name: "Impetus" })
    .click();
  await page.getByRole("link", { name: "Try the experiment: Impetus" }).click();
  await press(app, "Play the model");
  await app.expectFigures({ size: 3000 });
  await press(app, "+1 min");
  expect(await stored(app, "neutral")).toMatchObject({ "a-later-field": "7", essencer: "12" });
});

test("a record changes only when it is beaten or edited itself", async ({ app, page }) => {
  const [temperature, record] = [
    app.field("Temperature (°C)"),
    app.field("Highest temperature (°C)"),
  ];
  await app.open("tpt2/lab/fire?view=model");
  await openProgress(app);
  // A typo that is corrected at once sets none.
  await temperature.fill("9000");
  await temperature.fill("5000");
  const met = await app.figure("module-goals").getAttribute("value");
  expect(Number(met)).toBeGreaterThan(0);
  await page.reload();
  await openProgress(app);
  await temperature.fill("100");
  await expect(record).toHaveValue("5,000");
  await record.fill("50");
  await expect(app.alert).toContainText("cannot be below");
  await press(app, "Start again");
  await expect(app.alert).toHaveCount(0);
  await app.expectFigures({ temperature: 0, "module-goals": met });
  await record.fill("50");
  await app.expectFigures({ "module-goals": 0 });
});

test("a goal of Water stays met until it is unticked", async ({ app }) => {
  await app.open("tpt2/lab/water?view=model");
  await press(app, "+1 min", "Freeze", "+30 days", "Start again");
  await openProgress(app);
  const boxes = app.group("Module goals met").getByRole("checkbox");
  await boxes.first().waitFor();
  for (const box of await boxes.all()) {
    if (await box.isChecked())
      await expect(app.figure("module-goals")).not.toHaveAttribute("value", "0");
    await box.uncheck();
  }
  await app.expectFigures({ "module-goals": 0 });
  await press(app, "Undo");
  await app.expectFigures({ "module-goals": 1 });
});

test("a choice that is an example can be entered as it stands", async ({ app, page }) => {
  await app.open("tpt2/lab/water?view=model");
  await app.unfold();
  await page.locator("[data-fact=overfill-unit]").selectOption("litres");
  expect(await stored(app, "water")).toMatchObject({ "overfill-unit": "litres" });
});

test("a link's fields are read together, and a bad one can be ignored", async ({ app }) => {
  await app.open("tpt2/lab/earth?density=5000&mass=1e6");
  await app.expectFigures({ density: 5000, mass: 1e6 });
  await app.open("tpt2/lab/fire?heater-1=lots&temperature=50000&prestige-heaters=1");
  await expect(app.alert).toContainText("lots");
  await press(app, "Ignore this part of the link");
  await app.expectFigures({ temperature: 50000 });
  await press(app, "+1 min");
  expect(await app.stored(TPT2_KEY)).toBeNull();
});

test("a pattern survives a shared link, pasted from a chat", async ({ app, page }) => {
  const pattern = ".1./1*1/.1.";
  const throughLink = async () => {
    await press(app, "Share");
    const link = await app.field("What was copied").inputValue();
    expect(link).not.toMatch(/[*()|~]|\.$/);
    await app.createProfile(`Reader ${link.length}`);
    await app.field("Paste a link").fill(`Try this (${link}).`);
    await press(app, "Open");
    await expect(app.panel("Draft")).toContainText("shared link");
  };
  await app.open("tpt2/lab/nature?view=model");
  await app.field("Name of the mutation").fill("Cross (big)");
  await app.field("Pattern").fill(pattern);
  await throughLink();
  await expect(app.field("Pattern")).toHaveValue(pattern);
  await press(app, "Record");
  await throughLink();
  await expect(page.getByRole("listitem").filter({ hasText: "Cross (big)" })).toContainText(
    pattern,
  );
});

test("a line of news goes with its cause", async ({ app, page }) => {
  const news = page.locator(".news");
  await app.open("tpt2/lab/electricity?view=model");
  await tap(app, 1);
  await expect(news).toContainText("Bought a wrap");
  await press(app, "Undo");
  await expect(news).toBeEmpty();
  await tap(app, 20);
  await expect(app.alert).toContainText("you have 100");
  await openProgress(app);
  await app.field("Green resources").fill("1000");
  await expect(news).toBeEmpty();
});

test("what 0.1.0 left unsaved joins the profile, or waits if it would replace anything", async ({
  app,
}) => {
  await app.startWith(fixture("saves/tpt2-v1.json"), "", TPT2_KEY);
  const settings = JSON.parse(fixture("saves/settings-v4.json"));
  settings.data.last_queries.default = {
    "tpt2/lab/earth": "?density=5000&mass=1e6",
    "tpt2/lab/neutral": "?size=9000&combiner=3",
  };
  await app.startWith(JSON.stringify(settings), "tpt2/lab/earth", "towerwright:settings");
  await app.expectFigures({ density: 5000 });
  expect(await stored(app, "neutral")).toMatchObject({ size: "3000", best: "3000" });
  expect(await stored(app, "neutral")).not.toHaveProperty("combiner");
  await expect(app.page.getByText("You left changes unsaved on Neutral")).toBeVisible();
});
