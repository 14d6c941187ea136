// Seeded random use of the app. The `app` fixture fails a test on any panic.
import { expect, fixture, test } from "./support/app.js";

const STEPS = 150;
const LINKS = fixture("released-addresses.txt")
  .split("\n")
  .filter(Boolean)
  .map((line) => line.split(" ")[0]);
const TEXTS = ["", "0", "1", "7", "150", "2.5K", "1e400", "-3", "1.000", "<b>x"];
/** These leave the app, open the system's dialogs, or keep both cores busy. */
const AVOIDED = /Repair|Download|Back up|Solve|Choose a file|Check for/;

/** Mulberry32. */
function generator(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

for (const [seed, game] of ["tower", "tpt2", "utd", "tower"].entries()) {
  test(`a random walk meets no panic, and only Keep takes a draft into the profile: ${game}, seed ${seed}`, async ({
    app,
    page,
  }) => {
    test.slow();
    const random = generator(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    /** It may be gone by the time that it is used, as it may under a finger. */
    const use = async (controls, action) => {
      const count = await controls.count();
      if (count) await action(controls.nth(Math.floor(random() * count))).catch(() => {});
    };
    const within = (selector) =>
      page.locator("main").locator(selector).filter({ visible: true, hasNotText: AVOIDED });
    const hurried = { timeout: 1000, force: true };
    await app.startFull();
    const pages = await app.addresses(game);
    const links = LINKS.filter((link) => link.startsWith(game));
    const actions = {
      open: () => app.open(pick(pages)),
      link: () => app.open(pick(links)),
      "link on the profile": () => app.open(pick(links).split("&profile=none")[0]),
      back: () => page.evaluate(() => history.back()),
      undo: () => use(app.button(pick(["Undo", "Undo", "Redo"])), (one) => one.click(hurried)),
      tap: () => use(within("button, summary, [type=checkbox]"), (one) => one.click(hurried)),
      "double tap": () => use(within("button"), (one) => one.dblclick(hurried)),
      type: () => use(within("input[type=text]"), (one) => one.fill(pick(TEXTS), hurried)),
      choose: () => use(within("select"), (one) => one.selectOption({ index: 1 }, hurried)),
      keep: () => use(app.button("Keep"), () => app.keep(hurried)),
    };
    const names = [...Object.keys(actions), "tap", "tap", "double tap", "type", "type", "type"];
    // Back must never lead out of the app.
    for (let entry = 0; entry < 30; entry++) await page.evaluate(() => history.pushState(null, ""));
    await app.open(pages[0]);
    let draftSteps = 0;
    for (let step = 0; step < STEPS; step++) {
      const [name, before] = [pick(names), await app.profiles()];
      const wasDraft = await app.panel("Draft").isVisible();
      await actions[name]();
      await page.keyboard.press("Escape");
      await app.nextFrame();
      const where = `step ${step}: ${name} at ${page.url().slice(0, 120)}`;
      expect(app.errors, where).toEqual([]);
      if (!wasDraft || name === "keep" || name === "undo") continue;
      expect(await app.profiles(), where).toEqual(before);
      draftSteps++;
    }
    expect(draftSteps).toBeGreaterThan(10);
    await app.open("");
    const last = await app.profiles();
    await page.reload();
    await app.loaded();
    await expect(app.alert).toHaveCount(0);
    expect(await app.profiles()).toEqual(last);
  });
}
