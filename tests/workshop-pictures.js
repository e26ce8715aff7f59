// Follows docs/workshop.md in the built workshop, and takes its pictures. Prints the room's link.

import { mkdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { serve } from "../src/cli/node/server.ts";
import { launchOptions } from "./support/browser.js";
import { Designer } from "./support/designer.js";

const FOLDER = "docs/workshop";
const { url, server } = await serve({ folder: "dist" });
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1080, height: 600 }, locale: "en-GB" });
page.setDefaultTimeout(120_000);
const designer = await Designer.open(page, url);
mkdirSync(FOLDER, { recursive: true });

async function shoot(name, clip) {
  await designer.frame(0);
  await page.screenshot({ path: `${FOLDER}/${name}.jpg`, quality: 78, clip });
}

async function shootRoom(name) {
  const [x, y] = await designer.placeOf([-1, -1]);
  const [right, bottom] = await designer.placeOf([32, 18]);
  await shoot(name, { x, y, width: right - x, height: bottom - y });
}

await designer.buildFirstRoom(shootRoom);
await designer.take("Scenery", "Window arch");
await designer.click([7, 11]);
await designer.take("Scenery", "Great roll stand");
await designer.click([20, 14.5]);
await designer.enter("Title", "Through the mesh");
await designer.take("Things", "Cube");
await designer.press("v");
await designer.click([28, 13]);
await designer.field("Time to search").selectOption("120");
await designer.choose("Solve");
await page.getByText("The solver's way").waitFor();
while ((await designer.state()).screen === "play") await designer.ticks(60);
await shoot("solved");
console.log((await designer.link()).replace(url, ""));
await designer.choose("Share");
await page.getByText(/[1-9]\d* characters/).waitFor();
await shoot("share", await page.getByRole("dialog").boundingBox());
await browser.close();
server.close();
