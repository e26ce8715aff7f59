// The wasm heap and the textures, over an hour of play.

import { Player } from "../support/player.js";
import { journey, replayOf, rooms } from "../support/rooms.js";
import { openSite, printRow, WINDOW } from "./measure.js";

const HOUR = 60 * 60 * 60;

// Runs in the page, before the game does.
function watchMemory() {
  const textures = new Map();
  const gl = WebGLRenderingContext.prototype;
  const { texImage2D, deleteTexture } = gl;
  gl.texImage2D = function (...all) {
    textures.set(this.getParameter(this.TEXTURE_BINDING_2D), all[3] * all[4] * 4);
    texImage2D.apply(this, all);
  };
  gl.deleteTexture = function (texture) {
    textures.delete(texture);
    deleteTexture.call(this, texture);
  };
  let heap;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...all) => {
    const result = await instantiate(...all);
    heap = Object.values(result.instance.exports).find((it) => it instanceof WebAssembly.Memory);
    return result;
  };
  window.megabytes = () => [
    heap.buffer.byteLength / 1e6,
    [...textures.values()].reduce((sum, bytes) => sum + bytes, 0) / 1e6,
  ];
}

// The game from end to end, then round its rooms again until an hour has been played.
const { browser, url, close } = await openSite();
const page = await browser.newPage({ ...WINDOW, serviceWorkers: "block" });
await page.addInitScript(watchMemory);
const player = await Player.open(page, url);
await player.hold();
await player.choose("New game");
printRow("\nminutes played (targets 32 and 48, and flat) ", "heap MB", "textures MB");
let ticks = 0;
let reported = -1;
async function count(more) {
  ticks += more;
  if (Math.floor((6 * ticks) / HOUR) === reported) return;
  reported = Math.floor((6 * ticks) / HOUR);
  const [heap, textures] = await player.page.evaluate(() => window.megabytes());
  printRow(`  ${Math.round(ticks / 3600)}`, heap.toFixed(1), textures.toFixed(1));
}
for (const run of journey().runs) {
  await player.follow(run);
  await count(run.replay.ticks);
}
for (let index = 0; ticks < HOUR; index++) {
  const room = rooms[index % rooms.length];
  const replay = replayOf(room, { practice: true });
  await player.practise(room);
  await player.play(replay, Math.min(replay.ticks - 1, 240));
  await player.ticks(2400);
  await count(2640);
}
await close();
