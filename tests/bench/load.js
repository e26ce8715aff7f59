// What a player waits for: the download, and the time to `playable` on a first and a repeat visit.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { packLink } from "../../web/page/link.ts";
import { readJson, rooms, stageFile } from "../support/rooms.js";
import { median, openSite, printRow, WINDOW } from "./measure.js";

const LOADS = 7;
const NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: -1 };
const NEW_TAB_SETTLES_MS = 700;

// Runs in the page. It reports by the console, since asking a page anything first loads a script into it.
function reportLoad() {
  new PerformanceObserver((marks) => {
    const playable = marks.getEntriesByName("playable")[0].startTime;
    window.requestAnimationFrame = () => 0; // leaves the cores to the next load
    const fetched = ["navigation", "resource"]
      .flatMap((type) => performance.getEntriesByType(type))
      .filter((entry) => entry.name.startsWith("http") && entry.startTime < playable);
    const bytes = fetched.reduce((sum, entry) => sum + entry.encodedBodySize, 0);
    console.info(JSON.stringify({ playable, bytes, requests: fetched.length }));
  }).observe({ type: "mark" });
}

async function visit(context, url) {
  const page = await context.newPage();
  await page.addInitScript(reportLoad);
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await page.waitForTimeout(NEW_TAB_SETTLES_MS);
  const report = page.waitForEvent("console", (message) => message.type() === "info");
  await page.goto(url, { waitUntil: "commit" });
  return { page, ...JSON.parse((await report).text()) };
}

async function firstVisits(browser, url) {
  const visits = [];
  while (visits.length < LOADS) {
    const context = await browser.newContext(WINDOW);
    visits.push(await visit(context, url));
    await context.close();
  }
  return visits;
}

async function repeatVisits(browser, url) {
  const context = await browser.newContext(WINDOW);
  const visits = [];
  while (visits.length <= LOADS) {
    visits.push(await visit(context, url));
    const { page } = visits.at(-1);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
    await page.close();
  }
  await context.close();
  return visits.slice(1);
}

const seconds = (visits) => (median(visits.map(({ playable }) => playable)) / 1000).toFixed(2);
const tenRooms = { version: 1, rooms: rooms.slice(0, 11).map((id) => readJson(stageFile(id))) };
const ARRIVALS = {
  "the title": "",
  "a room of the last zone": "#room=bind-12",
  "a link to one room": readFileSync("tests/fixtures/link-v1.txt", "utf8").trim(),
  "a link to eleven": `#stage=${await packLink(JSON.stringify(tenRooms))}`,
};

const { browser, url, close } = await openSite();
printRow(
  `\nplayable at 10 Mbit/s, 40 ms, median of ${LOADS} `,
  "KB",
  "requests",
  "first, s",
  "repeat, s",
);
printRow("  target", 600, 10, "1.00", "0.30");
for (const [name, hash] of Object.entries(ARRIVALS)) {
  const first = await firstVisits(browser, url + hash);
  const repeat = await repeatVisits(browser, url + hash);
  const [{ bytes, requests }] = first;
  printRow(`  ${name}`, Math.round(bytes / 1000), requests, seconds(first), seconds(repeat));
}
await close();
const size = readdirSync("dist").reduce((sum, name) => sum + statSync(`dist/${name}`).size, 0);
printRow("the whole site on disk, MB (target 16)", (size / 1e6).toFixed(2));
