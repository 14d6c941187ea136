import { expect, fixture, test } from "./support/app.js";

test.use({ withDrawersOpen: true });

const [V28, OCTOBER] = ["v28", "october-2025"].map((name) => fixture(`reports/${name}.txt`));

test("income follows the player's habits, and marks the examples", async ({ app, page }) => {
  await app.open("tower/income?tier=10&waves=5000&run-hours=8&missions=0&ads=0");
  await expect(app.answer).toContainText("still examples");
  await app.field("Hours a day").fill("16");
  await expect(app.answer).not.toContainText("still examples");
  await app.expectNear("reroll-shards-a-day", 1000 * 0.15 * 35);
  await app.expectFigures({ "rares-a-day": 5, "gems-a-day": 20 });
  await app.unfold();
  await expect(app.panel("Tiers compared").getByRole("row", { name: /^Tier 5 / })).toContainText(
    "1,800",
  );

  await app.keepAll();
  await app.addGoal();
  await expect(app.field("Gems a day")).toHaveValue("20");
  await expect(app.field("Rares a day")).toHaveValue("5");
  await expect(page.getByText("That assumes")).toHaveCount(0);
});

test("after one report the planner goes by the gems that Income shows, and asks for the rest", async ({
  app,
}) => {
  const value = async (name) => Number(await app.figure(name).getAttribute("value"));
  await app.open("tower/income");
  await expect(app.answer).toContainText("An example day");
  await app.import(V28);
  await app.open("tower/income");
  const gems = Math.round(await value("gems-a-day"));
  await app.follow("Plan");
  await app.pick("Add a goal", "Astral Deliverance");
  await expect(app.field("Gems a day")).toHaveValue(String(gems));
  await app.expectFigures({ "p50-days": Math.ceil((await value("p50-gems")) / gems) });
  await expect(app.answer).toContainText("That assumes 16 hours a day and 5 missions a day");
  await app.field("Hours a day").pressSequentially("12");
  await app.field("Missions a day").fill("0");
  await expect(app.answer).not.toContainText("That assumes");
  await expect(app.field("Gems a day")).toHaveValue("88");
  await app.follow("Income");
  await app.expectFigures({ "gems-a-day": 88 });
});

test("an income typed on one page holds on all, until it is emptied", async ({ app, page }) => {
  await app.import(V28);
  await app.open("tower/reroll");
  await app.field("Reroll shards a day").fill("900");
  await app.follow("Inventory");
  await app.field("Gems a day").fill("300");
  await app.follow("Income");
  await page.reload();
  await app.expectFigures({ "reroll-shards-a-day": 900, "gems-a-day": 300 });
  await app.field("Reroll shards a day").fill("");
  await app.expectFigures({ "reroll-shards-a-day": 16500 });
});

test("reports replace the model; a bad one is named, and a repeated one counts once", async ({
  app,
  page,
}) => {
  await app.open("tower/income");
  await app.field("Hours a day").fill("16");

  await page
    .getByPlaceholder("Paste here")
    .fill([V28, OCTOBER.replace("4100", "many"), V28].join("\n"));
  await expect(page.locator(".warning")).toContainText(/Line \d+: Wave/);
  await app.button("Apply import").click();
  await expect(app.panel("Your runs").getByRole("listitem")).toHaveCount(1);
  await app.expectFigures({ "reroll-shards-a-day": 16500, "rares-a-day": 12 });
  await expect(app.figure("coins-a-day")).toHaveText("3.52Q");

  await app.button("Remove Tier 11, wave 6,000").click();
  await app.offer(OCTOBER, "report.txt");
  await app.button("Apply import").click();
  await expect(app.figure("coins-a-day")).toHaveText("7.04q");
});
