// The headline: the whole browser's processor time for a frame, beside the least that a page which
// fills its window can cost. That floor is one putImageData a frame.
// usage: cost [chromium | firefox | webkit] [WIDTHxHEIGHT] [ROOM]...

import { readdirSync, readFileSync } from "node:fs";
import { chromium, firefox } from "@playwright/test";
import { serve } from "../../src/cli/node/server.ts";
import { benchLaunchOptions, firefoxOptions } from "../support/browser.js";
import { Player } from "../support/player.js";
import { replayOf, rooms } from "../support/rooms.js";
import { withWebKit } from "../support/webkit.js";
import { FIGHTS, median, printRow } from "./measure.js";

const SETTLES_MS = 3000;
const SPAN_MS = 6000;
const CLOCK_TICK_MS = 10; // of /proc
const SCROLLING = ["paper-01", "press-06", "loft-11"];

const words = process.argv.slice(2);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const [width, height] = (words.find((it) => /^\d+x\d+$/.test(it)) ?? "1280x720")
  .split("x")
  .map(Number);
const asked = words.filter((it) => rooms.includes(it));

function processes() {
  return readdirSync("/proc").flatMap((id) => {
    try {
      const fields = readFileSync(`/proc/${Number(id)}/stat`, "utf8")
        .split(") ")
        .at(-1)
        .split(" ");
      return {
        id: Number(id),
        parent: Number(fields[1]),
        ticks: Number(fields[11]) + Number(fields[12]),
      };
    } catch {
      return []; // not a process, or one that has ended
    }
  });
}

/** Of every process that this one has started, and theirs. */
function processorMs(parent = process.pid, all = processes()) {
  return all
    .filter((it) => it.parent === parent)
    .reduce((sum, it) => sum + it.ticks * CLOCK_TICK_MS + processorMs(it.id, all), 0);
}

const withPlaywright = (engine, options) => async (use) => {
  const browser = await engine.launch(options);
  const setting = { viewport: { width, height }, serviceWorkers: "block", locale: "en-GB" };
  await use(async (work) => {
    const page = await browser.newPage(setting);
    return work(page).finally(() => page.close());
  });
  await browser.close();
};

/** Each calls `use` with a function that lends out a page. */
const ENGINES = {
  chromium: withPlaywright(chromium, benchLaunchOptions),
  firefox: withPlaywright(firefox, firefoxOptions),
  webkit: (use) => use((work) => withWebKit(work, { width, height })),
};

// Runs in the page.
function fillWindow() {
  document.body.innerHTML = `<canvas style="position:fixed;inset:0" width=${innerWidth} height=${innerHeight}>`;
  const context = document.querySelector("canvas").getContext("2d", { alpha: false });
  const image = context.createImageData(innerWidth, innerHeight);
  const grey = new Uint8Array(image.data.length).fill(200);
  (function draw() {
    image.data.set(grey);
    context.putImageData(image, 0, 0);
    requestAnimationFrame(draw);
  })();
}

// Runs in the page.
function countFrames() {
  const { putImageData } = CanvasRenderingContext2D.prototype;
  window.counts = { frames: 0, drawn: 0 };
  let lastDrawn; // a frame may be put in several parts
  CanvasRenderingContext2D.prototype.putImageData = function (...all) {
    window.counts.drawn += lastDrawn !== window.counts.frames;
    lastDrawn = window.counts.frames;
    putImageData.apply(this, all);
  };
  (function count() {
    window.counts.frames++;
    requestAnimationFrame(count);
  })();
}

async function run(page, stepMs) {
  for (let step = 0; step < SPAN_MS / stepMs; step++) {
    const key = step & 1 ? "a" : "d";
    await page.keyboard.down(key);
    await sleep(stepMs);
    await page.keyboard.up(key);
  }
}

const toAndFro = (page) => run(page, 500);
const farAndBack = (page) => run(page, 1500);
const leftAlone = () => sleep(SPAN_MS);

async function measure(page, act) {
  await sleep(SETTLES_MS);
  await page.evaluate(countFrames);
  const [used, start] = [processorMs(), performance.now()];
  await act(page);
  const { frames, drawn } = await page.evaluate(() => window.counts);
  const rate = (1000 * frames) / (performance.now() - start);
  return { rate, drawn, cost: (processorMs() - used) / frames };
}

const { url, server } = await serve({ folder: process.env.SITE ?? "dist" });
const engine = words.find((it) => ENGINES[it]) ?? "chromium";

const floorPage = async (page) => {
  await page.goto("about:blank");
  await page.evaluate(fillWindow);
};
const at = (address) => (page) => page.goto(url + address);
const paused = async (page) => {
  await (await Player.open(page, `${url}#room=paper-01`)).page.keyboard.press("Escape");
};
const lateInFight = (room) => async (page) => {
  const player = await Player.open(page, url);
  const replay = replayOf(room, { practice: true });
  await player.practise(room);
  await player.play(replay, replay.ticks - 900);
  await page.evaluate(() => window.clock.release());
};

await ENGINES[engine](async (withPage) => {
  let floor;
  async function row(name, open, act) {
    const figures = await withPage((page) => open(page).then(() => measure(page, act)));
    floor = open === floorPage ? figures.cost : floor;
    const times = figures.cost / floor;
    printRow(
      `  ${name}`,
      figures.rate.toFixed(0),
      figures.cost.toFixed(1),
      times.toFixed(2),
      figures.drawn,
    );
    return { ...figures, times };
  }
  printRow(
    `\n${engine} at ${width} x ${height} `,
    "frames a s",
    "ms a frame",
    "x the floor",
    "drawn",
  );
  const all = [];
  for (const [index, room] of (asked.length ? asked : rooms).entries()) {
    if (index % 8 === 0) await row("the floor", floorPage, toAndFro); // since a machine's speed drifts
    all.push(await row(room, at(`#room=${room}`), toAndFro));
  }
  printRow(
    "the median room (target 2 x the floor)",
    "",
    "",
    median(all.map((it) => it.times)).toFixed(2),
  );
  printRow("the slowest (target 60)", Math.min(...all.map((it) => it.rate)).toFixed(0));
  await row("the floor", floorPage, toAndFro);
  for (const room of asked.length ? asked.filter((it) => SCROLLING.includes(it)) : SCROLLING)
    await row(`${room}, scrolling`, at(`#room=${room}`), farAndBack);
  if (asked.length) return;
  for (const room of FIGHTS) await row(`${room}, late in the fight`, lateInFight(room), toAndFro);
  await row("paused", paused, toAndFro);
  await row("the title", at(""), leftAlone);
  await row("the workshop", at("workshop.html"), leftAlone);
});
server.close();
