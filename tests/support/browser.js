// Where the browsers are, and how to start Chromium.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const SHELL = "chromium-headless-shell";
const NAMES = ["chromium", "chromium-browser", "google-chrome"];

function find(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

// With no path, Playwright uses the Chromium that it installed itself.
const optionsFor = (names) => ({ executablePath: process.env.CHROMIUM ?? find(names) });

// The shell opens a page for a third less work, but timings are of the browser that players have.
export const launchOptions = optionsFor([SHELL, ...NAMES]);
export const benchLaunchOptions = optionsFor([...NAMES, SHELL]);

export const firefoxPath = process.env.FIREFOX ?? find(["firefox-esr", "firefox"]);
