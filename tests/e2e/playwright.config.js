import { defineConfig } from "@playwright/test";
import { launchOptions } from "../support/browser.js";

export default defineConfig({
  outputDir: "../../build/e2e",
  reporter: "list",
  forbidOnly: true,
  workers: 1, // without a GPU, one browser's drawing already fills two cores
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: { launchOptions, viewport: { width: 1280, height: 720 }, locale: "en-GB" },
});
