// reach, needs, route and check, on small worlds whose answers can be seen by eye.

import assert from "node:assert/strict";
import { cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { overprint, scratch, write } from "./support/command.js";
import { readJson } from "./support/rooms.js";

const COLUMNS = { west: 0, east: 11 };
let worlds = 0;

/** Each room is a corridor: { west, east, gives, runs: [[from, to, ...abilities]] }. An exit's "" ends the game. */
function world(rooms, change = () => {}) {
  const folder = `world-${++worlds}`;
  for (const part of ["stages", "solutions"])
    mkdirSync(join(scratch, folder, part), { recursive: true });
  cpSync("assets/text", join(scratch, folder, "text"), { recursive: true });
  const ids = Object.keys(rooms);
  const files = {
    world: { version: 1, start: ids[0], zones: [{ id: "paper-store", rooms: ids }] },
  };
  for (const [id, { gives, runs, ...exits }] of Object.entries(rooms)) {
    const things = Object.entries(exits).map(([side, to]) => ({
      kind: "exit",
      id: side,
      at: [COLUMNS[side], 0],
      size: [1, 3],
      to: to || undefined,
    }));
    if (id === ids[0]) things.push({ kind: "start", id: "start", at: [3, 2] });
    if (gives) things.push({ kind: "pickup", id: "prize", at: [6, 2], gives });
    const grid = [...Array(3).fill(".".repeat(12)), "#".repeat(12)];
    files[`stages/${id}`] = { version: 1, id, grid, things };
    files[`solutions/${id}`] = {
      version: 1,
      stage: id,
      runs: runs.map(([from, to, ...abilities]) => ({
        from,
        to,
        abilities,
        takes: gives && from !== to ? ["prize"] : [],
        moves: [{ walk: to === "west" ? -1 : 13, until: "passed" }],
      })),
    };
  }
  for (const language of ["en", "zh"]) {
    const { text } = readJson(`assets/text/${language}.json`);
    files[`text/${language}`] = {
      version: 1,
      text: { ...text, ...Object.fromEntries(ids.map((id) => [`room.${id}`, id])) },
    };
  }
  change(files);
  for (const [name, json] of Object.entries(files)) write(`${folder}/${name}.json`, json);
  return folder;
}

const lines = (...words) =>
  overprint(...words)
    .stdout.trim()
    .split("\n");
const problemsOf = (folder) =>
  JSON.parse(overprint("check", folder, "--json").stdout).problems.join("\n");

const SOUND = {
  hall: {
    west: "store/east",
    east: "peak/west",
    runs: [
      ["start", "west"],
      ["west", "east", "dash"],
      ["west", "east", "double-jump", "wall-jump"],
      ["west", "west"],
    ],
  },
  store: {
    east: "hall/west",
    west: "yard/east",
    gives: "dash",
    runs: [
      ["east", "west"],
      ["west", "east"],
    ],
  },
  yard: { east: "store/west", runs: [["east", "east"]] },
  peak: { west: "hall/east", east: "", runs: [["west", "east"]] },
};

test("reach lists rooms for the abilities given, and picks up no others", () => {
  const folder = world(SOUND);
  assert.deepEqual(lines("reach", "--world", folder), ["hall", "store"]);
  assert.deepEqual(lines("reach", "--world", folder, "--abilities", " Dash"), [
    "hall",
    "store",
    "yard",
    "peak",
  ]);
  assert.equal(overprint("reach", "--world", folder, "--abilities", "flight").status, 2);
});

test("needs gives every minimal set", () => {
  const folder = world({
    ...SOUND,
    store: { ...SOUND.store, runs: [...SOUND.store.runs, ["east", "east"]] },
  });
  assert.deepEqual(lines("needs", "PEAK", "--world", folder), ["dash", "double-jump,wall-jump"]);
  assert.deepEqual(lines("needs", "store", "--world", folder), ["none"]);
  const { status, said } = overprint("needs", "attic", "--world", folder);
  assert.equal(status, 1);
  assert.match(said, /no room called "attic"/);
  assert.equal(overprint("needs").status, 2);
});

test("route fetches the ability, and comes back for the lock", () => {
  const folder = world(SOUND);
  assert.equal(problemsOf(folder), "");
  assert.deepEqual(lines("route", "--world", folder), [
    "hall: start to west",
    "store: east to west; takes prize; gains dash",
    "yard: east to east",
    "store: west to east",
    "hall: west to east",
    "peak: west to east",
    "the end",
  ]);
  assert.deepEqual(lines("route", "store", "--world", folder), ["hall: start to west", "store"]);
});

test("G1: check prints the path down a one-way drop", () => {
  const hall = { ...SOUND.hall, runs: [...SOUND.hall.runs, ["start", "east"]] };
  const peak = { ...SOUND.peak, runs: [["west", "east", "dash"]] };
  assert.match(
    problemsOf(world({ ...SOUND, hall, peak })),
    /a dead end, for a player with no abilities: hall\/start > peak\/west$/,
  );
});

test("the path to a far dead end keeps its last steps", () => {
  const name = (index) => `corridor-number-${index}`;
  const rooms = {};
  for (let i = 0; i <= 40; i++) {
    rooms[name(i)] = {
      west: i ? `${name(i - 1)}/east` : "",
      ...(i < 40 && { east: `${name(i + 1)}/west` }),
      runs:
        i < 40
          ? [
              [i ? "west" : "start", "east"],
              [i ? "west" : "east", "west"],
              ["east", "west"],
            ]
          : [],
    };
  }
  assert.match(
    problemsOf(world(rooms)),
    /no abilities: corridor-number-0\/start > \.\.\. > .* > corridor-number-39\/west > corridor-number-40\/west$/,
  );
});

test("check finds an ability behind itself, and all that it cuts off", () => {
  const store = {
    ...SOUND.store,
    runs: [
      ["east", "west", "dash"],
      ["west", "east"],
    ],
  };
  assert.match(
    problemsOf(world({ ...SOUND, store })),
    /the goal.*cannot be reached.*dash lies behind itself.*yard.json: cannot be reached/s,
  );
});

test("check finds exits that do not pair up", () => {
  const peak = { ...SOUND.peak, west: "yard/east" };
  assert.match(
    problemsOf(world({ ...SOUND, peak })),
    /"east" leads to "peak\/west", which leads to yard\/east instead of back/,
  );
});

test("a crossing is proved with exactly what it claims, and with all that it says it takes", () => {
  const folder = world(SOUND, (files) => {
    files["stages/peak"].grid[2] = "....^^^^....";
    files["solutions/hall"].runs[0].takes = ["east"];
  });
  assert.match(problemsOf(folder), /arrived without taking "east".*peak.json: .*the player died/s);
});

test("--shortcuts reports a lock that does not hold", () => {
  const { status, stdout } = overprint(
    "check",
    world(SOUND),
    "--shortcuts",
    "--seconds",
    "20",
    "--json",
  );
  const hall = {
    ...SOUND.hall,
    runs: SOUND.hall.runs.slice(0, 2).concat([["start", "east", "dash"]]),
  };
  assert.equal(status, 0, stdout); // there, nobody comes to the lock without its key
  assert.match(
    overprint("check", world({ ...SOUND, hall }), "--shortcuts", "--seconds", "20").stdout,
    /hall.json: has a shortcut from "start" to "east" without dash/,
  );
});

test("a world that names a room twice, or maps one that it lacks, is refused", () => {
  const folder = world(SOUND, ({ world: listing }) => {
    listing.zones[0].rooms.push("Hall");
    listing.map = { cellar: [0, 0] };
  });
  assert.match(problemsOf(folder), /list "hall" twice.*no zone lists "cellar"/s);
});
