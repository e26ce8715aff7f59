// What a player waits for, in Chromium: the download, the first frame, and each frame after it.

import { chromium } from "@playwright/test";
import { serve } from "../../web/cli/server.ts";
import { launchOptions } from "../support/browser.js";
import { Player } from "../support/player.js";
import { replayOf, rooms } from "../support/rooms.js";

const LOADS = 7;
const FRAMES = 60;
const FIGHT_TICKS = 3000; // only a fight is as long; it is caught in its last phase
const NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: -1 };
// Timers are precise only on an isolated page.
const headers = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const viewport = { width: 1280, height: 720 };

const { url, server } = await serve({ folder: "dist", headers });
const browser = await chromium.launch(launchOptions);

async function load() {
  const page = await browser.newPage({ viewport });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await page.goto(url);
  await new Player(page).ready();
  const result = await page.evaluate(() => {
    const playable = performance.getEntriesByName("playable")[0].startTime;
    const fetched = ["navigation", "resource"]
      .flatMap((type) => performance.getEntriesByType(type))
      .filter((entry) => entry.name.startsWith("http") && entry.startTime < playable);
    const bytes = fetched.reduce((sum, entry) => sum + entry.encodedBodySize, 0);
    return { playable, bytes, requests: fetched.length };
  });
  await page.close();
  return result;
}

async function repeatVisits() {
  const context = await browser.newContext({ viewport });
  const times = [];
  for (let visit = 0; visit <= LOADS; visit++) {
    const page = await context.newPage();
    await page.goto(url);
    await new Player(page).ready();
    times.push(await page.evaluate(() => performance.getEntriesByName("playable")[0].startTime));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.close();
  }
  await context.close();
  return median(times.slice(1)) / 1000;
}

// Runs in the page, before the game does: times each of its animation frames.
function timeFrames() {
  const [realFrame, now] = [requestAnimationFrame, performance.now.bind(performance)];
  window.frameTimes = [];
  window.requestAnimationFrame = (callback) =>
    realFrame((time) => {
      const start = now();
      callback(time);
      window.frameTimes.push(now() - start);
    });
}

// Late in the room's solution, so that its portals are open; then in real time, jumping and aiming.
async function frameTime(player, room) {
  const { page } = player;
  const replay = replayOf(room, { practice: true });
  await player.lookAway();
  await player.practise(room);
  await player.play(replay, replay.ticks - (replay.ticks > FIGHT_TICKS ? 600 : 60));
  await page.evaluate(() => window.fillAgain());
  await page.screenshot(); // waits for the drawing that has piled up
  await page.evaluate(() => {
    window.clock.release();
    window.frameTimes.length = 0;
  });
  while ((await page.evaluate(() => window.frameTimes.length)) < FRAMES) {
    await page.mouse.move(200 + 900 * Math.random(), 100 + 500 * Math.random());
    await page.keyboard.press("Space", { delay: 300 });
  }
  return median(await page.evaluate(() => window.frameTimes));
}

const loads = [];
for (let run = 0; run < LOADS; run++) loads.push(await load());
const { bytes, requests } = loads[0];
const playable = median(loads.map((result) => result.playable)) / 1000;
console.log(
  `download before playable: ${(bytes / 1000).toFixed(0)} KB in ${requests} requests (target 600 in 10)`,
);
console.log(
  `playable at 10 Mbit/s, 40 ms: ${playable.toFixed(2)} s, median of ${LOADS} (target 1.0)`,
);

console.log(`playable on a repeat visit: ${(await repeatVisits()).toFixed(2)} s (target 0.3)`);

const page = await browser.newPage({ viewport, serviceWorkers: "block" });
await page.addInitScript(timeFrames);
const player = await Player.open(page, url);
console.log(`main thread a frame, median of ${FRAMES} or more (target 0.2 ms):`);
const frames = [];
for (const room of process.argv.length > 2 ? process.argv.slice(2) : rooms) {
  frames.push(await frameTime(player, room));
  console.log(`  ${room}  ${frames.at(-1).toFixed(3)} ms`);
}
console.log(
  `the median room ${median(frames).toFixed(3)} ms; the worst ${Math.max(...frames).toFixed(3)} (target 0.35)`,
);
await browser.close();
server.close();
