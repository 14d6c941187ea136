import { deflateSync } from "node:zlib";
import { App, expect, fixture, test, TPT2_KEY, UTD_KEY } from "./support/app.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copied(app, button) {
  await app.button(button).click();
  await expect(app.page.locator(".share:visible")).toContainText("copied");
  return app.page.evaluate(() => navigator.clipboard.readText());
}

/** Every figure, answer and doubt, once all are worked out. */
async function answers({ page }) {
  await page.locator("main .share").first().waitFor();
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0, { timeout: 30_000 });
  return page
    .locator(
      "main :is(data[data-figure], .answer, .doubt, .step-card h2, .cell.held, .milestones .tile, .slots li)",
    )
    .evaluateAll((all) =>
      all.map((one) => `${one.dataset.figure}: ${one.getAttribute("value") ?? one.textContent}`),
    )
    .then((all) => all.map((text) => text.replace(/An example.*?: /, "")));
}

const packed = (text) => deflateSync(text).toString("base64url");

test("each page's link gives the same answer under another profile, and leaves that alone", async ({
  app,
  page,
  browser,
}) => {
  test.slow();
  await app.startWith(fixture("saves/tower-v2.json"), "data");
  const other = new App(await browser.newPage({ baseURL: page.url() }));
  for (const address of ["tower/inventory", "tpt2/today"]) {
    await other.open(address);
    await other.button("Try a sample account").click();
    await other.keepAll();
  }
  await other.open("data");
  await other.field("Edition of The Tower").selectOption("Classic");
  const theirs = await other.profiles();
  await app.startWith(fixture("saves/tpt2-v1.json"), "data", TPT2_KEY);
  await app.startWith(fixture("saves/utd-v1.json"), "data", UTD_KEY);
  for (const address of [
    "utd/unit?unit=Kriatu&traits=astral&versus=Main%20Spade&boss=yes",
    "utd/simulator?kind=summons&pulls=200",
    "rules",
    ...(await app.addresses("utd/")),
    ...(await app.addresses("t")).filter(
      (address) => !/tower.modules|lab.(?!neutral)/.test(address),
    ),
    "tpt2/farming?want=blueprint",
    "tpt2/costs?want=blueprint&tier=4",
    "tpt2/blueprints?contracts=activist",
    "tpt2/factory?want=pump:3,chip@2&seconds=plate.rubber:10",
    "tpt2/factory/crafter?view=fabricator&mass=chip@2:10&fabricating=2",
    "tower/planner?goal=ad:mythic:120&gems-a-day=900&versus=save",
    "tower/simulator?seed=7&draws=50&my-account=1",
    "tower/income?tier=12",
    "tower/loadout?topic=upgrades",
    "tower/loadout?topic=stones",
    "tower/loadout?topic=cooldowns",
  ]) {
    await app.open(address);
    const mine = await answers(app);
    expect(mine.length, address).toBeGreaterThan(0);
    const link = await copied(app, "Share");
    expect(link).toContain("profile=none");
    await other.page.goto("about:blank");
    await other.page.goto(link);
    expect(await answers(other), address).toEqual(mine);
  }
  expect(await other.profiles()).toEqual(theirs);
  expect(other.errors).toEqual([]);
});

test("a link holds no more of the account than its answer needs", async ({ app }) => {
  await app.startWith(fixture("saves/tower-v2.json"), "tower/draws");
  expect(await copied(app, "Share")).toMatch(/pity=54.*profile=none$/);
  await app.open("tower/inventory");
  await app.page.goto(await copied(app, "Share"));
  await app.button("Keep").click();
  await app.button("Keep as a new profile").click();
  await app.open("data");
  await expect(app.panel("Profiles").getByRole("listitem").last()).toContainText(
    "25 modules, 4,210 gems.",
  );
});

test("the sample's plan fits in one chat message, and gives the same date", async ({ app }) => {
  await app.import();
  await app.addGoal();
  await app.field("Gems a day").fill("450");
  const mine = await answers(app);
  const link = await copied(app, "Share");
  expect(link.length).toBeLessThan(1500);
  await app.page.goto(link);
  await expect(app.panel("Draft")).toBeVisible();
  expect(await answers(app)).toEqual(mine);
});

test("an answer is saved as a picture, and a module is sent as one", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => (window.sent = [file.name, file.type]);
  });
  await app.import();
  await app.open("tower/costs?from=0&to=160");
  await app.button("Picture").click();
  const picture = page.getByRole("img", { name: /Levels 0 to 160 cost 111,020 shards/ });
  await expect(picture).toHaveJSProperty("naturalWidth", 1080);
  expect(await app.download(page.getByRole("link", { name: "Save", exact: true }))).toMatch(
    /^.PNG/,
  );
  await app.open("tower/collection");
  await page.getByRole("button", { name: /^Amplifying Strike/ }).click();
  await app.button("Picture", page.getByRole("dialog")).click();
  await expect(page.getByRole("img", { name: /Amplifying Strike/ })).toBeVisible();
  await app.button("Send").click();
  expect(await page.evaluate(() => window.sent)).toEqual(["towerwright.png", "image/png"]);
});

test("a shared plan can be edited, and kept as a new profile", async ({ app, page }) => {
  await app.import();
  const mine = await app.stored();
  // Frozen: it must keep opening.
  await app
    .field("Paste a link")
    .fill(`Look: <https://example.org/app/${fixture("saves/link-v1.txt").trim()}>, ok?`);
  await app.button("Open").click();
  await app.expectFigures({ "missing-copies": 4, "missing-rares": 120 });
  await expect(page.locator(".standing")).toHaveText("Draft");
  await page.getByRole("button", { name: "Done" }).first().click();
  await app.button("Undo").click();
  await expect(app.button("Undo")).toBeDisabled();
  await app.button("Keep").click();
  await app.button("Keep as a new profile").click();
  await expect(page).not.toHaveURL(/account=/);
  await page.reload();
  await app.expectFigures({ "missing-copies": 4, "missing-rares": 120 });
  await expect(page.locator(".standing")).toContainText("Shared");
  expect(await app.stored()).toBe(mine);
});

test("a wrapped link opens, and text without one is refused", async ({ app }) => {
  await app.open("data");
  await app.field("Paste a link").fill("no link here");
  await app.button("Open").click();
  await expect(app.alert).toContainText("no Towerwright link");
  await app.field("Paste a link").fill("||https://example.org/#/tower/costs?profile=none||");
  await app.button("Open").click();
  await expect(app.page).toHaveURL(/costs\?profile=none$/);
  await app.open("data");
  await app
    .field("Paste a link")
    .fill(`${fixture("saves/link-v1.txt").replace(/.{70}/g, "$& ")} see you`);
  await app.button("Open").click();
  await app.expectFigures({ "missing-copies": 4 });
});

test("a bad or oversized link is refused with the reason", async ({ app }) => {
  const whole = packed(fixture("saves/tower-v2.json"));
  for (const [account, reason] of [
    [whole.slice(0, 300), "cut off"],
    [`${whole.slice(0, 300)}AAAA${whole.slice(304)}`, "cut off or damaged"],
    [packed('{"version":99}'), "newer version"],
    [packed('{"version":1,"data":{}}'), "missing field"],
    [packed(" ".repeat(300_000_000)), "limit of 4 MB"],
    ["A".repeat(500_001), "limit of 500,000 characters"],
  ]) {
    await app.open(`tower/planner?profile=none&account=${account}`);
    await expect(app.alert).toContainText(reason);
    await expect(app.page.locator("data[data-figure]")).toHaveCount(0);
  }
});

test("an answer is copied as text with its doubts and its link", async ({ app }) => {
  await app.open("tower/reroll?rarity=epic&slots=2&want=attack-speed:epic");
  await app.figure("p99-shards").waitFor({ state: "attached" });
  const text = await copied(app, "Copy as text");
  expect(text).toContain(
    "Lock nothing and roll until you see\n- Epic Attack Speed\nFrom here it typically takes 490 shards",
  );
  expect(text).toMatch(/\nEstimate: .+\n<http.*profile=none>$/);
});

test("without a clipboard the link is shown to copy", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.open("tower/costs?to=160");
  await app.button("Share").click();
  await expect(page.getByText("would not copy it")).toBeVisible();
  await expect(app.field("What was copied")).toHaveValue(/#\/tower\/costs\?.*to=160/);
  await app.field("To level").fill("150");
  await expect(app.field("What was copied")).toHaveCount(0);
});
