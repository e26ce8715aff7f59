// The README's animation, docs/play.gif: moments from real solutions, played by keys and mouse.
// One of its frames is the link preview, docs/preview.jpg. It needs ImageMagick.

import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { chromium } from "@playwright/test";
import { serve } from "../src/cli/node/server.ts";
import { launchOptions } from "./support/browser.js";
import { Player } from "./support/player.js";
import { replayOf } from "./support/rooms.js";

const TICKS_A_FRAME = 4;
const PREVIEW_FRAME = 22;
const FOLDER = "build/capture";
// A room, and the ticks of its solution to show, counted back from its end.
const MOMENTS = [
  ["paper-07", 170, 30],
  ["bind-13", 1000, 840],
];

const { url, server } = await serve({ folder: "dist" });
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({
  viewport: { width: 1280, height: 720 },
  serviceWorkers: "block",
  locale: "en-GB",
});
const player = await Player.open(page, url);
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });

const frames = [];
for (const [room, from, to] of MOMENTS) {
  const replay = replayOf(room, { practice: true });
  const inputs = replay.inputs.flatMap(([length, ...input]) => Array(length).fill(input));
  await player.practise(room);
  await player.play(replay, replay.ticks - from);
  for (const [tick, input] of inputs.slice(-from, -to).entries()) {
    await player.input(input);
    await player.ticks(1);
    if (tick % TICKS_A_FRAME) continue;
    frames.push(`${FOLDER}/${frames.length}.jpg`);
    await page.screenshot({ path: frames.at(-1), quality: 92, animations: "disabled" });
  }
  await player.input([0, 0]);
}
await browser.close();
server.close();
execFileSync("convert", [frames[PREVIEW_FRAME], "-quality", "80", "docs/preview.jpg"]);
execFileSync("convert", [
  "-loop",
  "0",
  "-delay",
  `${TICKS_A_FRAME}x60`,
  ...frames.map((frame) => `${frame}[640x360]`),
  ..."+dither -colors 96 -fuzz 4% -layers optimize docs/play.gif".split(" "),
]);
