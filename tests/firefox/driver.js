// Drives a stock Firefox with Puppeteer. Playwright needs a patched one.
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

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

export const launch = () =>
  puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: { width: 1280, height: 900 },
    // The site is at an IP address, so this only keeps Firefox from calling home.
    extraPrefsFirefox: { "network.dns.disabled": true },
  });

/**
 * A target is a CSS selector, or a control's label or text. Clicks and keys are real input.
 * @param {import("puppeteer-core").Page} page
 */
export function controls(page) {
  /** @param {string} target */
  const find = (target) => eventually(() => page.evaluateHandle(findInPage, target));
  return {
    /** @param {string} target */
    click: async (target) => (await find(target)).click(),
    /**
     * @param {string} from
     * @param {string} to
     */
    async drag(from, to) {
      const [end, start] = [await find(to), await find(from)];
      await start.hover();
      await page.mouse.down();
      await end.hover();
      await page.mouse.up();
    },
    /** @param {import("puppeteer-core").KeyInput} key pressed with Ctrl, or with Command on a Mac */
    async shortcut(key) {
      const modifier = process.platform === "darwin" ? "Meta" : "Control";
      await page.keyboard.down(modifier);
      await page.keyboard.press(key);
      await page.keyboard.up(modifier);
    },
    /**
     * @param {string} target
     * @param {string} text
     */
    async fill(target, text) {
      await this.click(target);
      await this.shortcut("a");
      await page.keyboard.type(text);
    },
    /**
     * @param {string} target
     * @param {string} value
     */
    choose: async (target, value) => (await find(target)).select(value),
    /** @param {string} file */
    async offer(file) {
      const input = await (await find("input[type=file]")).toElement("input");
      await input.uploadFile(file);
    },
  };
}

/** @param {string} target */
function findInPage(target) {
  /** @param {any} control */
  const names = (control) => [
    control.ariaLabel,
    control.textContent,
    ...[...(control.labels ?? [])].map((label) => label.textContent),
  ];
  const found = /** @type {HTMLElement | undefined} */ (
    /^[#.]|\[/.test(target)
      ? document.querySelector(target)
      : [...document.querySelectorAll(":is(a, button, input, select, textarea):not(:disabled)")]
          .filter((control) => control.checkVisibility())
          .find((control) => names(control).some((name) => name?.trim() === target))
  );
  if (!found) throw new Error(`The page has no “${target}”`);
  found.scrollIntoView({ block: "center" });
  return found;
}
