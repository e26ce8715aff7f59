// The main thread's longest task, from Chromium's own trace, with the processor slowed four times.
// usage: tasks [actions | journey]

import { packLink } from "../../web/page/link.ts";
import { OUTPUTS, skipFilling } from "../support/gpu.js";
import { Player } from "../support/player.js";
import { journey, readJson, rooms, stageFile } from "../support/rooms.js";
import { median, openSite, printRow, WINDOW } from "./measure.js";
import { addFiles, tenfoldSave, tenfoldWorld } from "./tenfold.js";

const RUNS = 5;

// Runs in the page: a frame a tick, each in a task of its own, as on a screen of 60 Hz.
async function tickByTick(count) {
  const { port1, port2 } = new MessageChannel();
  for (let tick = 0; tick < count; tick++) {
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
    window.clock.ticks(1);
  }
}

async function open(browser, url, { files, save, output }) {
  const page = await browser.newPage({ ...WINDOW, serviceWorkers: "block" });
  await page.addInitScript(OUTPUTS[output]);
  await page.addInitScript(skipFilling);
  if (files) await page.addInitScript(addFiles, files);
  const player = await Player.open(page, url);
  if (save) await player.plant(JSON.stringify(save));
  await player.hold();
  player.ticks = (count) => page.evaluate(tickByTick, count);
  await player.ticks(save?.visited.length ?? rooms.length); // it reads a room a frame for its map
  await page.getByRole("button").count(); // loads Playwright's own script, which is slow
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return player;
}

/** In milliseconds of processor time, up to the frame that shows what `work` did. */
async function longestTask(browser, { page }, work) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  await page.waitForTimeout(100);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const start = traceEvents.find((it) => it.name === "TracingStartedInBrowser");
  const pid = start.args.data.frames[0].processId;
  const { tid } = traceEvents.find((it) => it.pid === pid && it.args?.name === "CrRendererMain");
  const tasks = traceEvents.filter((it) => it.name === "RunTask" && it.tid === tid);
  return tasks.reduce((most, task) => Math.max(most, task.tdur ?? 0), 0) / 1000;
}

async function timeActions(browser, url, world) {
  const player = await open(browser, url, world);
  const { page } = player;
  const times = new Map();
  const time = async (name, work) =>
    times.set(name, [...(times.get(name) ?? []), await longestTask(browser, player, work)]);
  const press = (code) => page.keyboard.press(code).then(() => player.ticks(1));
  async function hold(code, until) {
    await page.keyboard.down(code);
    await until();
    await page.keyboard.up(code);
  }
  async function leaving(room) {
    while ((await player.state()).room === room) await player.ticks(1);
    await player.drawn();
  }
  await time("Continue, from a full save", () => press("Enter").then(() => player.drawn()));
  for (let run = 0; run < RUNS; run++) {
    await time("two seconds of play", () => player.ticks(120));
    await time("rewinding one", () => hold("KeyZ", () => player.ticks(60)));
    await time("restarting, and saving", () => press("KeyR"));
    for (const [name, code] of Object.entries({
      "the pause menu": "Escape",
      "the map": "KeyM",
      "the journal": "KeyJ",
    })) {
      await time(`opening ${name}`, () => press(code));
      await press(code);
    }
    await time("changing zone", () => hold("KeyD", () => leaving("paper-10")));
    await hold("KeyA", () => leaving("ink-01"));
  }
  for (let run = 0; run < RUNS; run++) {
    await player.practise("paper-02");
    await time("changing room", () => hold("KeyA", () => leaving("paper-02")));
    await player.practise("paper-02");
    await time("opening a shared link", async () => {
      await page.evaluate((hash) => location.assign(hash), `#stage=${world.link}`);
      await leaving("paper-02");
    });
  }
  await page.close();
  return times;
}

async function actions(browser, url) {
  const whole = JSON.parse(journey("everything").save);
  const save = { ...whole, room: "paper-10", entrance: "east", checkpoint: "east" };
  const linkTo = (ids) =>
    packLink(JSON.stringify({ version: 1, rooms: ids.map((id) => readJson(stageFile(id))) }));
  const usual = { save, link: await linkTo(["sample-gels"]) };
  const tenfold = {
    files: tenfoldWorld(),
    save: tenfoldSave(save),
    link: await linkTo(rooms.slice(0, 11)),
  };
  const columns = [
    await timeActions(browser, url, { ...usual, output: "CPU" }),
    await timeActions(browser, url, { ...usual, output: "WebGL" }),
    await timeActions(browser, url, { ...tenfold, output: "WebGL" }),
  ];
  printRow(
    `\nlongest task, ms, median of ${RUNS} (target 16 in play) `,
    "CPU",
    "WebGL",
    "ten times",
  );
  for (const name of columns[0].keys())
    printRow(`  ${name}`, ...columns.map((times) => median(times.get(name)).toFixed(1)));
}

async function wholeGame(browser, url) {
  const player = await open(browser, url, { output: "WebGL" });
  await player.choose("New game");
  const times = [];
  for (const run of journey().runs) {
    const work = () => player.follow(run).then(() => player.drawn());
    times.push([await longestTask(browser, player, work), run.replay.stage]);
  }
  const over = times.filter(([ms]) => ms > 16).map(([ms, room]) => `${room} ${ms.toFixed(0)}`);
  const middle = median(times.map(([ms]) => ms)).toFixed(1);
  console.log(
    `\nlongest task of each of a whole game's ${times.length} rooms, through WebGL: median ${middle} ms`,
  );
  console.log(`  over 16 ms: ${over.join(", ") || "none"}`);
}

const { browser, url, close } = await openSite();
if (process.argv[2] !== "journey") await actions(browser, url);
if (process.argv[2] !== "actions") await wholeGame(browser, url);
await close();
