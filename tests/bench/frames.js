// The main thread's time for a frame through WebGL, in every room. With BASELINE set to the dist
// folder of another build, that is timed too, room by room.
// usage: frames [ROOM]...

import { OUTPUTS, skipFilling } from "../support/gpu.js";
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
  await page.evaluate(() => window.fill(false));
  await player.practise(room);
  await player.play(replay, replay.ticks - (replay.ticks > FIGHT_TICKS ? 600 : 60));
  await page.evaluate(() => window.fill(true));
  await page.screenshot(); // waits for the drawing that has piled up
  await page.evaluate(() => {
    window.clock.release();
    window.frameTimes.length = 0;
  });
  while ((await page.evaluate(() => window.frameTimes.length)) < FRAMES) {
    await page.mouse.move(200 + 900 * Math.random(), 100 + 500 * Math.random());
    await page.keyboard.press("Space", { delay: 300 });
  }
  const times = await page.evaluate(() => window.frameTimes);
  await player.hold();
  await page.screenshot();
  return median(times);
}

async function open(folder) {
  const { browser, url, close } = await openSite(ISOLATED, folder);
  const page = await browser.newPage({ ...WINDOW, serviceWorkers: "block" });
  await page.addInitScript(OUTPUTS.WebGL);
  await page.addInitScript(skipFilling);
  const player = await Player.open(page, url);
  await player.hold();
  await page.evaluate(timeFrames);
  return { player, close, times: [] };
}

const builds = [await open("dist")];
if (process.env.BASELINE) builds.push(await open(process.env.BASELINE));
function printTimes(name, pick) {
  const [own, baseline] = builds.map(({ times }) => pick(times));
  const beside = baseline ? [baseline.toFixed(3), (own / baseline).toFixed(2)] : [];
  printRow(name, own.toFixed(3), ...beside);
}
console.log(`\nmain thread a frame through WebGL, ms, median of ${FRAMES} or more`);
for (const room of process.argv.length > 2 ? process.argv.slice(2) : rooms) {
  for (const { player, times } of builds) times.push(await frameTime(player, room));
  printTimes(`  ${room}`, (times) => times.at(-1));
}
printTimes("the median room (target 0.2)", median);
printTimes("the worst (target 0.35)", (times) => Math.max(...times));
for (const { close } of builds) await close();
