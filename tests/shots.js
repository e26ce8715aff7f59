// Screenshots of every room and screen, in build/shots/. Each room is caught in the middle of its
// solution, and again whole if it is larger than a screen. The screens have a folder for each
// language and size, such as zh-upright.
// usage: shots [ROOM | screens | LANGUAGE-SIZE | world]...

import { chromium } from "@playwright/test";
import { serve } from "../src/cli/node/server.ts";
import { launchOptions } from "./support/browser.js";
import { Player } from "./support/player.js";
import { everyRoom, journey, readJson, replayOf, stageFile } from "./support/rooms.js";
import { scenes } from "./support/scenes.js";
import { tour } from "./support/tour.js";

const TRACK_INTERVAL = 6;
const PHONE = { hasTouch: true, isMobile: true };
const SIZES = {
  desk: { viewport: { width: 1280, height: 720 } },
  large: { viewport: { width: 1920, height: 1080 } },
  sideways: { viewport: { width: 844, height: 390 }, ...PHONE },
  upright: { viewport: { width: 390, height: 844 }, ...PHONE },
};
const SCREENS = Object.keys(SIZES).flatMap((size) => [`en-${size}`, `zh-${size}`]);
const asked = process.argv.length > 2 ? process.argv.slice(2) : [...everyRoom, "screens", "world"];
const wanted = asked.flatMap((name) => (name === "screens" ? SCREENS : name));
const { url, server } = await serve({ folder: "dist" });
const browser = await chromium.launch(launchOptions);

async function open(locale, device = SIZES.desk) {
  const page = await browser.newPage({ ...device, locale, serviceWorkers: "block" });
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

// A finger that the browser takes away again: the page shows the touch controls, and no more.
async function brush(page) {
  const session = await page.context().newCDPSession(page);
  const touchPoints = [{ x: 2, y: 2 }];
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await session.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  await session.detach();
}

async function shootScreens(language, size) {
  const player = await open(language, SIZES[size]);
  const { page } = player;
  async function visit(name) {
    if (await page.locator("#loading").isHidden()) {
      if (SIZES[size].hasTouch) await brush(page);
      await player.drawn();
    }
    await shoot(player, `${language}-${size}/${name}`);
  }
  await scenes(player, language, finished, visit);
  await tour(player, language, {}, visit);
  await page.close();
}

async function shootWorld() {
  const player = await open("en", { viewport: { width: 1800, height: 1100 } });
  await player.plant(JSON.stringify(finished));
  await player.hold();
  await player.page.keyboard.press("Enter");
  await player.drawn();
  await player.page.keyboard.press("KeyM");
  await player.ticks(1);
  await player.page.locator(".chart .you").waitFor(); // the last part to be drawn
  await player.page
    .locator(".chart")
    .screenshot({ path: "docs/world.png", animations: "disabled" });
  await player.page.close();
}

const finished = JSON.parse(journey("everything").save);
const player = await open("en");
for (const room of wanted.filter((name) => !SCREENS.includes(name) && name !== "world"))
  await shootRoom(player, room);
await player.page.close();
for (const name of wanted.filter((it) => SCREENS.includes(it)))
  await shootScreens(...name.split("-"));
if (wanted.includes("world")) await shootWorld();
await browser.close();
server.close();
