// What every page must be, with an account in every game.
import { expect, test } from "./support/app.js";
import { SITE } from "./support/site.js";

// Fuller than the pages that the navigation opens.
const BUSY_PAGES = [
  "tower/planner?goal=ad:ancestral:200,mvn:ancestral-5:300:assist,nmp:mythic,bb:legendary&banner=featured",
  "tower/draws?modules=ad,nmp:3&maxed=nmp,bhd&banner=featured",
  "tower/planner?goal=ad:ancestral:160,mvn:ancestral&versus=save&coins-a-day=1T&shards-a-day=200",
  "tower/reroll?slots=8&want=attack-speed:mythic,max-rend-armor-multi:ancestral:any,damage-meter:epic:any&held=critical-chance:rare&bans=attack-range&reroll-shards-a-day=5K",
  "tower/simulator?seed=7&draws=500",
  "tower/modules?topic=sub-effects",
  "tower/modules?topic=merging",
  "tpt2/costs?want=blueprint&tier=4&budget=1M",
];

const PARTS = 4;

const PHONE = { width: 390, height: 844 };
const TABS_HEIGHT = 54;

/** Runs in the page. */
function controlsUnder44px() {
  const controls = [
    ...document.querySelectorAll(":is(main, nav) :is(a, button, summary, select, input, textarea)"),
  ];
  const isShown = (control) =>
    control.checkVisibility() && !control.closest(".board, .plant, .infinity-grid, .unseen");
  const isSmall = (control) => {
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    return Math.min(width, height) < 43.5;
  };
  return controls
    .filter(isShown)
    .filter(isSmall)
    .map((control) => control.outerHTML.slice(0, 120))
    .slice(0, 3);
}

/** Ids such as `attack.speed`, and what a missing value leaves behind. */
const LEFTOVERS =
  /\b[a-z]+\.[a-z]{3,}\b(?<!\.com|\.json)|\b[a-z]+_[a-z]+\b|\b(NaN|inf|undefined|null)\b|[{}*]\w| X\b|\b1 (days|runs|draws|modules|rolls)\b(?<![\d.,]1 \w+)/;

/** A fixture's unknown module, a file's name, and the notation of two boards. */
const MEANT = /a\.later\.module|tool_export|X \(reflect\)|1\*1/g;

for (let part = 0; part < PARTS; part++) {
  test(`every page is short, fits a phone, is accessible and stays home: part ${part + 1}`, async ({
    app,
    page,
    context,
  }) => {
    test.slow();
    const foreign = [];
    page.on("request", (request) => request.url().startsWith(SITE) || foreign.push(request.url()));
    const devtools = await context.newCDPSession(page);
    const setTextSize = (standard) =>
      devtools.send("Page.setFontSizes", { fontSizes: { standard } });
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.startFull();
    const addresses = [...(await app.addresses()), ...BUSY_PAGES];
    for (const address of addresses.filter((_, at) => at % PARTS === part)) {
      const check = (value, what) => expect.soft(value, `${address}: ${what}`);
      await page.emulateMedia({ colorScheme: "dark" });
      await page.setViewportSize(PHONE);
      await app.open("nowhere");
      await app.open(address);
      await expect(page.locator('[aria-busy="true"], [role="alert"]'), address).toHaveCount(0);
      const height = await page.evaluate(() => document.documentElement.scrollHeight);
      check(height, "its length").toBeLessThanOrEqual(3 * PHONE.height);
      const answer = await page
        .locator("main :is(.answer, .step-card):visible")
        .first()
        .boundingBox();
      check(answer.y + answer.height, "the foot of its answer").toBeLessThan(
        PHONE.height - TABS_HEIGHT,
      );

      await app.unfold();
      if (address === "tower/inventory") {
        await app.button("Legendary Astral Deliverance: 1").click();
        await app.button("Edit").click();
      }
      // The Rules pages' thousands of rows are all alike, and would take axe half a minute.
      const laterRows = page.locator(".rule-tables tbody tr:nth-child(n + 4)");
      await laterRows.evaluateAll((all) => all.forEach((row) => row.remove()));
      // They quote their sources' tables.
      if (!address.endsWith("rules"))
        check(
          (await page.locator("main").innerText()).replace(MEANT, "").match(LEFTOVERS)?.[0],
          "a leftover",
        ).toBeUndefined();
      await page.setViewportSize({ ...PHONE, width: 360 });
      check(await width(), "its width").toBeLessThanOrEqual(360);
      check(await page.evaluate(controlsUnder44px), "small controls").toEqual([]);
      check(await app.violations(), "axe").toEqual([]);
      await setTextSize(32);
      await expect(page.locator("body")).toHaveCSS("font-size", "30px");
      check(await width(), "its width with text at 200%").toBeLessThanOrEqual(360);
      await setTextSize(16);
      await page.emulateMedia({ colorScheme: "light" });
      await page.setViewportSize({ width: PHONE.height, height: PHONE.width });
      check(await width(), "its width on its side").toBeLessThanOrEqual(PHONE.height);
      // A theme changes colours alone, so only the rules on colour are run again.
      check(
        await app.violations(["color-contrast", "link-in-text-block"]),
        "axe, in the light",
      ).toEqual([]);
    }
    expect(foreign).toEqual([]);
  });
}
