// Playwright only runs these tests. It cannot drive a system's own Firefox or WebKit, so WebDriver does that.
import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../test-results/other-browsers",
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: "list",
  projects: [{ name: "firefox" }, { name: "webkit" }],
});
