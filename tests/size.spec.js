import { expect, test } from "@playwright/test";
import { weights } from "./support/weights.js";

// In KB, gzipped. The margin over the release build leaves room for a few pages.
const LIMITS = { firstDownload: 2940, worker: 565, wholeSite: 3550 };

test("no download has grown past its limit", { tag: "@release" }, () => {
  for (const [part, kb] of Object.entries(weights())) {
    expect.soft(kb, part).toBeGreaterThan(0);
    expect.soft(kb, part).toBeLessThan(LIMITS[part]);
  }
});
