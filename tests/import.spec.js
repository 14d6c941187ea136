import { gzipSync } from "node:zlib";
import { editedExport, expect, fixture, test } from "./support/app.js";

const EXPORT = fixture("tool_export.json");

test("a preview shows what will change, and changes nothing until applied", async ({
  app,
  page,
}) => {
  await app.open("data");
  await app.offer(EXPORT);
  await expect(page.getByText("This export holds 24 modules")).toBeVisible();
  await expect(page.getByRole("row", { name: /^Gems/ })).toHaveText("Gems04,210");
  await app.button("Cancel").click();
  expect(await app.stored()).toBeNull();

  await app.offer(EXPORT);
  await app.button("Apply import").click();
  const everything = await page.evaluate(() => JSON.stringify({ ...localStorage }));
  expect(everything).toContain("astral-deliverance");
  expect(everything).not.toMatch(/PRIVATE|aaaa-4bbb/);
  await app.offer(EXPORT);
  await expect(page.getByText("Nothing would change")).toBeVisible();
});

test("an export can be dropped", async ({ app, page }) => {
  await app.open("data");
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "tool_export.json"));
    return data;
  }, EXPORT);
  await page.locator(".drop-zone").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByText("This export holds 24 modules")).toBeVisible();
});

test("an export can be pasted", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("data");
  await page.evaluate((text) => navigator.clipboard.writeText(text), EXPORT);
  await page.getByPlaceholder("Paste here").press("ControlOrMeta+V");
  await expect(page.getByText("This export holds 24 modules")).toBeVisible();
});

test("importing again keeps goals and protected marks", async ({ app }) => {
  await app.import();
  await app.open("tower/inventory");
  await app.button("Legendary+ Bounce Blitzer: 1").click();
  await app.field("Protected").check();
  await app.open("tower/planner?goal=ad:mythic");
  await app.keep();
  await app.field("Gems").fill("1");

  await app.import(
    editedExport((data) => {
      data.Gems = 9000;
      data.ModuleInventory.reverse();
    }),
  );
  await app.follow("Plan");
  await expect(app.field("Gems")).toHaveValue("9,000");
  await expect(app.field("Rarity")).toHaveValue("mythic");
  await app.expectFigures({ "missing-rares": 48 });
});

test("an import in a draft says so, and leaves the profile alone", async ({ app, page }) => {
  await app.open("data");
  await app.button("Try a sample account").click();
  await app.offer(EXPORT);
  await expect(page.getByText("It goes into the open draft")).toBeVisible();
  await app.button("Apply import").click();
  expect(await app.stored()).toBeNull();
});

test("emptying names all that would go", async ({ app, page }) => {
  await app.startWith(fixture("saves/tower-v3.json"), "data");
  await app.button("Empty the account").click();
  for (const what of ["Goal 1", "Golden Tower's cooldown", "Rares a day", "Featured epic"])
    await expect(page.getByRole("row", { name: what })).toContainText("none");
});

test("unknown ids are named and kept", async ({ app, page }) => {
  await app.open("data");
  await app.offer(
    editedExport((data) =>
      data.ModuleInventory.push({ InfoIndex: 77, CurrentRarity: 4, Effects: [900] }),
    ),
  );
  await expect(page.locator(".warning")).toContainText(["module id 77", "id 900"]);
  await app.button("Apply import").click();
  await app.open("tower/inventory");
  await page.reload();
  await expect(page.getByText("module id 77 at Epic")).toBeVisible();
});

test("the wrong file gets advice, and changes nothing", async ({ app }) => {
  await app.import();
  const before = await app.stored();
  for (const [name, content, advice] of [
    ["playerInfo.dat", gzipSync("save"), /private save.*Manual Export/],
    ["tool_export.pdf", "%PDF-1.7", /PDF.*Copy tool_export\.json itself/],
    ["tool_export.json", EXPORT.slice(0, 2000), /cut off.*Choose the whole/],
    ["huge.json", EXPORT.padEnd(20 * 1024 * 1024 + 1), /20 MB.*some other file/],
  ]) {
    await app.offer(content, name);
    await expect(app.alert).toContainText(advice);
    await expect(app.button("Apply import")).toHaveCount(0);
  }
  expect(await app.stored()).toBe(before);
});
