// Screenshots of every room and screen, in build/shots/. Each room is caught in the middle of its
// solution, and again whole if it is larger than a screen.
// usage: shots [ROOM | screens]...

import { mkdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { serve } from "../web/cli/server.ts";
import { launchOptions } from "./support/browser.js";
import { Player } from "./support/player.js";
import { everyRoom, readJson, replayOf, rooms, stageFile } from "./support/rooms.js";

const TRACK_INTERVAL = 6;
const wanted = process.argv.length > 2 ? process.argv.slice(2) : [...everyRoom, "screens"];
const { url, server } = await serve({ folder: "dist" });
const browser = await chromium.launch(launchOptions);
mkdirSync("build/shots", { recursive: true });

async function open(locale) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale, serviceWorkers: "block" });
  return Player.open(page, url);
}

async function shoot(player, name) {
  await player.page.screenshot({ path: `build/shots/${name}.png`, animations: "disabled" });
  console.log(`build/shots/${name}.png`);
}

// Just after the last teleport, which is usually the room's idea at work; or else halfway.
function bestMoment({ track, ticks }) {
  for (let i = track.length - 2; i >= 2; i -= 2) {
    const leap = Math.hypot(track[i] - track[i - 2], track[i + 1] - track[i - 1]);
    if (leap > 200) return (i / 2 + 3) * TRACK_INTERVAL;
  }
  return Math.floor(ticks / 2);
}

async function shootRoom(player, room) {
  const replay = replayOf(room, { practice: true });
  await player.practise(room);
  await player.play(replay, bestMoment(replay));
  await shoot(player, room);
  const { grid } = readJson(stageFile(room));
  if (grid.length > 18 || grid[0].length > 32) {
    await player.page.keyboard.press("KeyV");
    await player.ticks(70);
    await shoot(player, `${room}-whole`);
    await player.page.keyboard.press("KeyV");
  }
}

async function shootScreens(language) {
  const player = await open(language);
  await player.hold();
  await player.ticks(70);
  await shoot(player, `title-${language}`);
  await player.page.keyboard.press("Enter");
  await player.ticks(90);
  await shoot(player, `dialog-${language}`);
  await player.page.keyboard.press("Escape");
  await player.ticks(1);
  await shoot(player, `pause-${language}`);
  await player.practise(rooms.at(-1));
  await player.play(replayOf(rooms.at(-1), { practice: true }));
  await player.ticks(15);
  await shoot(player, `end-${language}`);
  await player.practise("nowhere");
  await shoot(player, `error-${language}`);
  await player.page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await player.page.reload();
  await player.page.getByRole("alert").waitFor();
  await shoot(player, `loading-failed-${language}`);
  await player.page.close();
}

const player = await open("en");
for (const room of wanted.filter((name) => name !== "screens")) await shootRoom(player, room);
await player.page.close();
if (wanted.includes("screens")) for (const language of ["en", "zh"]) await shootScreens(language);
await browser.close();
server.close();
