import assert from "node:assert/strict";
import { test } from "node:test";
import { buildId, publicUrl } from "./site.js";

test("the build id follows names and contents", () => {
  const id = buildId([["a", "bc"]]);
  assert.match(id, /^[0-9a-f]{16}$/);
  assert.equal(buildId([["a", Buffer.from("bc")]]), id);
  for (const file of [
    ["a", "bd"],
    ["b", "bc"],
    ["ab", "c"],
  ])
    assert.notEqual(buildId([file]), id);
});

test("the picture is in the public folder, or else beside the page", () => {
  for (const [url, folder] of [
    ["", ""],
    ["https://example.org", "https://example.org/"],
    ["https://example.org/a/b/", "https://example.org/a/b/"],
    ["http://example.org:81/a&b", "http://example.org:81/a&amp;b/"],
  ])
    assert.equal(publicUrl(url), folder);
});

test("what is not the URL of a folder is refused", () => {
  for (const url of [
    "example.org",
    "/towerwright/",
    "https://",
    "https:///a",
    "https://example.org/#/tower",
    "https://example.org/index.html",
    "https://example.org/a b",
    'https://example.org/"',
  ])
    assert.throws(() => publicUrl(url), /cannot be used/, url);
});
