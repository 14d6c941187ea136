// Every field that edits a fact has `data-fact`, so this finds them all.
import { expect, test } from "./support/app.js";

/** Views whose fields a page does not show as it opens. */
const VIEWS = [
  ...["rerolls", "loadout", "levels", "merges", "stones"].map(
    (topic) => `tower/advice?topic=${topic}`,
  ),
  "tower/loadout?topic=upgrades",
  "tower/loadout?topic=stones",
  "tower/loadout?topic=cooldowns",
  "tpt2/factory/crafter?view=fabricator",
  "tpt2/factory/crafter?view=trees",
  "tpt2/factory/producers?view=shop",
  "utd/simulator?kind=summons",
];
const NUMBERS = ["2", "3", "1", "0.5", "10", "50", "100", "1000", "1e6"];
/** For the fields that take no number. */
const TEXTS = {
  board: [".,.,.,.,.,.,./".repeat(6) + "+,+,+,+,+,+,+"],
  materials: ["5"],
  "level-share": ["0.9"],
};
/** The Rules pages have hundreds of fields, which are one fact and one piece of code. */
const MOST_OF_ONE_FACT = 12;

/** Runs in the page. Marks each fact field that can be changed with a key, and gives the values by key. */
function markFields() {
  const values = {};
  for (const field of document.querySelectorAll("main [data-fact]:enabled")) {
    if (!field.checkVisibility() || field.options?.length < 2) continue;
    const label = field.labels?.[0]?.textContent ?? field.ariaLabel;
    let key = `${field.dataset.fact}: ${label.trim()}`;
    while (key in values) key += " again";
    field.dataset.key = key;
    values[key] = field.type === "checkbox" ? field.checked : field.value;
  }
  return values;
}

async function fieldsOf(app, address) {
  if (address) await app.open(address);
  await app.unfold();
  return app.page.evaluate(markFields);
}

/** Gives a field another value, and says whether any was accepted and stored. */
async function change(app, key, value) {
  const field = app.page.locator(`[data-key=${JSON.stringify(key)}]`);
  const before = await app.profiles();
  const isStored = async () => JSON.stringify(await app.profiles()) !== JSON.stringify(before);
  if (typeof value === "boolean") {
    await field.dispatchEvent("click");
    return isStored();
  }
  const options = await field.evaluate(
    (one) => one.options && [...one.options].map((o) => o.value),
  );
  const texts = [TEXTS[key.split(":")[0]] ?? [], String(Number(value) + 1), NUMBERS].flat();
  for (const text of (options ?? texts).filter((text) => text !== value)) {
    await (options ? field.selectOption(text, { force: true }) : field.fill(text));
    if (await isStored()) return true;
  }
  return false;
}

/** Gives the keys of those that took no value. */
async function changeAll(app, keys) {
  const refused = [];
  for (const key of keys) {
    const value = (await fieldsOf(app))[key];
    if (value !== undefined && !(await change(app, key, value))) refused.push(key);
  }
  return refused;
}

function someOfEach(keys) {
  const counts = {};
  return keys.filter((key) => {
    const [fact] = key.split(":");
    counts[fact] = (counts[fact] ?? 0) + 1;
    return counts[fact] <= MOST_OF_ONE_FACT;
  });
}

/** A page asks for some facts only while they are blank, so only the fields that both have are compared. */
function expectToHold(typed, shown, where) {
  const shared = Object.entries(shown).filter(([key]) => key in typed);
  expect.soft(typed, where).toMatchObject(Object.fromEntries(shared));
  return shared.length;
}

for (const [name, isWanted] of [
  ["The Tower", (path) => /^(tower|rules|data)/.test(path)],
  ["The Perfect Tower II", (path) => /^tpt2.(?!lab)/.test(path)],
  ["the laboratory", (path) => path.startsWith("tpt2/lab")],
  ["Universal Tower Defense", (path) => path.startsWith("utd")],
]) {
  test(`every fact of ${name} is stored as typed, and holds on other pages and after a restart`, async ({
    app,
    page,
  }) => {
    test.setTimeout(400_000);
    await app.startFull();
    const addresses = [...(await app.addresses()), ...VIEWS].filter(isWanted);
    const keysOn = new Map();
    for (const address of addresses) keysOn.set(address, Object.keys(await fieldsOf(app, address)));
    const full = await page.evaluate(() => ({ ...localStorage }));
    let changed = 0;
    for (const address of addresses.filter((address) => keysOn.get(address).length)) {
      await app.open(address);
      // The edition can take other fields away, and so can any early one.
      const keys = keysOn.get(address).toReversed();
      keys.sort((a, b) => a.startsWith("edition") - b.startsWith("edition"));
      // A field may refuse every value until another has been changed.
      const refused = await changeAll(app, await changeAll(app, someOfEach(keys)));
      expect.soft(refused, `not stored on ${address}`).toEqual([]);
      changed += keys.length;
      await page.evaluate(() => document.activeElement.blur());
      const typed = await fieldsOf(app);
      // Experiments have fields of one name, but each its own.
      const others = addresses.filter((other) => other !== address && !other.includes("/lab/"));
      const user = (key) => others.find((other) => keysOn.get(other).includes(key));
      for (const other of new Set(Object.keys(typed).map(user).filter(Boolean)))
        expectToHold(typed, await fieldsOf(app, other), `${address} on ${other}`);
      await app.open("");
      await page.reload();
      const question = VIEWS.includes(address) ? address : await app.lastAddress(address);
      const held = expectToHold(typed, await fieldsOf(app, question), `${address} after a restart`);
      expect.soft(held, address).toBeGreaterThan(Object.keys(typed).length / 2);
      await expect(app.panel("Draft")).toHaveCount(0);
      await app.open("");
      await page.evaluate((texts) => Object.assign(localStorage, texts), full);
      await page.reload();
    }
    expect(changed).toBeGreaterThan(50);
  });
}
