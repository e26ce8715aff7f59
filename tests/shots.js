// Screenshots of every room and screen, in build/shots/. Each room is caught in the middle of its
// solution, and again whole if it is larger than a screen.
// usage: shots [ROOM | screens | world]...

import { mkdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { serve } from "../web/cli/server.ts";
import { launchOptions } from "./support/browser.js";
import { Player } from "./support/player.js";
import { everyRoom, journey, readJson, replayOf, stageFile } from "./support/rooms.js";

const TRACK_INTERVAL = 6;
const wanted = process.argv.length > 2 ? process.argv.slice(2) : [...everyRoom, "screens", "world"];
const { url, server } = await serve({ folder: "dist" });
const browser = await chromium.launch(launchOptions);
mkdirSync("build/shots", { recursive: true });

async function open(locale) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale });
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
  await player.practise("sample-gels");
  await player.play(replayOf("sample-gels", { practice: true }));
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

async function openSave(language, save) {
  const player = await open(language);
  await player.plant(JSON.stringify(save));
  await player.hold();
  await player.page.keyboard.press("Enter");
  await player.drawn();
  return player;
}

async function press(player, key) {
  await player.page.keyboard.press(key);
  await player.ticks(1);
}

async function shootStory(language, save) {
  const player = await openSave(language, save);
  await press(player, "KeyM");
  await shoot(player, `map-${language}`);
  await press(player, "KeyM");
  await press(player, "KeyJ");
  for (const [index, page] of ["log", "errata", "achievements"].entries()) {
    await player.page.locator("nav .minor").nth(index).click();
    await shoot(player, `${page}-${language}`);
  }
  await press(player, "KeyJ");
  const replay = replayOf(save.room);
  const asked = replay.inputs.findIndex(([, , buttons]) => buttons >= 512);
  await player.play({ ...replay, inputs: replay.inputs.slice(0, asked) });
  await shoot(player, `choice-${language}`);
  await player.page.locator(".choice button").nth(1).click();
  for (let line = 0; line < 7; line++) {
    await player.ticks(45);
    await press(player, "Enter");
  }
  await player.ticks(45);
  await shoot(player, `still-${language}`);
  await press(player, "Backspace");
  await shoot(player, `ending-${language}`);
  await player.page.close();
}

async function shootWorld(save) {
  const player = await openSave("en", save);
  await player.page.setViewportSize({ width: 1800, height: 1100 });
  await player.drawn();
  await press(player, "KeyM");
  await player.page
    .locator(".chart")
    .screenshot({ path: "docs/world.png", animations: "disabled" });
  await player.page.close();
}

const finished = JSON.parse(journey("everything").save);
const player = await open("en");
for (const room of wanted.filter((name) => name !== "screens" && name !== "world"))
  await shootRoom(player, room);
await player.page.close();
if (wanted.includes("screens"))
  for (const language of ["en", "zh"]) {
    await shootScreens(language);
    await shootStory(language, finished);
  }
if (wanted.includes("world")) await shootWorld(finished);
await browser.close();
server.close();
