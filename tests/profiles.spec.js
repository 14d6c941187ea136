import { App, expect, test } from "./support/app.js";

const names = (app) => app.panel("Profiles").getByRole("listitem").locator("b");

test("profiles are created, renamed, duplicated and kept apart", async ({ app, page }) => {
  await app.import();
  await app.createProfile("<b>Alt</b>");
  await expect(names(app)).toHaveText(["Main", "<b>Alt</b>"]);
  await app.open("tower/inventory");
  await expect(app.field("Gems")).toHaveValue("0");
  await app.field("Gems").fill("5");
  await app.open("data");
  await app.button("Duplicate Main").click();
  await app.button("Rename Main 2").click();
  await app.field("New name").fill("main");
  await page.keyboard.press("Enter");
  await expect(app.alert).toContainText("called main already");
  await app.field("New name").fill("Copy");
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(page.locator(".standing")).toContainText("Copy");
  await expect(app.panel("Profiles").getByRole("listitem")).toContainText([
    "4,210 gems",
    "5 gems",
    "4,210 gems",
  ]);
  await app.button("Create").click();
  await expect(app.alert).toContainText("from 1 to 40 characters");
});

test("every edit, import and deletion can be undone and redone", async ({ app, page }) => {
  const saved = () => app.profiles();
  await app.open("data");
  const states = [await saved()];
  for (const step of [
    () => app.import(),
    async () => {
      await app.open("tower/inventory");
      await app.field("Gems").selectText();
      await app.field("Gems").pressSequentially("123");
    },
    () => app.createProfile("Alt"),
    () => app.button("Delete Main").click(),
    () => app.button("Delete Alt").click(),
  ]) {
    await step();
    states.push(await saved());
  }
  for (const state of states.toReversed().slice(1)) {
    await app.button("Undo").click();
    expect(await saved()).toEqual(state);
  }
  await expect(app.button("Undo")).toBeDisabled();
  for (const state of states.slice(1)) {
    await page.keyboard.press("ControlOrMeta+Shift+Z");
    expect(await saved()).toEqual(state);
  }
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(names(app)).toHaveText(["Alt"]);
  await app.import();
  await expect(app.button("Redo")).toBeDisabled();
});

test("a tab keeps its profile while another switches, and stays out of the others if it is deleted", async ({
  app,
  context,
}) => {
  await app.import();
  const other = new App(await context.newPage());
  await other.createProfile("Alt");
  await app.open("tower/inventory");
  await expect(app.page.locator(".standing")).toContainText("Main");
  await app.field("Gems").fill("7");
  expect(JSON.parse(await app.stored()).data.gems).toBe(7);
  await other.button("Delete Main").click();
  await expect(app.alert).toContainText("deleted in another tab");
  await app.field("Gems").fill("8");
  await expect(other.panel("Profiles").getByRole("listitem")).toContainText(["8 gems", "Alt"]);
  await expect(other.panel("Profiles").getByRole("listitem").last()).toContainText("Empty");
});

test("a deleted profile outlasts a reload, and a double click deletes one", async ({
  app,
  page,
}) => {
  await app.import();
  await app.button("Duplicate Main").click();
  await app.button("Delete Main").dblclick();
  await expect(names(app)).toHaveText(["Main 2"]);
  await page.reload();
  await expect(app.panel("Kept copies")).toContainText("The Tower in Main, deleted");
  await app.button("Recover").click();
  await app.button("Apply import").click();
  await expect(app.panel("Profiles").getByRole("listitem").last()).toContainText(
    /Recovered.*24 modules/,
  );
});

test("each profile keeps its own questions, and a duplicate has all that was typed", async ({
  app,
}) => {
  await app.open("tower/costs?to=99");
  await app.field("Your shards").fill("123");
  await app.open("data");
  await app.button("Duplicate Main").click();
  await app.follow("Level costs");
  await expect(app.field("To level")).toHaveValue("160");
  await expect(app.field("Your shards")).toHaveValue("123");
  await app.open("data");
  await app.button("Open Main").click();
  await app.follow("Level costs");
  await expect(app.field("To level")).toHaveValue("99");
});
