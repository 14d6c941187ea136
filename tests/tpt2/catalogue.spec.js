import { expect, fixture, test, TPT2_KEY } from "../support/app.js";

const names = (app) => app.panel("Modules found").getByRole("heading", { level: 3 });
const tick = (app, name) => app.page.getByRole("checkbox", { name, exact: true });

test("modules are searched, filtered and sorted, and the address keeps that", async ({
  app,
  page,
}) => {
  await app.open("tpt2/modules");
  await app.field("Search").fill("fire att");
  await expect(names(app).first()).toContainText("Fire Attack Offensive · to tier 250");
  await expect(app.panel("Modules found")).toContainText(
    "Drops in Forest, at a base chance of 5% a run.",
  );
  await app.button("Clear the filters").click();
  await app.field("Region").selectOption("Forest");
  await app.field("Source").selectOption("Region drop");
  await app.field("Sort by").selectOption("Name");
  await page.reload();
  await app.expectFigures({ "module-count": 10 });
  const listed = await names(app).evaluateAll((all) => all.map((one) => one.textContent));
  expect(listed).toEqual(listed.toSorted());
  await page.getByRole("link", { name: "Farm it: Fire Attack" }).click();
  await expect(app.answer).toContainText("Fire Attack");
  await app.open("tpt2/modules?tag=nonsense");
  await expect(app.alert).toContainText("Choose a tag from");
});

test("modules are ticked off singly or by region, and that is saved and can be undone", async ({
  app,
  page,
}) => {
  await app.open("tpt2/modules?region=forest");
  await app.expectFigures({ owned: 4 });
  await tick(app, "Own Fire Attack").click();
  await expect(tick(app, "Own all of Forest")).toHaveAttribute("aria-checked", "mixed");
  const inForest = Number(await app.figure("module-count").getAttribute("value"));
  await tick(app, "Own all of Forest").click();
  await app.expectFigures({ owned: 4 + inForest });
  await app.button("Undo").click();
  await page.reload();
  await app.expectFigures({ owned: 5 });
  await expect(tick(app, "Own Fire Attack")).toBeChecked();
  await app.open("tpt2/modules?region=forest&profile=none");
  await tick(app, "Own Fire Attack").click();
  await tick(app, "Own all of Forest").click();
  await app.expectFigures({ owned: 4 + inForest });
  expect(JSON.parse(await app.stored(TPT2_KEY)).data.owned).toEqual(["attack.fire"]);
});

test("secrets and the late game stay hidden until asked for", async ({ app, page }) => {
  await app.open("tpt2/modules?search=floof&region=chaos");
  await expect(app.panel("Modules found")).toContainText("0 modules, and 1 hidden");
  await app.field("Era modules").check();
  await app.expectFigures({ "module-count": 0 });
  await app.field("Secrets").check();
  await expect(names(app)).toContainText(["Magical Stone of Floof"]);
  await app.open("tpt2/grid");
  await expect(page.getByText("Snap of Destiny")).toHaveCount(0);
  await app.button("Show the grid").click();
  await app.open("tpt2/modules");
  await app.button("Show all 399").click();
  await expect(names(app)).toHaveCount(399);
});

test("the grid shows the route to a module, through what is owned", async ({ app }) => {
  await app.open("tpt2/grid?show=infinity");
  await app.button("I9: Snap of Destiny").click();
  await app.expectFigures({ unlocks: 9 });
  await app.field("F5: Infinity Attack", app.panel("The route")).check();
  await app.expectFigures({ unlocks: 8, "route-cells": 9 });
  await app.open("tpt2/grid?module=attack.fire");
  await expect(app.alert).toContainText("not on the grid");
});

test("a version 1 account opens whole, and a backup carries it", async ({ app, page }) => {
  const text = fixture("saves/tpt2-v1.json");
  await app.startWith(text, "tpt2/progress", TPT2_KEY);
  await app.expectNear("bonus", 2.7);
  await app.follow("Tiers and skills");
  await app.field("Workshop tier").fill("6");
  const edited = JSON.parse(text);
  edited.version = 2;
  edited.data.open_blueprint = null;
  edited.data.ledger.orders = [];
  edited.data.town.tiers.workshop = 6;
  expect(JSON.parse(await app.stored(TPT2_KEY))).toEqual(edited);
  await app.open("data");
  const backup = await app.download(app.button("Back up now"));
  await page.evaluate(() => localStorage.clear());
  // From a page of the other game, which has not opened this one's account.
  await app.open("tower/luck");
  await page.reload();
  await app.offer(backup);
  await expect(page.getByText("4 modules ticked off, 2 blueprints, 2 regions")).toBeVisible();
  await app.button("Apply import").click();
  expect(JSON.parse(await app.stored(TPT2_KEY))).toEqual(edited);
});

test("a damaged account is set aside, and the other game's is untouched", async ({ app }) => {
  await app.import();
  const tower = await app.stored();
  await app.startWith(fixture("saves/tpt2-v1.json").slice(0, 99), "tpt2/modules", TPT2_KEY);
  await expect(app.alert).toContainText(
    "The save of The Perfect Tower II in Main could not be read",
  );
  await app.expectFigures({ owned: 4 });
  expect(await app.stored()).toBe(tower);
});
