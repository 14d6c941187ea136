// Serves the release build from a sub-folder, as a project page on a static host would.
import { createServer } from "node:http";
import sirv from "sirv";

const FOLDER = "/some/folder";
const PORT = Number(process.env.TOWERWRIGHT_TEST_PORT ?? 4183);

export const SITE = `http://127.0.0.1:${PORT}${FOLDER}/`;

export const launchOptions = { executablePath: process.env.CHROMIUM || undefined };

/**
 * Every page's address, without its `#/`. The home page has a card for each row of the games' tables.
 * @param {import("@playwright/test").Page} page the home page
 * @returns {Promise<string[]>}
 */
export async function addressesOn(page) {
  await page.locator("a.card").first().waitFor({ state: "attached" });
  return page.evaluate(listAddresses);
}

/** Runs in the home page. */
export function listAddresses() {
  const cards = [...document.querySelectorAll("a.card")];
  const listed = cards.map((card) => card.getAttribute("href")?.slice(2) ?? "");
  const subpages = cards.flatMap((card) => card.getAttribute("data-subpages")?.split(" ") ?? []);
  return ["", ...listed, ...subpages];
}

/**
 * @param {number} port 0 for any that is free
 * @param {() => string} root the folder to serve, which may change as it does with a new release
 * @returns {Promise<import("node:http").Server>}
 */
export function serve(port = PORT, root = () => "dist") {
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${FOLDER}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length);
    sirv(root(), { dev: true })(request, response);
  });
  return new Promise((resolve) => server.listen(port, "127.0.0.1", () => resolve(server)));
}
