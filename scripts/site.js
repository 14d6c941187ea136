// What Trunk's hooks share.
import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/**
 * Their relative URLs, in order. Hidden files are left out, as many hosts do not serve them.
 * @param {string} folder
 */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll(sep, "/"))
    .filter((file) => !/(^|\/)\./.test(file))
    .sort();
}

/**
 * Sixteen hex digits that change with any name or byte.
 * @param {[name: string, content: Buffer | string][]} files
 */
export function buildId(files) {
  const hash = createHash("sha256");
  for (const [name, content] of files) hash.update(`${name}\0${content.length}\0`).update(content);
  return hash.digest("hex").slice(0, 16);
}

/**
 * What the service worker checks a file against.
 * @param {Buffer | string} content
 */
export function sha256(content) {
  return createHash("sha256").update(content).digest("hex");
}

/**
 * The site's folder with its final slash, for an HTML attribute. With no URL, addresses stay relative.
 * @param {string} [url]
 */
export function publicUrl(url) {
  if (!url) return "";
  const refuse = (/** @type {string} */ advice) => {
    throw new Error(`The public URL ${url} cannot be used: ${advice}`);
  };
  if (!/^https?:\/\/[^/]/.test(url))
    refuse("give a whole URL, such as https://example.org/towerwright/");
  if (/[?#]|\.html$/.test(url)) refuse("give the site's folder, with no page, ? or #");
  if (/[\s"<>\\]/.test(url))
    refuse("percent-encode its spaces, quotes, angle brackets and backslashes");
  return url.replace(/\/*$/, "/").replaceAll("&", "&amp;");
}
