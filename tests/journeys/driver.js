// Drives a stock Firefox or WebKit by WebDriver. Playwright needs patched ones.
import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder, Key, Select } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** @typedef {import("selenium-webdriver").WebDriver} WebDriver */
/** @typedef {import("selenium-webdriver").WebElement} WebElement */

const PATIENCE_MS = 30_000;

/**
 * Tries until the work no longer throws.
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function eventually(work) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(100)) {
    try {
      return await work();
    } catch {
      // The last try, below, reports it.
    }
  }
  return work();
}

/** @type {Record<string, () => Promise<WebDriver>>} */
export const BROWSERS = {
  async firefox() {
    const options = new firefox.Options();
    options.addArguments("-headless").setBinary(process.env.FIREFOX ?? "firefox");
    // The site is at an IP address, so this only keeps Firefox from calling home.
    options.setPreference("network.dns.disabled", true);
    const service = new firefox.ServiceBuilder("geckodriver");
    return new Builder()
      .forBrowser("firefox")
      .setFirefoxOptions(options)
      .setFirefoxService(service)
      .build();
  },
  async webkit() {
    const port = await findFreePort();
    const server = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
    server.unref();
    process.on("exit", () => server.kill());
    const builder = new Builder()
      .usingServer(`http://127.0.0.1:${port}`)
      .withCapabilities({ browserName: "MiniBrowser" });
    return eventually(async () => builder.build());
  },
};

/**
 * A target is a CSS selector, or a control's label or text. Clicks and keys are real input.
 * @param {WebDriver} driver
 */
export function controls(driver) {
  /**
   * @param {string} target
   * @returns {Promise<WebElement>}
   */
  const find = (target) => eventually(() => driver.executeScript(findInPage, target));
  return {
    /** @param {string} target */
    click: (target) => eventually(async () => (await find(target)).click()),
    /**
     * @param {string} from
     * @param {string} to
     */
    async drag(from, to) {
      const [end, start] = [await find(to), await find(from)];
      await driver
        .actions()
        .move({ origin: start })
        .press()
        .move({ origin: end })
        .release()
        .perform();
    },
    /** @param {string} key pressed with Ctrl, or with Command on a Mac */
    shortcut(key) {
      const modifier = process.platform === "darwin" ? Key.META : Key.CONTROL;
      return driver.actions().keyDown(modifier).sendKeys(key).keyUp(modifier).perform();
    },
    /**
     * @param {string} target
     * @param {string} text
     */
    async fill(target, text) {
      await this.click(target);
      await this.shortcut("a");
      await driver.actions().sendKeys(text).perform();
    },
    /**
     * @param {string} target
     * @param {string} value
     */
    choose: async (target, value) => new Select(await find(target)).selectByValue(value),
    /** @param {string} file */
    offer: async (file) => (await find("input[type=file]")).sendKeys(resolve(file)),
  };
}

/**
 * Runs in the page. It opens the drawers around what it finds.
 * @param {string} target
 */
function findInPage(target) {
  /** @param {any} control */
  const names = (control) => [
    control.getAttribute("aria-label"),
    control.textContent,
    ...[...(control.labels ?? [])].map((label) => label.textContent),
  ];
  const found = /^[#.]|\[/.test(target)
    ? document.querySelector(target)
    : [
        ...document.querySelectorAll(
          ":is(main, dialog) :is(a, button, input, select, textarea):not(:disabled, [hidden] *)",
        ),
      ].find((control) => names(control).some((name) => name?.trim() === target));
  if (!found) throw new Error(`The page has no “${target}”`);
  for (let fold; (fold = found.closest("details:not([open])"));) fold.setAttribute("open", "");
  found.scrollIntoView({ block: "center" });
  return found;
}
