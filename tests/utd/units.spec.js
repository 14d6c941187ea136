import { expect, fixture, test, UTD_KEY } from "../support/app.js";

test("an example becomes a saved unit with the best points, and is compared", async ({ app }) => {
  await app.open("utd/unit");
  await app.pick("Unit", "Berserker");
  await app.field("Trait").selectOption("Ruler");
  await app.button("All SSS").click();
  await app.field("Damage points").fill("100");
  await expect(app.alert).toContainText("give only 99");
  await app.field("Damage points").fill("99");
  await app.expectNear("dps", 2199.8667, 3);
  await app.field("Rerolls in hand").fill("100");
  await expect(app.panel("Keep or reroll")).toContainText("Keep Ruler");
  await app.button("Use this split").click();
  await expect(app.field("SPA points")).toHaveValue("99");
  await app.button("Undo").click();
  await expect(app.field("Damage points")).toHaveValue("99");
  await app.button("Use this split").click();
  await app.pick("Compare with", "Berserker");
  await app.field("Trait").selectOption("None");
  await expect(app.panel("Keep or reroll")).toContainText("Reroll, and for now stop at");
  await expect(app.panel("Compare")).toContainText("Berserker, unchanged deals more: +275%");
  await app.pick("Unit", "Virtual Idol");
  await expect(app.panel("Stat points")).toContainText("all 99 points in range");
  await app.button("Use this split").click();
  await app.follow("Team");
  await app.expectNear(
    "team-dps",
    2 * Number(await app.figure("unbuffed-dps").getAttribute("value")),
  );
  await app.button("Delete Berserker").click();
  await app.follow("Unit builder");
  await app.pick("Unit", "Enter your own");
  await expect(app.alert).toContainText("Enter the unit's damage");
});

test("a relic stays the one being changed while others come and go", async ({ app }) => {
  await app.startWith(fixture("saves/utd-v1.json"), "utd/relics", UTD_KEY);
  await app.button("Edit: Sun God Accessory").click();
  await app.field("Relic level").fill("");
  await app.field("Relic level").pressSequentially("12");
  await app.button("Undo").click();
  await expect(app.field("Relic level")).toHaveValue("15");
  await app.button("Delete: Warlord Top").click();
  await app.field("Relic level").fill("14");
  expect(await app.stored(UTD_KEY)).toContain("accessory:sun-god:elemental-damage:14:");
  await app.button("Delete: Sun God Accessory").click();
  await expect(app.button("Add the relic")).toBeVisible();
});

test("a relic is entered by touch, equipped, and safe while it is worn", async ({ app }) => {
  await app.open("utd/relics?unit=berserker");
  const form = app.panel("Add a relic");
  await app.field("Set", form).selectOption("Biju");
  for (let roll = 0; roll < 7; roll++) await app.button("Crit rate: one roll more").click();
  await expect(form.getByRole("alert")).toContainText("at most six");
  await app.field("Relic level").fill("16");
  await app.button("Add the relic").click();
  await expect(form).toContainText("Put right the marked field");
  await app.field("Relic level").fill("15");
  await expect(form.getByRole("alert")).toHaveCount(0);
  await app.button("Add the relic").dblclick();
  await app.expectNear("best-dps", 288 * 1.7 * 1.225);
  await expect(app.answer).toContainText("few sub-stats");
  await app.field("Main stats have their caps from before June 2026").check();
  await app.expectNear("best-dps", 288 * 1.6 * 1.225);
  await app.button("Equip Berserker").click();
  await expect(app.answer).toContainText("No free relic beats");
  await expect(app.button("Delete: Biju Top")).toHaveCount(0);
  await app.button("Edit: Biju Top").click();
  await app.field("Relic level").fill("4");
  await app.button("Take off: Biju Top").dblclick();
  await app.field("Relic level").fill("3");
  await app.button("Done").click();
  await expect(app.alert).toHaveCount(0);
  expect(JSON.parse(await app.stored(UTD_KEY)).data.relics).toEqual([
    { relic: "top:biju:damage:3:1:crit-rate:15", worn_by: null },
  ]);
  await app.expectFigures({ "upgrade-chance": 1 });
  await app.button("Odds: Biju Top").click();
  await app.button("Delete: Biju Top").click();
  await expect(app.panel("Is it worth upgrading?")).toHaveCount(0);
  await expect(app.panel("Your relics")).toContainText("0 of 0");
  await expect(app.panel("Your relics")).toBeFocused();
  await app.open("utd/unit?relics=top:biju:range:15:1");
  await expect(app.alert).toContainText("cannot be the main stat of a Top");
});

test("a sheet of relics goes out and comes in, and spares what is worn", async ({ app }) => {
  await app.startWith(fixture("saves/utd-v1.json"), "utd/relics", UTD_KEY);
  await app.offer(await app.download(app.button("Download the relics as CSV")), "relics.csv");
  await expect(app.page.locator(".preview")).toContainText("Nothing would change");
  await app.open("data");
  await app.offer(fixture("sheets/relics.csv"), "relics.csv");
  await app.field("Delete the relics that it does not list, unless they are worn").check();
  await expect(app.page.locator(".preview")).toContainText("makes 8 changes");
  await app.button("Apply import").click();
  await app.open("utd/relics");
  await expect(app.panel("Your relics")).toContainText("9 of 9");
});

test("a team shares out its relics, and fights a boss alone and in co-op", async ({ app }) => {
  await app.open("utd/team");
  await expect(app.answer).toContainText("A sample, not your team");
  await app.button("Try a sample account").click();
  await app.button("Equip all").click();
  await expect(app.panel("Who wears what")).toContainText("as well as the search can find");
  await app.expectNear("team-dps", Number(await app.figure("shared-dps").getAttribute("value")));
  await app.follow("Boss fights");
  const dps = Number(await app.figure("boss-dps").getAttribute("value"));
  await app.field("Health").fill("3M");
  await app.expectFigures({ "shield-seconds": "unknown" });
  await app.field("Shield").fill("0");
  await app.expectNear("kill-seconds", 3e6 / dps);
  await app.expectNear("co-op-kill-seconds", 4e6 / (2 * dps));
  await app.follow("Difficulty and modes");
  await expect(app.answer).toContainText("Nightmare");
  await expect(app.panel("The Virtual Realm")).toContainText("last of 30 waves");
  expect(await app.stored(UTD_KEY)).toBeNull();
});
