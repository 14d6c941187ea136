import { defineConfig } from "@playwright/test";
import { launchOptions, SITE } from "./tests/support/site.js";

// Emulating a GPU costs a fifth of the run.
const args = ["--disable-gpu", "--disable-software-rasterizer"];

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    actionTimeout: 15_000,
    baseURL: SITE,
    launchOptions: { ...launchOptions, args },
    timezoneId: "UTC",
  },
  webServer: { command: "node tests/support/serve.js", url: SITE },
});
