// The files of other tools, the kinds of runs, and the one income that follows from them.
import { editedExport, expect, fixture, test } from "./support/app.js";
import { runTable } from "./support/run-table.js";

test.use({ viewport: { width: 390, height: 844 } });

const other = (name) => fixture(`other-tools/${name}`);
const TOURNAMENT = "Kind of run: Tier 11, wave 900";

/** Drops a file or pastes text on whatever has the focus. */
function bring(page, how, text) {
  return page.evaluate(
    ([how, text]) => {
      const data = new DataTransfer();
      if (how === "drop") data.items.add(new File([text], "file.txt"));
      else data.setData("text/plain", text);
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.activeElement.dispatchEvent(
        how === "drop" ? new DragEvent(how, options) : new ClipboardEvent(how, options),
      );
    },
    [how, text],
  );
}

test("a run out of line is asked about, and the answer outlasts the next import", async ({
  app,
  page,
}) => {
  await app.open("tower/income");
  await app.field("Hours a day").fill("20");
  await bring(page, "paste", other("tournament-without-plus.txt"));
  const preview = page.getByRole("dialog", { name: "Import" });
  await expect(preview).toContainText("1 recent run pays far less or more");
  expect(await app.violations()).toEqual([]);
  await app.field(TOURNAMENT, preview).selectOption("Tournament");
  await expect(preview).not.toContainText("far less or more");
  await app.button("Apply import").click();
  await expect(preview).toBeHidden();
  await app.expectFigures({ "coins-a-day": 20e12 });

  await app.unfold();
  await app.field(TOURNAMENT).selectOption("Farming");
  await expect(app.figure("coins-a-day")).toHaveText("16.68T");
  await app.field(TOURNAMENT).selectOption("Left out");
  await app.import(other("runs-table.tsv"));
  await page.reload();
  await app.open("tower/income");
  await app.unfold();
  await expect(app.panel("Your runs").getByRole("listitem")).toHaveCount(2);
  await expect(app.field(TOURNAMENT)).toHaveValue("left-out");
  await app.expectFigures({ "coins-a-day": 20e12 });
});

test("a run left in doubt is not counted, and Income leads to it", async ({ app }) => {
  await app.import(other("tournament-without-plus.txt"));
  await app.open("tower/income?hours=20");
  await app.expectFigures({ "coins-a-day": 20e12 });
  await app.button("Say what it was").click();
  await app.field(TOURNAMENT).selectOption("Dissonance");
  await expect(app.button("Say what it was")).toHaveCount(0);
});

test("every page shows the same income, and where it comes from", async ({ app, page }) => {
  await app.import();
  await app.import(other("runs-table.tsv"));
  await app.open("tower/income");
  await app.field("Hours a day").fill("20");
  await expect(app.answer).toContainText("Coins and reroll shards: measured from your runs.");
  await app.expectFigures({ "reroll-shards-a-day": 30000 });
  await app.addGoal();
  await app.field("Gems a day").fill("450");
  await app.unfold();
  await expect(app.field("Coins a day")).toHaveValue("20T");
  await expect(app.field("Coins a day")).toHaveAccessibleDescription("Measured from your runs.");
  await app.open("tower/reroll");
  await app.unfold();
  await expect(app.field("Reroll shards a day")).toHaveValue("30,000");
  await app.open("tower/today");
  await expect(app.panel("Progress")).toContainText(
    "450 gems (entered); 30,000 reroll shards and 20T coins (measured from your runs)",
  );
  await app.open("tower/labs");
  await expect(page.locator("main")).toContainText(
    "20T coins and 30,000 reroll shards (measured from your runs)",
  );
});

test("a file dropped or pasted on any page is previewed there", async ({ app, page }) => {
  const preview = page.getByRole("dialog", { name: "Import" });
  await app.open("utd/traits");
  for (const [how, name, taken] of [
    ["drop", "ids-modules.csv", "This master sheet lists 2 modules and 1 preset"],
    ["paste", "tracker-backup.json", "This tracker's backup holds 2 ten-pulls"],
    ["paste", "blueprint-post-with-inline-code.txt", "This text holds 1 blueprint"],
    ["drop", "universal-board-export.txt", "a board of the Universal experiment"],
  ]) {
    await bring(page, how, other(name));
    await expect(preview).toContainText(taken);
    await app.button("Close").click();
  }
  expect(await app.profiles()).toEqual({});

  await app.open("tpt2/blueprints");
  await app.field("Paste a blueprint string").fill(other("copies-found.tsv"));
  await app.button("Apply import").click();
  await preview.getByRole("link", { name: "Open Inventory" }).click();
  await expect(app.button("Epic Death Penalty: 3")).toBeVisible();
});

test("a long table is stored, and one past the limit changes nothing", async ({ app }) => {
  await app.import(runTable(3000));
  await app.page.reload();
  await app.loaded();
  await app.unfold();
  await expect(app.panel("Profiles")).toContainText("3,000 runs");
  const before = await app.stored();
  await app.offer(runTable(5200), "runs.csv");
  await expect(app.alert).toContainText("at most 5,000 runs");
  expect(await app.stored()).toBe(before);
  await app.open("tower/income");
  await app.unfold();
  await expect(app.panel("Your runs").getByText("counts", { exact: true })).toHaveCount(12);
  await expect(app.panel("An hour by tier, and the trend")).toContainText(
    /Tier 12.*2.11% fewer coins an hour/,
  );
});

test("an older export measures income, and does not roll the account back", async ({ app }) => {
  const on = (day, Gems) =>
    editedExport((data) =>
      Object.assign(data, {
        ExportedAt: `2026-11-${day}T08:00:00Z`,
        Gems,
        ModuleRerollCurrencyLifetime_v2: 9000 * day,
      }),
    );
  await app.import(on(24, 5000));
  await app.offer(on(20, 100));
  await expect(app.page.getByText("This export is older than your last one")).toBeVisible();
  await app.button("Apply import").click();
  expect(JSON.parse(await app.stored()).data.gems).toBe(5000);
  await app.open("tower/income");
  await app.expectFigures({ "reroll-shards-a-day": 9000 });
  await expect(app.answer).toContainText("Reroll shards: measured between your exports.");
});
