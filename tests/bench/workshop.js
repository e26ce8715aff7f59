// What a designer waits for. An edit, or going into play and back, is the main thread's processor
// time from a real event to the end of the frame that shows it. Opening is its processor time from
// the event until the room has been drawn, so without the network.
// usage: workshop [WebGL | CPU]

import { Designer } from "../support/designer.js";
import { OUTPUTS, skipFilling } from "../support/gpu.js";
import { Player } from "../support/player.js";
import { readJson, stageFile } from "../support/rooms.js";
import { median, openSite } from "./measure.js";

const output = process.argv[2] ?? "WebGL";

const SIDE = 256;
const EDITS = 21;
const OPENINGS = 5;
const PACK_ROOMS = 40; // ten times a pack of four
const FRAME_MS = 16.7;

// Sixteen floors, with ledges and paper, and on each a row of wired puzzles: 385 things, 128 wires.
function largeRoom() {
  const cellAt = (x, y) => {
    if (x === 0 || x === SIDE - 1 || y % 16 > 13) return x % 16 < 4 ? "=" : "#";
    return y % 16 === 8 && x % 12 < 5 ? "-" : ".";
  };
  const grid = Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) => cellAt(x, y)).join(""),
  );
  const things = [{ kind: "start", id: "start", at: [2, 12], size: [2, 2] }];
  const wires = [];
  for (let n = 0; n < 128; n++) {
    const [x, y] = [(n % 8) * 30 + 6, (n >> 3) * 16 + 13];
    things.push(
      { kind: "cube", at: [x, y] },
      { kind: "button", id: `plate-${n}`, at: [x + 4, y], size: [2, 1] },
      { kind: "door", id: `door-${n}`, at: [x + 12, y - 2], size: [1, 3] },
    );
    wires.push({ from: `plate-${n}`, to: `door-${n}` });
  }
  return { version: 1, id: "large", abilities: ["first-portal"], grid, things, wires };
}

// Corridors with the scenery of a room of the game, and the run that walks through them all.
function corridors(count) {
  const { scenery } = readJson(stageFile("paper-05"));
  const rowAt = (y) => (y < 2 || y > 14 ? "#".repeat(32) : `#${".".repeat(31)}`);
  const rooms = Array.from({ length: count }, (_, n) => ({
    version: 1,
    id: `room-${n}`,
    grid: Array.from({ length: 18 }, (_, y) => rowAt(y)),
    things: [
      { kind: "start", id: "start", at: [2, 13], size: [2, 2] },
      { kind: "exit", id: "exit", at: [31, 2], size: [1, 13], to: `room-${n + 1}/start` },
    ],
    scenery: scenery.map((piece) => ({ ...piece, opacity: (100 - n) / 100 })),
  }));
  return { version: 1, rooms, run: [[count * 400, 1, 0]] };
}

const { browser, url, close } = await openSite();

class Bench {
  static async open(name, content) {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 720 },
      locale: "en-GB",
      serviceWorkers: "block",
    });
    await context.addInitScript(OUTPUTS[output]);
    await context.addInitScript(skipFilling); // which is not the main thread's work
    const bench = await new Bench().watch(await context.newPage());
    bench.designer = await Designer.open(bench.page, url);
    const buffer = Buffer.from(JSON.stringify(content));
    await bench.designer.openFiles({ name, mimeType: "", buffer });
    await bench.page.getByText("Draft saved").waitFor();
    await bench.designer.drawn();
    return bench;
  }

  async watch(page) {
    this.page = page;
    this.session = await page.context().newCDPSession(page);
    await this.session.send("Performance.enable", { timeDomain: "threadTicks" });
    return this;
  }

  async busyMs() {
    const { metrics } = await this.session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  }

  async time(act) {
    await this.page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } }); // ends earlier work
    const before = await this.busyMs();
    await act();
    await this.designer.frame(0);
    return (await this.busyMs()) - before;
  }

  /** A wall is painted at each cell from `first` on, and undone. */
  async edits(name, [column, row]) {
    const { page, designer } = this;
    const [painted, saved, undone] = [[], [], []];
    for (let run = 0; run < EDITS; run++) {
      await designer.hover([column + run, row]);
      painted.push(await this.time(() => page.mouse.down()));
      saved.push(await this.time(() => page.mouse.up()));
      undone.push(await this.time(() => designer.press("ControlOrMeta+z")));
    }
    report(`paint, ${name}`, painted, FRAME_MS);
    report(`lift, and save, ${name}`, saved, FRAME_MS);
    report(`undo, ${name}`, undone, FRAME_MS);
  }

  async playtests(name) {
    const { designer } = this;
    const [into, back] = [[], []];
    for (let run = 0; run < EDITS; run++) {
      into.push(await this.time(() => designer.press("t")));
      if ((await designer.state()).screen !== "play") throw new Error("T did not play");
      back.push(await this.time(() => designer.press("t")));
    }
    report(`into play, ${name}`, into, 100);
    report(`back from play, ${name}`, back, 100);
  }

  /** In a new tab of the same profile. */
  async timeLoad(address, text) {
    const tab = await new Bench().watch(await this.page.context().newPage());
    const player = await Player.open(tab.page, address);
    await player.hold();
    await tab.page.getByText(text).waitFor({ state: "attached" });
    await player.drawn();
    const ms = await tab.busyMs();
    await tab.page.close();
    return ms;
  }

  async openings(name) {
    const { page, designer } = this;
    const [workshop, draft, made, followed] = [[], [], [], []];
    const clickOn = async (target) => {
      await target.hover();
      await page.mouse.down();
      return () => page.mouse.up();
    };
    let link;
    for (let run = 0; run < OPENINGS; run++) {
      await designer.choose("Library");
      await designer.choose("New room");
      await designer.choose("Library");
      draft.push(
        await this.time(await clickOn(page.getByRole("button", { name: "room-0" }).last())),
      );
      const share = await clickOn(page.getByRole("button", { name: "Share" }));
      made.push(
        await this.time(() => share().then(() => page.waitForFunction(hasLink, null, POLL))),
      );
      link = await designer.field("Link").inputValue();
      await designer.press("Escape");
      workshop.push(await this.timeLoad(`${url}workshop.html`, "Draft saved"));
      followed.push(await this.timeLoad(link, "Time to beat"));
    }
    report(`opening the workshop, ${name}`, workshop, 1000);
    report(`opening a draft, ${name}`, draft, 100);
    report(`making a link of ${link.length} characters, ${name}`, made, 100);
    report(`opening that link, ${name}`, followed, 1000);
  }
}

const POLL = { polling: 20 };
const hasLink = () => document.querySelector("dialog textarea")?.value;

function report(name, times, target) {
  const [usual, worst] = [median(times), Math.max(...times)].map((ms) => ms.toFixed(1));
  console.log(`  ${name}: ${usual} ms, at worst ${worst} (target ${target})`);
}

async function timeLargeRoom() {
  const bench = await Bench.open("large.json", largeRoom());
  const { page, designer } = bench;
  const cell = [116, 132];
  console.log(`the workshop, in a ${SIDE} x ${SIDE} room, median of ${EDITS}:`);
  await bench.edits("whole room in view", cell);
  await designer.hover([128, 132]);
  await page.mouse.wheel(0, -1400);
  await page.getByText(/^\d\d%$/).waitFor();
  await bench.edits("close up", cell);

  const idle = [];
  for (let run = 0; run < EDITS; run++)
    idle.push(await bench.time(() => designer.press("ControlOrMeta+b")));
  report("a key that does nothing, which is part of each figure", idle, "none");
  await bench.playtests("close up");

  await designer.take("Things", "Cube");
  await designer.click([128, 127]);
  await page.getByText("would start inside a wall").waitFor();
  await designer.take("Tiles", "Wall");
  await bench.edits("with a problem marked", cell);
  await designer.press("0");
  await bench.edits("whole room in view, with a problem marked", cell);
  await page.context().close();
}

async function timePack(count, name) {
  const bench = await Bench.open("pack.json", corridors(count));
  console.log(`the workshop, with ${name}, median of ${EDITS} edits or ${OPENINGS} openings:`);
  await bench.edits(name, [5, 6]);
  await bench.playtests(name);
  await bench.openings(name);
  await bench.page.context().close();
}

console.log(`\nthrough the ${output} output`);
await timeLargeRoom();
await timePack(1, "one small room");
await timePack(PACK_ROOMS, `a pack of ${PACK_ROOMS}`);
await close();
