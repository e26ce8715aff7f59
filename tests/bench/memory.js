// The wasm heap and the textures, over an hour of play. The CPU keeps its sheets in the heap.

import { OUTPUTS, skipFilling, watchOutputs } from "../support/gpu.js";
import { Player } from "../support/player.js";
import { journey, replayOf, rooms } from "../support/rooms.js";
import { openSite, printRow, WINDOW } from "./measure.js";

const HOUR = 60 * 60 * 60;
const LAPTOP = { viewport: { width: 1440, height: 810 }, deviceScaleFactor: 2 };

// Runs in the page, before the game does.
function watchHeap() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...all) => {
    const result = await instantiate(...all);
    window.heap = Object.values(result.instance.exports).find(
      (it) => it instanceof WebAssembly.Memory,
    );
    return result;
  };
}

const megabytes = ({ page }) =>
  page.evaluate(() =>
    [window.heap.buffer.byteLength, window.watched.mostTextureBytes].map((bytes) =>
      (bytes / 1e6).toFixed(1),
    ),
  );

// The game from end to end, then round its rooms again until an hour has been played.
async function playAnHour(output) {
  const player = await open(output);
  await player.choose("New game");
  let ticks = 0;
  for (const run of journey().runs) {
    await player.follow(run);
    ticks += run.replay.ticks;
  }
  printRow(`  ${output}, at the game's end`, ...(await megabytes(player)));
  for (let index = 0; ticks < HOUR; index++, ticks += 2640) {
    const room = rooms[index % rooms.length];
    const replay = replayOf(room, { practice: true });
    await player.practise(room);
    await player.play(replay, Math.min(replay.ticks - 1, 240));
    await player.ticks(2400);
  }
  printRow(`  ${output}, after an hour`, ...(await megabytes(player)));
  await player.page.close();
}

async function visitEachRoom(output) {
  const player = await open(output, LAPTOP);
  for (const room of rooms) {
    await player.practise(room);
    await player.ticks(15);
  }
  printRow(`  ${output}, 1440 x 810 at pixel ratio 2`, ...(await megabytes(player)));
  await player.page.close();
}

async function open(output, screen) {
  const page = await browser.newPage({ ...WINDOW, ...screen, serviceWorkers: "block" });
  for (const script of [OUTPUTS[output], skipFilling, watchOutputs, watchHeap])
    await page.addInitScript(script);
  const player = await Player.open(page, url);
  await player.hold();
  return player;
}

const { browser, url, close } = await openSite();
printRow("\nthe most held so far, MB", "heap", "textures");
printRow("  target at 1280 x 720; at pixel ratio 2", 32, "48; 64");
for (const output of Object.keys(OUTPUTS)) {
  await playAnHour(output);
  await visitEachRoom(output);
}
await close();
