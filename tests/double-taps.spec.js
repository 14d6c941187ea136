// The second half of a double tap must not act, least of all on what has moved under the finger.
import { expect, test } from "./support/app.js";

test.use({ withDrawersOpen: true });

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

const account = async (app) => JSON.parse(await app.stored()).data;

/** Taps twice at one point of the screen, whatever is there the second time. */
async function doubleTouch(button) {
  await button.tap({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  const session = await button.page().context().newCDPSession(button.page());
  // The times are given, so that a busy machine cannot stretch the gap.
  const start = Date.now() / 1000;
  for (const [type, after] of [
    ["touchStart", 0],
    ["touchEnd", 0.03],
    ["touchStart", 0.12],
    ["touchEnd", 0.15],
  ]) {
    const touchPoints = type === "touchStart" ? [{ x: x + width / 2, y: y + height / 2 }] : [];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + after });
  }
}

for (const [how, tapTwice] of [
  ["a mouse", (button) => button.dblclick()],
  ["a finger", doubleTouch],
]) {
  /** One Undo takes it all back, and nothing refuses a second try. */
  async function expectOneEdit(app, button) {
    const before = await app.stored();
    await tapTwice(button);
    await expect.poll(() => app.stored()).not.toBe(before);
    await app.nextFrame();
    await expect(app.alert).toHaveCount(0);
    const after = await account(app);
    await app.button("Undo").click();
    expect(await app.stored()).toBe(before);
    return after;
  }

  test(`with ${how}, a goal's ×, Apply and Shatter act once`, async ({ app, page }) => {
    await app.import();
    await app.open("tower/planner?goal=ad:ancestral,oc:mythic");
    await app.keep();
    await app.unfold();
    expect((await expectOneEdit(app, app.button("Remove goal 1"))).goals).toHaveLength(1);
    await expectOneEdit(app, page.getByRole("button", { name: /^Apply: merge/ }).first());
    await app.unfold();
    await expectOneEdit(app, page.getByRole("button", { name: /^Shatter for/ }).first());
  });

  test(`with ${how}, presets are added and deleted once`, async ({ app }) => {
    await app.import();
    await app.open("tower/loadout");
    expect((await expectOneEdit(app, app.button("Add preset"))).presets).toHaveLength(3);
    expect((await expectOneEdit(app, app.button("Delete farm"))).presets).toHaveLength(1);
  });

  test(`with ${how}, one chip goes, and a stepper counts both taps`, async ({ app, page }) => {
    await app.open("tower/draws?maxed=oc,dp");
    await tapTwice(app.button("Remove Om Chip from those at 5 stars"));
    await app.nextFrame();
    await expect(page).toHaveURL(/maxed=death-penalty$/);
    await app.open("tower/inventory");
    await app.unfold();
    await app.button("Rare Bounce Blitzer: 0").click();
    await app.button("Add one").click();
    await tapTwice(app.button("Add one"));
    await expect(app.field("Rare copies")).toHaveValue("3");
  });
}
