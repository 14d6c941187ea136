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
    await app.open(`tpt2/lab/${name}`);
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

test("both published Universal boards give their hits, and an address is a what-if", async ({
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
  await app.expectFigures({ "orb-hits": 40 });
  expect(await app.stored(TPT2_KEY)).toBeNull();
  await press(app, "Save to profile");
  await expect(app.page).toHaveURL(/universal$/);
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
  await app.open("tpt2/lab/neutral");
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
  await app.open("tpt2/lab/neutral");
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
  await app.open("tpt2/lab/nature");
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
  await app.expectFigures({ size: 3000 });
  await press(app, "+1 min");
  expect(await stored(app, "neutral")).toMatchObject({ "a-later-field": "7", essencer: "12" });
});
