// Every working part stands out from what is behind it, in greyscale, in every zone.

import { linkOf } from "../support/designer.js";
import { everyRoom, readJson, stageFile } from "../support/rooms.js";
import { expect, Player, pixelsOf, test } from "./fixtures.js";

// A part's pixels are those that it changes. This many of them, and this share, reach this ratio.
const FLOOR = { ratio: 3, pixels: 60, share: 0.25 };
const CELL = 40;
const [ACROSS, DOWN] = [4, 5]; // cells for each specimen, with its floor
const [COLUMNS, SHELVES] = [12, 6];

test.use({ viewport: { width: 2000, height: 1600 } }); // with room for the running head

const lone = (kind, more) => (x, y) => ({ things: [{ kind, at: [x + 1, y + 3], ...more }] });
const tile = (symbol) => (x, y) => ({ tiles: [1, 2].map((dx) => [x + dx, y + 3, symbol]) });
const floor = (x, y) => [1, 2].map((dx) => [x + dx, y + 4, "="]);
// Wired to a switch that nobody presses, from as near as can be.
const unlit = (kind, more) => (x, y) => ({
  things: [
    { kind, id: `${x}-${y}`, at: [x, y + 1], ...more },
    { kind: "switch", id: `for-${x}-${y}`, at: [x, y + 3] },
  ],
  wires: [{ from: `for-${x}-${y}`, to: `${x}-${y}` }],
  box: [x + 0.75, y, 3, 2.4],
});
const wired = (kind, more) => (x, y) => ({
  things: [
    { kind, id: `${x}-${y}`, at: [x, y + 1], ...more },
    { kind: "gate", logic: "or", id: `for-${x}-${y}`, at: [x + 3, y + 1] },
  ],
  wires: [{ from: `${x}-${y}`, to: `for-${x}-${y}` }],
  box: [x, y + 1, 1, 1],
});
const wire = (logic) => (x, y) => ({
  ...wired("gate", { logic })(x, y),
  box: [x + 1.2, y + 1, 1.6, 1],
});

const SPECIMENS = {
  paper: (x, y) => ({ tiles: floor(x, y) }),
  portal: (x, y) => ({
    tiles: floor(x, y),
    things: [{ kind: "portal", which: "first", facing: "up", at: [x + 1, y + 3], size: [2, 1] }],
  }),
  mesh: tile("+"),
  ledge: tile("-"),
  spikes: tile("^"),
  "blue gel": lone("paint", { gel: "blue", size: [2, 1] }),
  "orange gel": lone("paint", { gel: "orange", size: [2, 1] }),
  "white gel": lone("paint", { gel: "white", size: [2, 1] }),
  checkpoint: lone("checkpoint"),
  bench: lone("bench", { size: [2, 1] }),
  pickup: lone("pickup", { gives: "dash" }),
  erratum: lone("erratum"),
  lamp: lone("lamp"),
  nozzle: lone("gel-dispenser", { gel: "blue", delay: 3600 }),
  button: lone("button", { size: [2, 1] }),
  switch: lone("switch"),
  timer: lone("timer"),
  gate: lone("gate", { logic: "and" }),
  receiver: lone("receiver"),
  crumbling: lone("crumbling", { size: [2, 1] }),
  cracked: lone("cracked"),
  cube: lone("cube"),
  prism: lone("cube", { prism: true }),
  turret: lone("turret", { facing: "right" }),
  sensor: wired("sensor"),
  "dead wire": wire("and"),
  "live wire": wire("not"),
  "unlit bridge": unlit("bridge", { facing: "right" }),
  "unlit fizzler": unlit("fizzler", { size: [3, 1] }),
  "unlit laser": (x, y) => ({ ...unlit("laser", { facing: "up" })(x, y), box: [x, y + 1, 1, 0.9] }),
  hopper: (x, y) => ({ ...unlit("cube-dispenser")(x, y), box: [x - 0.3, y + 0.5, 1.6, 1.3] }),
  "cube's home": (x, y) => ({ things: [{ kind: "cube", at: [x + 1, y] }], box: [x, y, 3, 2] }),
  rope: (x, y) => ({ things: [{ kind: "rope", at: [x + 1, y], size: [1, 3] }] }),
  fizzler: (x, y) => ({ things: [{ kind: "fizzler", at: [x + 1, y], size: [1, 4] }] }),
  door: (x, y) => ({ things: [{ kind: "door", at: [x + 1, y], size: [1, 4] }] }),
  laser: (x, y) => ({ things: [{ kind: "laser", facing: "down", at: [x + 1, y] }] }),
  bridge: (x, y) => ({ things: [{ kind: "bridge", facing: "down", at: [x + 1, y] }] }),
  launcher: (x, y) => lone("launcher", { to: [x + 3, y + 4] })(x, y),
  walker: (x, y) => lone("walker", { route: [1, 1.2].map((dx) => [x + dx, y + 3]) })(x, y),
  flyer: (x, y) => ({ things: [{ kind: "flyer", at: [x + 1, y + 1] }] }),
  crusher: (x, y) => ({
    things: [{ kind: "crusher", at: [x + 1, y], size: [2, 1], stroke: 2, rest: 3600 }],
  }),
  platform: (x, y) => ({
    things: [
      { kind: "platform", at: [x + 1, y], size: [2, 1], path: [[x + 1, y + 3]], pause: 900 },
    ],
  }),
};

function showroom(zone, specimens) {
  const [width, height] = [COLUMNS * ACROSS + 2, SHELVES * DOWN + 1];
  const grid = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (y % DOWN && x && x < width - 1 ? "." : "#")),
  );
  for (const [x, y, symbol] of specimens.flatMap(({ tiles = [] }) => tiles)) grid[y][x] = symbol;
  // The zone's largest room lends its scenery.
  const { scenery } = everyRoom
    .map((room) => readJson(stageFile(room)))
    .filter((stage) => stage.zone === zone)
    .sort((a, b) => b.grid.length - a.grid.length)[0];
  return {
    version: 1,
    id: "showroom",
    zone,
    abilities: ["second-portal"],
    grid: grid.map((row) => row.join("")),
    things: [
      { kind: "start", at: [2, height - 2] },
      ...specimens.flatMap(({ things = [] }) => things),
    ].map((thing, index) => ({ id: `thing-${index}`, ...thing })),
    wires: specimens.flatMap(({ wires = [] }) => wires),
    scenery: scenery.filter(({ layer }) => layer !== 4),
  };
}

// The lowest shelf has the player, the way out and the aim line.
function laidOut() {
  const last = SHELVES * DOWN - 4;
  const shelved = Object.entries(SPECIMENS).map(([name, make], index) => {
    const [x, y] = [1 + ACROSS * (index % COLUMNS), 1 + DOWN * Math.floor(index / COLUMNS)];
    return { name, box: [x, y, ACROSS, DOWN], ...make(x, y) };
  });
  const exit = { kind: "exit", at: [COLUMNS * ACROSS, last], size: [1, 4] };
  return [
    ...shelved,
    { name: "way out", things: [exit], box: [COLUMNS * ACROSS - 2, last, 3, 4] },
    { name: "aim line", box: [6, last, 16, 4] },
  ];
}

async function photograph(player, stage, aims) {
  const { page } = player;
  await page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        addEventListener("hashchange", resolve, { once: true });
        location.hash = hash;
      }),
    linkOf(JSON.stringify({ version: 1, title: stage.things.length.toString(), rooms: [stage] })),
  );
  await expect(page.locator(".byline bdi").first()).toHaveText(`${stage.things.length}`);
  await player.drawn();
  await player.ticks(60);
  await player.pointAt(aims ? 30 * CELL : 0, (SHELVES * DOWN - 1.5) * CELL);
  await player.ticks(1);
  return pixelsOf(page, await page.screenshot());
}

// Runs in the page.
function measure([shown, bare, boxes, width, least]) {
  const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const grey = (pixels, at) =>
    0.05 +
    0.2126 * linear(pixels[at]) +
    0.7152 * linear(pixels[at + 1]) +
    0.0722 * linear(pixels[at + 2]);
  return boxes.map(([left, top, across, down]) => {
    let [changed, strong] = [0, 0];
    for (let pixel = 0; pixel < across * down; pixel++) {
      const at = 4 * ((top + Math.floor(pixel / across)) * width + left + (pixel % across));
      const greys = [grey(shown, at), grey(bare, at)];
      changed += [0, 1, 2].some(
        (channel) => Math.abs(shown[at + channel] - bare[at + channel]) > 16,
      );
      strong += Math.max(...greys) / Math.min(...greys) >= least;
    }
    return { pixels: strong, share: strong / Math.max(changed, 1) };
  });
}

for (const { id: zone } of readJson("assets/world.json").zones) {
  test(`${zone}: each working part stands out in greyscale`, async ({ page, site }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const player = await Player.openHeld(page, site);
    await page.addStyleTag({ content: "#screens, .tags { opacity: 0 }" });
    const specimens = laidOut();
    const bare = await photograph(player, showroom(zone, []), false);
    const shown = await photograph(player, showroom(zone, specimens), true);
    const { camera } = await player.state();
    const { width } = page.viewportSize();
    expect(camera.width).toBeCloseTo(width); // a pixel of the room to a pixel of the screen
    const boxes = specimens.map(({ box: [x, y, across, down] }) =>
      [x * CELL - camera.x, y * CELL - camera.y, across * CELL, down * CELL].map(Math.round),
    );
    const found = await page.evaluate(measure, [shown, bare, boxes, width, FLOOR.ratio]);
    const faint = specimens
      .map(({ name }, index) => ({ name, ...found[index] }))
      .filter(({ pixels, share }) => pixels < FLOOR.pixels || share < FLOOR.share);
    expect(faint).toEqual([]);
  });
}
