// Times Universal Tower Defense's searches in Chromium, from a pick until the answer is laid out.
import { chromium } from "@playwright/test";
import { launchOptions, serve, SITE } from "../tests/support/site.js";
import { timeChanges } from "./change.js";

const SETS = ["Sun God", "Master Ninja", "Ex Captain", "Biju", "Reaper", "Bio-Android", "Warlord"];
/** @type {[string, string[]][]} */
const SLOTS = [
  ["Accessory", ["Elemental damage", "Buff potency"]],
  ["Top", ["Damage", "Crit damage", "DoT"]],
  ["Bottom", ["Damage", "SPA", "Crit rate", "Range"]],
];
const ROLLS = [4, 1.5, 2, 2.5, 4.5, 5];

let seed = 1;
/** @param {number} count */
const below = (count) => (seed = (seed * 48271) % 2147483647) % count;

/**
 * Fully upgraded, so that few can be ruled out early.
 * @param {number} at
 */
function relic(at) {
  const [[slot, mains], lacking] = [SLOTS[at % 3], below(6)];
  const rolls = ROLLS.map((_, stat) => Number(stat !== lacking));
  for (let upgrade = 0; upgrade < 5; upgrade++) rolls[(lacking + 1 + below(5)) % 6]++;
  const subs = rolls.map((count, stat) => count * ROLLS[stat]);
  return [slot, SETS[below(SETS.length)], mains[below(mains.length)], 15, ...subs].join();
}

const server = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(`${SITE}#/data`);
const headings = "Slot,Set,Main,Level,Damage,SPA,Range,Crit rate,Crit damage,DoT";
const sheet = [headings, ...Array.from({ length: 300 }, (_, at) => relic(at))].join("\n");
const file = { name: "relics.csv", mimeType: "text/csv", buffer: Buffer.from(sheet) };
await page.locator("input[type=file]").setInputFiles(file);
await page.getByRole("button", { name: "Apply import" }).click();

const [LABEL, BUFFS] = ["Ally damage, %", ["10", "20", "30", "40", "50", "60", "70"]];
/** @type {import("./change.js").Job[]} */
const JOBS = [
  ["The best three of 300 relics", "relics?ally-damage=5", LABEL, BUFFS, "best-dps", 200],
  [
    "The builder, with 300 rerolls",
    "unit?ally-damage=5&rerolls=300",
    LABEL,
    BUFFS,
    "reroll-dps",
    100,
  ],
  ["Ranking 75 units", "ranking?ally-damage=5", LABEL, BUFFS, "best-dps", 1000],
];
await timeChanges(page, "utd", JOBS);
await browser.close();
server.close();
