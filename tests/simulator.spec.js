import { expect, test } from "./support/app.js";
import { EPICS } from "./support/draws.js";

// The engine's tests pin the same draws natively.
const SEED_7 = { commons: 329, rares: 162, epics: 9 };

test("a seed replays the same draws, whatever the profile", async ({ app, page }) => {
  await app.import();
  await app.field("Edition of The Tower").selectOption("Classic");
  await app.open("tower/simulator?seed=7&draws=500");
  await app.expectFigures(SEED_7);
  await page.getByText("The last 100 epics").click();
  // The roll that names the first epic. Among 28 epics it gives Multiverse Nexus.
  const first = EPICS[Math.floor(0.430866 * EPICS.length)];
  await expect(page.getByRole("row", { name: `${first} 69 69` })).toBeVisible();
  await expect(page.getByRole("row", { name: /^Epic 9 12.8/ })).toBeVisible();
});

test("drawing by the buttons writes an address that replays", async ({ app, page }) => {
  await app.open("tower/simulator?seed=7");
  for (const count of [100, 100, 100, 100, 10])
    await page.getByRole("button", { name: new RegExp(`^Draw ×${count} `) }).click();
  await expect(page.getByRole("list", { name: "Latest draws" }).getByRole("listitem")).toHaveCount(
    10,
  );
  await app.button("Pay with tickets").click();
  for (let pull = 0; pull < 9; pull++) await app.button("Draw ×10 10 tickets").click();
  await app.expectFigures({ ...SEED_7, "gems-spent": 8200, "tickets-spent": 90 });

  await app.field("Banner").selectOption("Lucky");
  await app.pick("Keep drawing for", "Om Chip");
  await app.button("Until I get it").click();
  await expect(page.locator(".pull").last()).toContainText("Om Chip");
  await app.expectFigures({ pity: 0 });
  const totals = await page.locator(".figures").textContent();
  await page.reload();
  await expect(page.locator(".figures")).toHaveText(totals);
});

test("its banner, pity and edition are questions, and change no profile", async ({ app }) => {
  await app.import();
  const before = await app.stored();
  await app.open("tower/simulator?seed=7&pity=100&edition=live");
  await app.field("Banner").selectOption("Featured");
  await app.pick("Featured epic", "Om Chip");
  await app.button("Until I get it").click();
  await expect(app.panel("Draft")).toHaveCount(0);
  expect(await app.stored()).toBe(before);
});

test("the 150th draw is an epic, and the tenth a rare", async ({ app }) => {
  await app.open("tower/simulator?seed=7&pity=149&rare-pity=9&draws=2");
  await app.expectFigures({ epics: 1, rares: 1, pity: 1, "rare-pity": 0 });
});

test("the reveal is animated unless motion is reduced", async ({ app, page }) => {
  await app.open("tower/simulator?seed=7&draws=1");
  await expect(page.locator(".pull")).toHaveCSS("animation-name", "turn-over");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".pull")).toHaveCSS("animation-name", "none");
});

test("a copy of the account is merged, levelled and shattered, and the real one is untouched", async ({
  app,
  page,
}) => {
  await app.import();
  const before = await app.stored();
  await app.open("tower/simulator");
  await app.button("With a copy of my account").click();
  await app.expectFigures({ pity: 54, "rare-pity": 4 });
  const sandbox = app.panel("Merge, shatter and level");

  await app.button("Legendary Astral Deliverance: 1").click();
  await app.button("Merge").click();
  await app.button("Auto-merge").click();
  await app.button("Mythic Astral Deliverance: 1").click();
  await app.button("Unmerge").click();
  await expect(sandbox).toContainText("12,720 cannon shards");
  await app.button("Shatter commons").click();
  await app.button("As far as it goes").first().click();
  await expect(sandbox).toContainText("Cannon primary slot: level 130");
  await app.button("Restore").first().click();
  await expect(sandbox).toContainText("Cannon primary slot: level 0");

  await page.getByRole("button", { name: /^Draw ×1 / }).click();
  await expect(app.button("Legendary+ Astral Deliverance: 1")).toBeVisible();
  await expect(app.button("Undo")).toHaveAttribute("title", "Undo: Changed the draws");
  await app.follow("Luck");
  await app.follow("Simulator");
  await expect(app.button("Legendary+ Astral Deliverance: 1")).toBeVisible();
  expect(await app.stored()).toBe(before);
  await app.button("With nothing").click();
  await expect(sandbox).toContainText("0 modules in all");
});

test("my own gems are spent, and merges survive a reload, a link and the undoing of a later draw", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.import();
  await app.open("tower/simulator");
  await expect(app.answer).toContainText("4,210 gems and 3 tickets");
  await app.button("Spend all I have: 213 draws").click();
  await app.expectFigures({ draws: 213, "gems-spent": 4200, "tickets-spent": 3 });
  await expect(app.figure("luck-percentile")).toContainText("of players get more");
  await expect(page.getByRole("list", { name: "Goals" })).toContainText("Multiverse Nexus");
  const cells = () =>
    page.locator(".cell.held").evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  const drawn = await cells();
  await app.button("Auto-merge").click();
  await expect.poll(cells).not.toEqual(drawn);
  const merged = await cells();
  await page.getByRole("button", { name: /^Draw ×100 / }).click();
  await expect(app.answer).toContainText("1,990 gems more than you have");
  await app.button("Undo", page.locator("header")).click();
  await expect.poll(cells).toEqual(merged);
  await page.reload();
  await expect.poll(cells).toEqual(merged);
  await app.button("Share").click();
  await expect(page.locator(".share")).toContainText("copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await app.createProfile("Empty");
  await page.goto(link);
  await expect.poll(cells).toEqual(merged);
});

test("practice keeps its rolls over a reload, and Undo takes back one", async ({ app, page }) => {
  await app.open("tower/practice?rarity=epic&slots=2&want=attack-speed:epic&seed=7");
  const [slots, roll] = [page.locator(".slots"), page.getByRole("button", { name: /^Reroll / })];
  await roll.click();
  await roll.click();
  const second = await slots.textContent();
  await roll.click();
  await app.button("Undo", page.locator("header")).click();
  await expect(slots).toHaveText(second);
  await page.reload();
  await expect(slots).toHaveText(second);
  await expect(page).toHaveURL(/steps=roll:x2/);
});

test("too many draws are refused", async ({ app }) => {
  await app.open("tower/simulator?seed=7&draws=100001");
  await expect(app.alert).toContainText("0 to 100,000");
  await app.open("tower/simulator?seed=7&draws=100000");
  await app.button("Until I get it").click();
  await expect(app.alert).toContainText("stops at 100,000");
});
