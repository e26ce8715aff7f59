// What a designer waits for in a 256 x 256 room: an edit, and going into play and back. Each is
// the main thread's processor time from a real event to the end of the frame that shows it.

import { chromium } from "@playwright/test";
import { serve } from "../../web/cli/server.ts";
import { launchOptions } from "../support/browser.js";
import { Designer } from "../support/designer.js";

const SIDE = 256;
const RUNS = 21;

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

const { url, server } = await serve({ folder: "dist" });
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-GB" });
const session = await page.context().newCDPSession(page);
await session.send("Performance.enable", { timeDomain: "threadTicks" });
const designer = await Designer.open(page, url);
await designer.openFiles({
  name: "large.json",
  mimeType: "",
  buffer: Buffer.from(JSON.stringify(largeRoom())),
});
await page.getByText("Opened large.json").waitFor();

async function busyMs() {
  const { metrics } = await session.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
}

async function time(act) {
  await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } }); // waits for earlier drawing
  const before = await busyMs();
  await act();
  await designer.frame(0);
  return (await busyMs()) - before;
}

function report(name, times, target) {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1], sorted.at(-1)].map((ms) => ms.toFixed(1));
  console.log(`  ${name}: ${median} ms, at worst ${worst} (target ${target})`);
}

async function edits(view, row) {
  const [painted, undone] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    await designer.hover([116 + run, row]);
    painted.push(await time(() => page.mouse.down()));
    await page.mouse.up();
    undone.push(await time(() => designer.press("Control+z")));
  }
  report(`paint, ${view}`, painted, 16.7);
  report(`undo, ${view}`, undone, 16.7);
}

console.log(`the workshop, in a ${SIDE} x ${SIDE} room, median of ${RUNS}:`);
await edits("whole room in view", 132);
await designer.hover([128, 132]);
await page.mouse.wheel(0, -1400);
await page.getByText(/^\d\d%$/).waitFor();
await edits("close up", 132);

const idle = [];
for (let run = 0; run < RUNS; run++) idle.push(await time(() => designer.press("Control+b")));
report("a key that does nothing, which is part of each figure", idle, "none");

const [into, back] = [[], []];
for (let run = 0; run < RUNS; run++) {
  into.push(await time(() => designer.press("t")));
  if ((await designer.state()).screen !== "play") throw new Error("T did not play");
  back.push(await time(() => designer.press("t")));
}
report("into play", into, 100);
report("back from play", back, 100);

await designer.take("Things", "Cube");
await designer.click([128, 127]);
await page.getByText("would start inside a wall").waitFor();
await designer.take("Tiles", "Wall");
await edits("with a problem marked", 132);
await browser.close();
server.close();
