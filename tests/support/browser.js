// Where Chromium is, and how to start it.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

// With no path, Playwright uses the Chromium that it installed itself.
export const launchOptions = { executablePath: process.env.CHROMIUM ?? findChromium() };
