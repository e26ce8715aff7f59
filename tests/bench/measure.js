// What the benchmarks in the browser and of the command share.

import { chromium } from "@playwright/test";
import { serve } from "../../src/cli/node/server.ts";
import { benchLaunchOptions } from "../support/browser.js";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const printRow = (name, ...cells) =>
  console.log(name.padEnd(46) + cells.map((cell) => String(cell).padStart(12)).join(""));

export const WINDOW = { viewport: { width: 1280, height: 720 }, locale: "en-GB" };

export const FIGHTS = ["ink-09", "press-09", "bind-13"];

/** A browser, and the built site's address. */
export async function openSite(headers, folder = "dist") {
  const { url, server } = await serve({ folder, headers });
  const browser = await chromium.launch(benchLaunchOptions);
  return { browser, url, close: () => browser.close().then(() => server.close()) };
}
