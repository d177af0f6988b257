import { defineConfig } from "@playwright/test";
import { chromiumFlags, findChromium } from "./scripts/setup.js";

export default defineConfig({
  testDir: "tests",
  // They have a configuration of their own.
  testIgnore: "tests/other-browsers/**",
  // WebGL in software already keeps every core busy.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  // They are drawn in software, which is the same on every platform.
  snapshotPathTemplate: "tests/pictures/{arg}{ext}",
  updateSnapshots: "none",
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 1000, height: 700 },
    // The page's worker would copy the whole site in every test, and hide requests from `route`.
    serviceWorkers: "block",
    actionTimeout: 30_000,
    launchOptions: { executablePath: findChromium(), args: chromiumFlags },
  },
});
