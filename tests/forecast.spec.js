import { expect, test } from "./support/app.js";

test.use({ withDrawersOpen: true });

const DONE = { "forecast-accounts": 10000 };

const days = async (app, name) => Number(await app.figure(name).getAttribute("value"));

test("where copies bind, the forecast agrees with the exact date", async ({ app }) => {
  await app.open("tower/planner?goal=ad:ancestral&gems-a-day=450&rares-a-day=20");
  await app.expectFigures(DONE);
  expect(
    Math.abs((await days(app, "forecast-p50-days")) - (await days(app, "p50-days"))),
  ).toBeLessThan(5);
  await expect(app.panel("Forecast").getByRole("listitem").first()).toContainText("copies in 100%");
});

test("each goal names what holds it back", async ({ app }) => {
  await app.open(
    "tower/planner?goal=ad:ancestral,wr:epic:60,bhd:ancestral:200&banner=featured&gems-a-day=2000&coins-a-day=1T&shards-a-day=500&rares-a-day=0",
  );
  await app.expectFigures(DONE);
  await expect(app.panel("Forecast").locator(".strategies li")).toContainText([
    /by fodder/,
    /by copies/,
    /by coins/,
    /All together.*never/,
  ]);
  await expect(app.panel("Forecast")).toContainText("coins would take over a hundred years");
});

test("two strategies are compared", async ({ app }) => {
  await app.open("tower/planner?goal=ad:ancestral&gems-a-day=450&rares-a-day=0");
  await app.field("Compare with").selectOption("Save for the banner");
  await app.field("Days until it starts").fill("30");
  await app.expectFigures(DONE);
  const margin = (await days(app, "forecast-p50-days")) - (await days(app, "versus-p50-days"));
  expect(margin).toBeGreaterThan(100);
  await expect(app.panel("Forecast")).toContainText(
    `“Save for the banner” typically wins by ${margin} days`,
  );
});

test("zero income is never, with the reason", async ({ app }) => {
  await app.open("tower/planner?goal=ad:ancestral&gems-a-day=0");
  await expect(app.panel("Forecast")).toContainText(
    "out of reach at this income: no gems come in for the missing copies",
  );
  await app.open("tower/planner?goal=ad:ancestral:100&gems-a-day=450&coins-a-day=0");
  await expect(app.panel("Forecast")).toContainText(
    "out of reach at this income: no coins come in for the levels",
  );
});

test("a blank income is asked for, and never taken as none", async ({ app }) => {
  const headline = app.panel("Forecast").locator(".answer");
  await app.open("tower/planner?goal=ad:ancestral:100&gems-a-day=450&shards-a-day=500");
  await expect(headline).toContainText("enter your rares and coins a day");
  await expect(app.panel("Forecast")).not.toContainText("never");
  await app.field("Coins a day").fill("1T");
  await expect(headline).toContainText(/in at most \d+ days.*Your rares a day are not entered/);
  await app.field("Rares a day").fill("0");
  await expect(headline).toContainText(/have it all in \d+ days/);
});

test("an estimate is shown as busy before the last account is in", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.estimates = [];
    new MutationObserver(() => {
      const figure = document.querySelector('[aria-busy="true"] [data-figure="forecast-accounts"]');
      if (figure) window.estimates.push(Number(figure.value));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  await app.open("tower/planner?goal=ad:ancestral&gems-a-day=450");
  await app.expectFigures(DONE);
  expect(await page.evaluate(() => window.estimates[0])).toBeLessThan(10000);
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
});
