// The app as a player meets it. Any console error or uncaught exception fails the test.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { addressesOn } from "./site.js";

export { expect };

export const ACCOUNT_KEY = "towerwright:profile:default:tower";

export const TPT2_KEY = "towerwright:profile:default:tpt2";

export const UTD_KEY = "towerwright:profile:default:utd";

export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");

export class App {
  constructor(page) {
    this.page = page;
    this.errors = [];
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  async open(address) {
    await this.page.goto(`./#/${address}`);
    await this.loaded();
    await this.nextFrame();
  }

  /** Lets an event, and what it renders, go by. */
  nextFrame() {
    return this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Opens every fold, and those inside it. A fold builds its content once it is open. */
  unfold() {
    return this.page.evaluate(async () => {
      for (let folds; (folds = document.querySelectorAll("main details:not([open])")).length;) {
        folds.forEach((fold) => (fold.open = true));
        await new Promise((done) => setTimeout(() => requestAnimationFrame(done)));
      }
    });
  }

  async openDrawer(title) {
    await this.page.locator(".drawer:not([open]) > summary", { hasText: title }).first().click();
  }

  /** Waits for the app to start. */
  async loaded() {
    await this.page.locator("main").waitFor();
  }

  /** Of every page, or of those whose path begins so. It leaves the app on the home page. */
  async addresses(start = "") {
    await this.open("");
    return (await addressesOn(this.page)).filter((address) => address.startsWith(start));
  }

  /** What axe finds, by all its rules or by some. Listing only violations is several times quicker. */
  async violations(runOnly) {
    if (await this.page.evaluate(() => !window.axe)) await this.page.evaluate(axe.source);
    const run = async (runOnly) => {
      const options = { resultTypes: ["violations"], ...(runOnly && { runOnly }) };
      const { violations } = await window.axe.run(options);
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    };
    return this.page.evaluate(run, runOnly);
  }

  figure(name) {
    return this.page.locator(`data[data-figure="${name}"]`);
  }

  async expectFigures(figures) {
    for (const [name, value] of Object.entries(figures)) {
      await expect(this.figure(name), name).toHaveAttribute("value", String(value));
    }
  }

  async expectNear(name, value, digits = 5) {
    await expect
      .poll(async () => Number(await this.figure(name).getAttribute("value")))
      .toBeCloseTo(value, digits);
  }

  field(label, within = this.page) {
    return within.getByLabel(label, { exact: true });
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  async add(label, module) {
    await this.field(label).selectOption(module);
    await this.button(`${label}: add`).click();
  }

  /** Picks a module by its picture. */
  async pick(label, module, within = this.page) {
    await this.button(label, within).first().click();
    const sheet = this.page.getByRole("dialog", { name: label, exact: true });
    await sheet.getByRole("button", { name: module }).first().click();
  }

  group(name) {
    return this.page.getByRole("group", { name, exact: true });
  }

  panel(name) {
    return this.page.getByRole("region", { name, exact: true });
  }

  get alert() {
    return this.page.getByRole("alert");
  }

  get answer() {
    return this.page.locator(".result:not([hidden] *)");
  }

  async follow(title) {
    await this.page
      .getByRole("navigation", { name: "All pages" })
      .getByRole("link", { name: title, exact: true })
      .click();
    await this.nextFrame();
  }

  async offer(content, name = "tool_export.json") {
    const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
    await this.page.locator("input[type=file]").setInputFiles(file);
  }

  async import(content = fixture("tool_export.json")) {
    await this.open("data");
    await this.offer(content);
    await this.button("Apply import").click();
  }

  async createProfile(name) {
    await this.open("data");
    await this.field("Name of a new profile").fill(name);
    await this.button("Create").click();
  }

  stored(key = ACCOUNT_KEY) {
    return this.page.evaluate((key) => localStorage.getItem(key), key);
  }

  /** The text of every profile's records, by key. */
  profiles() {
    return this.page.evaluate(() => {
      const records = Object.entries(localStorage).filter(([key]) =>
        key.startsWith("towerwright:profile:"),
      );
      return Object.fromEntries(records.sort());
    });
  }

  /** A page with the question that it was left with. */
  async lastAddress(address) {
    const [path] = address.split("?");
    const settings = JSON.parse(await this.stored("towerwright:settings"));
    return path + (settings.data.last_queries.default?.[path] ?? "");
  }

  /** Keeps the open draft's suggested changes. */
  async keep(options) {
    await this.button("Keep", this.panel("Draft")).click(options);
    await this.button("Keep these changes").click(options);
  }

  /** Keeps all of them, even those that describe someone else's game. */
  async keepAll() {
    await this.button("Keep", this.panel("Draft")).click();
    for (const part of await this.page.getByRole("dialog").getByRole("checkbox").all())
      await part.check();
    await this.button("Keep these changes").click();
  }

  /** Makes the goal that many tests plan for, in the profile. */
  async addGoal() {
    await this.open("tower/planner");
    await this.pick("Add a goal", "Astral Deliverance");
  }

  /** Starts the app afresh, on the home page, with an account in every game. */
  async startFull() {
    await this.import();
    await this.import(fixture("reports/v28.txt"));
    await this.import(fixture("pull-log.txt"));
    await this.startWith(fixture("saves/tpt2-v1.json"), "", TPT2_KEY);
    await this.startWith(fixture("saves/utd-v1.json"), "", UTD_KEY);
  }

  /** Puts text in storage, and starts the app afresh on it. */
  async startWith(text, address, key = ACCOUNT_KEY) {
    await this.open(address);
    await this.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
    await this.page.reload();
    await this.loaded();
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return readFileSync(await download.path(), "utf8");
  }
}

/** Runs in the page. */
function openDrawers() {
  const open = () => document.querySelectorAll(".drawer").forEach((one) => (one.open = true));
  new MutationObserver(open).observe(document, { subtree: true, childList: true });
}

export const test = base.extend({
  // A service worker would answer the requests that other tests hold back or break.
  withServiceWorker: [false, { option: true }],
  // For tests of what the drawers hold. The journeys on a phone open them by hand.
  withDrawersOpen: [false, { option: true }],
  app: async ({ page, context, withServiceWorker, withDrawersOpen }, use) => {
    if (withDrawersOpen) await context.addInitScript(openDrawers);
    if (!withServiceWorker)
      await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    const app = new App(page);
    await use(app);
    expect(app.errors).toEqual([]);
  },
});

/** The fixture export after an edit. */
export function editedExport(edit) {
  const data = JSON.parse(fixture("tool_export.json"));
  edit(data);
  return JSON.stringify(data);
}
