import { editedExport, expect, fixture, test } from "./support/app.js";

test("draws are logged by tap, and the pity and inventory follow", async ({ app }) => {
  await app.open("tower/luck");
  await app.button("Ten, no epic").click();
  await app.button("Common").click();
  await expect(app.field("Pity: draws since your last epic")).toHaveValue("11");
  await app.expectNear("luck-percentile", 0.975 ** 11 / 2);
  await app.pick("Or by name, into your inventory too", "Om Chip");
  await app.expectFigures({ "logged-draws": 12, "logged-epics": 1 });
  await expect(app.field("Pity: draws since your last epic")).toHaveValue("0");
  await app.open("tower/inventory?type=core");
  await expect(app.button("Epic Om Chip: 1")).toBeVisible();
});

test("the log of a link that ignores the profile is not the player's", async ({ app }) => {
  await app.import();
  const before = await app.stored();
  await app.open("tower/luck?profile=none");
  await app.button("Ten, no epic").click();
  await app.pick("Or by name, into your inventory too", "Om Chip");
  await app.field("Pity: draws since your last epic").fill("5");
  await app.expectFigures({ "logged-draws": 11 });
  await app.button("Discard", app.panel("Draft")).click();
  await expect(app.field("Pity: draws since your last epic")).toHaveValue("54");
  expect(await app.stored()).toBe(before);
});

test("a pasted log gives an exact percentile, and names its bad line", async ({ app, page }) => {
  await app.open("tower/luck");
  await page.getByPlaceholder("Paste here").fill(`${fixture("pull-log.txt")}10/7/2026\t9\t9\n`);
  await expect(page.locator(".warning")).toContainText(["Line 7", "read month first"]);
  await app.button("Apply import").click();
  await expect(app.answer).toContainText("You have been lucky: 2 epics in 50 draws.");
  await expect(app.answer).toContainText("64.4% get fewer epics");
  await expect(app.field("Pity: draws since your last epic")).toHaveValue("20");
});

test("the export's totals are called an estimate", async ({ app }) => {
  await app.import(
    editedExport((data) =>
      Object.assign(data, { TotalGemsSpentOnModules: 78200, EpicModulesObtained: 100 }),
    ),
  );
  await app.open("tower/luck");
  await expect(app.panel("Lifetime estimate")).toContainText(
    /about average.*100 epics.*3,910 draws.*flatters you/,
  );
});
