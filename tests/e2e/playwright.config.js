import { defineConfig } from "@playwright/test";
import { launchOptions } from "../support/browser.js";

export default defineConfig({
  outputDir: "../../build/e2e",
  snapshotPathTemplate: "../fixtures/pictures/{arg}{ext}",
  updateSnapshots: "none",
  reporter: "list",
  forbidOnly: true,
  workers: 2, // one works while the other waits
  timeout: 120_000,
  expect: { timeout: 15_000 },
  // A worker would answer requests before a test's routes could; offline.spec.js allows it.
  use: {
    launchOptions,
    serviceWorkers: "block",
    viewport: { width: 1280, height: 720 },
    locale: "en-GB",
  },
});
