// Where the browsers are, and how to start Chromium.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

function find(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

// With no path, Playwright uses the Chromium that it installed itself.
export const launchOptions = { executablePath: process.env.CHROMIUM ?? find(NAMES) };

export const firefoxPath = process.env.FIREFOX ?? find(["firefox-esr", "firefox"]);
