// The main thread's time for a frame, in every room.
// usage: frames [ROOM]...

import { Player } from "../support/player.js";
import { replayOf, rooms } from "../support/rooms.js";
import { median, openSite, printRow, WINDOW } from "./measure.js";

const FRAMES = 60;
const FIGHT_TICKS = 3000; // only a fight is as long; it is caught in its last phase
// Timers are precise only on an isolated page.
const ISOLATED = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

// Runs in the page: times each of the game's animation frames, and not the test clock round them.
function timeFrames() {
  const [realFrame, now] = [requestAnimationFrame, Performance.prototype.now.bind(performance)];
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
  await player.practise(room);
  await player.play(replay, replay.ticks - (replay.ticks > FIGHT_TICKS ? 600 : 60));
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

const { browser, url, close } = await openSite(ISOLATED);
const page = await browser.newPage({ ...WINDOW, serviceWorkers: "block" });
const player = await Player.open(page, url);
await page.evaluate(timeFrames);
console.log(`\nmain thread a frame, ms, median of ${FRAMES} or more`);
const frames = [];
for (const room of process.argv.length > 2 ? process.argv.slice(2) : rooms) {
  frames.push(await frameTime(player, room));
  printRow(`  ${room}`, frames.at(-1).toFixed(3));
}
printRow("the median room (target 0.2)", median(frames).toFixed(3));
printRow("the worst (target 0.35)", Math.max(...frames).toFixed(3));
await close();
