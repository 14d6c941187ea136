// The docs list every page, and none of their links is broken.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesIn } from "../scripts/site.js";
import { expect, test } from "./support/app.js";

const PAGES = "docs/reference/pages.md";
const HEAD = `# Pages

This list is written from the games' page tables by \`tests/docs.spec.js\`. [Addresses](addresses.md) has each page's parameters.
`;

/** Runs in the home page, which has a card for each row of those tables. */
function tables() {
  const row = (card) => {
    const [path, subpages] = [card.getAttribute("href").split("?")[0], card.dataset.subpages];
    const names = subpages?.split(" ").map((subpage) => `\`${subpage.split("/").at(-1)}\``);
    const more = names ? ` Under it: ${names.join(", ")}.` : "";
    return `| ${card.children[0].textContent} | \`${path}\` | ${card.children[1].textContent}${more} |\n`;
  };
  const table = (heading) =>
    `\n## ${heading.textContent}\n\n| Page | Address | Answers |\n|---|---|---|\n` +
    [...heading.nextElementSibling.children].map(row).join("");
  return [...document.querySelectorAll("main h2.shelf")].map(table).join("");
}

test("the list of pages is that of the page tables", async ({ app, page }) => {
  await app.open("");
  const text = HEAD + (await page.evaluate(tables));
  if (process.env.UPDATE) writeFileSync(PAGES, text);
  expect(readFileSync(PAGES, "utf8"), "Run this with UPDATE=1").toBe(text);
});

test("every link in the docs leads to a file and a heading", () => {
  const anchor = (heading) =>
    heading
      .toLowerCase()
      .replace(/^#+ |[^\w -]/g, "")
      .replaceAll(" ", "-");
  const docs = filesIn("docs").filter((file) => file.endsWith(".md"));
  for (const file of ["README.md", "CHANGELOG.md", ...docs.map((doc) => `docs/${doc}`)]) {
    for (const [link, path, part] of readFileSync(file, "utf8").matchAll(
      /\]\((?!http)([^)#]*)#?([^)]*)\)/g,
    )) {
      const target = path ? join(dirname(file), path) : file;
      const headings = () =>
        readFileSync(target, "utf8")
          .match(/^#+ .*/gm)
          .map(anchor);
      expect
        .soft(existsSync(target) && (!part || headings().includes(part)), `${file}: ${link}`)
        .toBe(true);
    }
  }
});
