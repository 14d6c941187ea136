// A running experiment is ahead of what is stored. That time goes where it was played, or nowhere.
import { App, expect, test, TPT2_KEY } from "../support/app.js";

const number = async (app, name) => Number(await app.figure(name).getAttribute("value"));
const stored = async (app) =>
  JSON.parse(await app.stored(TPT2_KEY))?.data.laboratory.experiments.neutral ?? {};

/** Runs until it is well past its first frame, and gives the balance that it has reached. */
async function run(app) {
  await app.button("×1,000").click();
  await app.button("Run").click();
  const start = await number(app, "balance");
  await expect.poll(() => number(app, "balance")).toBeGreaterThan(start + 6000);
  return number(app, "balance");
}

async function expectStoppedAt(app, balance) {
  await expect(app.button("Run")).toBeVisible();
  await app.page.waitForTimeout(200);
  await app.expectFigures({ balance });
}

test("a link that is opened gets none of it, and the profile loses none", async ({ app }) => {
  await app.open("tpt2/lab/neutral?view=model");
  const reached = await run(app);
  await app.open("tpt2/lab/neutral?profile=none&balance=7");
  await expectStoppedAt(app, 7);
  expect(Number((await stored(app)).balance)).toBeGreaterThanOrEqual(reached);
});

test("a draft's stays out of the profile, through Discard and other pages", async ({ app }) => {
  await app.open("tpt2/lab/neutral?balance=7");
  const reached = await run(app);
  await app.open("tpt2/town");
  await app.page.goBack();
  expect(await number(app, "balance")).toBeGreaterThanOrEqual(reached);
  await run(app);
  // A click with no press before it, as a screen reader sends.
  await app.button("Discard").dispatchEvent("click");
  await expectStoppedAt(app, 100);
  await app.open("tpt2/town");
  expect(await app.stored(TPT2_KEY)).toBeNull();
});

test("Try changes and Keep each take all that was played", async ({ app }) => {
  await app.open("tpt2/lab/neutral?view=model");
  const own = await run(app);
  await app.button("Try changes").click();
  const before = await stored(app);
  expect(Number(before.balance)).toBeGreaterThanOrEqual(own);
  const reached = await run(app);
  expect(await stored(app)).toEqual(before);
  await app.keep();
  const balance = Number((await stored(app)).balance);
  expect(balance).toBeGreaterThanOrEqual(reached);
  await expectStoppedAt(app, balance);
});

test("Undo stops it, and takes back the run", async ({ app, page }) => {
  await app.open("tpt2/lab/neutral?view=model");
  await app.button("+1 min").click();
  for (const undo of [() => page.keyboard.press("Control+z"), () => app.button("Undo").click()]) {
    await run(app);
    await undo();
    await expectStoppedAt(app, 700);
    expect(await stored(app)).toMatchObject({ balance: "700" });
  }
});

test("another tab's edit stops it, and stands", async ({ app, context }) => {
  const other = new App(await context.newPage());
  await other.open("tpt2/lab/neutral?view=model");
  await other.unfold();
  await app.open("tpt2/lab/neutral?view=model");
  await app.page.bringToFront();
  await run(app);
  await other.field("Essencer").fill("9");
  await expect(app.button("Run")).toBeVisible();
  await app.page.close({ runBeforeUnload: true });
  expect(await stored(other)).toMatchObject({ essencer: "9" });
  expect(other.errors).toEqual([]);
});

test("closing the tab loses none of it", async ({ app, context }) => {
  await app.open("tpt2/lab/neutral?view=model");
  const reached = await run(app);
  await app.page.close({ runBeforeUnload: true });
  const next = new App(await context.newPage());
  await next.open("tpt2/lab/neutral?view=model");
  await expect.poll(() => number(next, "balance")).toBeGreaterThanOrEqual(reached);
});

test("a field is typed over all that was played, and a slider leaves it running", async ({
  app,
}) => {
  await app.open("tpt2/lab/darkness?view=model");
  await app.unfold();
  await run(app);
  await app.field("Direction (°)").fill("90");
  await expect(app.button("Pause")).toBeVisible();
  const reached = await number(app, "balance");
  await app.field("Scan angle").fill("2");
  await expect(app.button("Run")).toBeVisible();
  expect(await number(app, "balance")).toBeGreaterThanOrEqual(reached);
});
