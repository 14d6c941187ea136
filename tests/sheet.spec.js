import { expect, fixture, test } from "./support/app.js";

test("the inventory goes out as CSV and comes back exactly", async ({ app, page }) => {
  await app.startWith(fixture("saves/tower-v2.json"), "tower/inventory");
  const download = () => app.download(app.button("Download the inventory as CSV"));
  const csv = await download();
  await app.offer(csv, "inventory.csv");
  await expect(page.getByText("holds 25 modules. Nothing would change")).toBeVisible();
  await app.createProfile("Empty");
  await app.import(Buffer.from(`\uFEFF${csv.replaceAll("\n", "\r\n")}`, "utf16le"));
  expect(await download()).toBe(csv);
});

test("pasted cells add to the inventory, and a bad row is named", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.import();
  await app.open("tower/inventory");
  const cells = "My modules\n\nName\tRarity\tQty\ndp\tanc 5\t1\nShrink Rey\tEpic\t2\n";
  await page.evaluate((text) => navigator.clipboard.writeText(text), cells);
  await page.getByPlaceholder("Paste here").press("ControlOrMeta+V");
  await expect(page.locator(".warning")).toContainText(/Line 5.*Shrink Ray/);
  await app.button("Apply import").click();
  await expect(app.button("Ancestral 5★ Death Penalty: 1")).toBeVisible();
  await expect(page.getByText("You hold 25 modules")).toBeVisible();
});

test("the community sheet's tab brings epics and levels, and keeps the fodder", async ({
  app,
  page,
}) => {
  await app.import();
  await app.import(fixture("sheets/community.csv"));
  await app.offer(fixture("sheets/community.csv"));
  await expect(page.getByText("Nothing would change")).toBeVisible();
  await app.open("tower/inventory");
  await expect(app.field("Cannon primary")).toHaveValue("160");
  await expect(app.button("Legendary+ Bounce Blitzer: 1")).toBeVisible();
});

test("a sheet in an old encoding, or under a # title, reads like a clean one", async ({
  app,
  page,
}) => {
  await app.open("data");
  const rows = "Module;Rarity;Count\nAD;Epic;2,0\n";
  for (const file of [Buffer.from(`Mes modules à moi\n${rows}`, "latin1"), `# Modules\n${rows}`]) {
    await app.offer(file, "modules.csv");
    await expect(page.getByText("This sheet lists 2 modules.")).toBeVisible();
    await app.button("Cancel").click();
  }
  await app.offer(rows.padEnd(6_000_000, "AD;Epic;1\n"), "modules.csv");
  await expect(app.alert).toContainText("at most 5 MB");
});
