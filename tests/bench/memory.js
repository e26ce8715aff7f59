// What happens now and then in a long game: changing room, the map, saving, a link, and memory.
// Times are the main thread's, from Chromium's own trace of its tasks.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { serve } from "../../web/cli/server.ts";
import { launchOptions } from "../support/browser.js";
import { Player } from "../support/player.js";
import { journey, replayOf, rooms } from "../support/rooms.js";

const RUNS = 5;
const HOUR = 60 * 60 * 60;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const { url, server } = await serve({ folder: "dist" });
const browser = await chromium.launch(launchOptions);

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

async function open() {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    serviceWorkers: "block",
    locale: "en-GB",
  });
  await page.addInitScript(watchMemory);
  return Player.open(page, url);
}

/** The longest task that `work` causes, in milliseconds of processor time. */
async function longestTask(page, work) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const mains = traceEvents.filter((it) => it.args?.name === "CrRendererMain").map((it) => it.tid);
  const tasks = traceEvents.filter((it) => it.name === "RunTask" && mains.includes(it.tid));
  return Math.max(...tasks.map((task) => task.tdur ?? 0)) / 1000;
}

async function measureTasks() {
  const player = await open();
  const { page } = player;
  const whole = JSON.parse(journey("everything").save);
  await player.plant(
    JSON.stringify({ ...whole, room: "paper-10", entrance: "east", checkpoint: "east" }),
  );
  await player.lookAway();
  await player.hold();
  for (const _ of rooms) await player.frame(0); // the game reads a room a frame for its map
  const key = (code) => page.keyboard.press(code).then(() => player.frame(0));
  const leave = async (code, from) => {
    await page.keyboard.down(code);
    while ((await player.state()).room === from) await player.ticks(1);
    await page.keyboard.up(code);
    await player.drawn();
  };
  const times = {};
  const time = async (name, work) => {
    times[name] = [...(times[name] ?? []), await longestTask(page, work)];
  };
  await time("Continue, from a full save", () =>
    player.choose("Continue").then(() => player.drawn()),
  );
  for (let run = 0; run < RUNS; run++) {
    await time("two seconds of play", async () => {
      for (let tick = 0; tick < 120; tick++) await player.ticks(1);
    });
    await time("restart and save", () => key("KeyR"));
    await time("open the whole map", () => key("KeyM"));
    await key("KeyM");
    await time("change zone", () => leave("KeyD", "paper-10"));
    await leave("KeyA", "ink-01");
  }
  for (let run = 0; run < RUNS; run++) {
    await player.practise("paper-02");
    await time("change room", () => leave("KeyA", "paper-02"));
    const link = readFileSync("tests/fixtures/link-v1.txt", "utf8").trim();
    await time("open a shared link", async () => {
      await page.evaluate((hash) => location.assign(hash), link);
      while ((await player.state()).room !== "my-room") await player.frame(0);
      await player.frame(0);
    });
  }
  console.log("\nlongest task, ms (4 is the target: 16 on a processor four times slower)");
  for (const [name, all] of Object.entries(times))
    console.log(`  ${name.padEnd(28)}${median(all).toFixed(1).padStart(7)}`);
  await page.close();
}

// The game from end to end, then round its rooms again until an hour has been played.
async function measureMemory() {
  const player = await open();
  await player.lookAway();
  await player.hold();
  await player.choose("New game");
  console.log("\nminutes played  heap MB  textures MB  (targets: 32 and 48, and flat)");
  let ticks = 0;
  let reported = -1;
  async function count(more) {
    ticks += more;
    if (Math.floor((6 * ticks) / HOUR) === reported) return;
    reported = Math.floor((6 * ticks) / HOUR);
    const [heap, textures] = await player.page.evaluate(() => window.megabytes());
    console.log(
      `${(ticks / 3600).toFixed(0).padStart(14)}${heap.toFixed(1).padStart(9)}${textures.toFixed(1).padStart(13)}`,
    );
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
  await player.page.close();
}

await measureTasks();
await measureMemory();
await browser.close();
server.close();
