import { expect, test } from "@playwright/test";
import { weights } from "./support/weights.js";

// In KB, gzipped. The margin over the release build leaves room for a few pages.
const LIMITS = { firstDownload: 3260, worker: 770, wholeSite: 4075 };

test("no download has grown past its limit", { tag: "@release" }, () => {
  for (const [part, kb] of Object.entries(weights())) {
    expect.soft(kb, part).toBeGreaterThan(0);
    expect.soft(kb, part).toBeLessThan(LIMITS[part]);
  }
});
