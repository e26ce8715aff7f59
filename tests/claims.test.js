// What solve, prove and check claim, and what they leave in the files that they write.

import assert from "node:assert/strict";
import { execFile, execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join, resolve } from "node:path";
import test from "node:test";
import { promisify } from "node:util";
import { COMMAND, overprint, read, scratch, write } from "./support/command.js";
import { readJson } from "./support/rooms.js";

const at = (name) => join(scratch, name);
const exit = (id, column, more) => ({ kind: "exit", id, at: [column, 0], size: [1, 3], ...more });
const corridor = (id, things, more) => ({
  version: 1,
  id,
  grid: [...Array(3).fill(".".repeat(12)), "#".repeat(12)],
  things,
  ...more,
});
const HALL = corridor("hall", [
  exit("west", 0),
  exit("east", 11),
  { kind: "erratum", id: "slip", at: [6, 2] },
]);
const hall = write("hall.json", HALL);
const walk = (from, to, more) => ({
  from,
  to,
  ...more,
  moves: [{ wait: 7 }, { walk: to === "west" ? -1 : 13, until: "passed" }],
});
const solution = (runs, stage = "hall") => ({ version: 1, stage, runs });

/** A campaign of one room, whose stage and solution both prove and check can find. */
function campaign(folder, stage, runs) {
  for (const part of ["stages", "solutions"])
    fs.mkdirSync(at(`${folder}/${part}`), { recursive: true });
  fs.cpSync("assets/text", at(`${folder}/text`), { recursive: true });
  const zones = [{ id: "paper-store", rooms: [stage.id] }];
  write(`${folder}/world.json`, { version: 1, start: stage.id, zones });
  write(`${folder}/solutions/${stage.id}.json`, solution(runs, stage.id));
  return write(`${folder}/stages/${stage.id}.json`, stage);
}

test("solve refuses a goal that is held from the start, and goes for one that is not", () => {
  const things = [exit("west", 0), { kind: "pickup", id: "p", at: [6, 2], gives: "dash" }];
  const held = write("held.json", corridor("held", things, { abilities: ["dash"] }));
  for (const words of [[], ["--to", "p"]]) {
    const { status, said } = overprint("solve", held, ...words);
    assert.equal(status, 1);
    assert.match(said, /from the start/);
  }
  assert.match(overprint("solve", held, "--abilities", "none").stdout, /solved .* to "p"/);
});

test("solve does not call the way in, or an exit that touches it, solving", () => {
  const twin = write("twin.json", corridor("twin", [exit("west", 0), exit("twin", 0)]));
  assert.match(overprint("solve", twin).stderr, /has no exit, prize or ending to search for/);
  assert.match(overprint("solve", twin, "--to", "west").stdout, /: walked back out in/);
});

const gap = {
  ...corridor("gap", [
    { kind: "start", id: "in", at: [1, 6] },
    { kind: "exit", id: "out", at: [26, 4], size: [1, 3] },
  ]),
  grid: [...Array(7).fill(".".repeat(27)), "########^^^^^^^^^##########", "#".repeat(27)],
};

/** Of leaps over the gap from one place after another, the first whose report is `wanted`. */
function findLeap(wanted) {
  const leaps = Array.from({ length: 32 }, (_, step) => ({
    to: "out",
    moves: [
      { walk: 7 + step / 8, until: "passed" },
      { jump: 28, until: "passed" },
    ],
  }));
  const { runs } = JSON.parse(overprint("prove", campaign("leaps", gap, leaps), "--json").stdout);
  return leaps[runs.findIndex(wanted)];
}

test("prove reports the score in loose hands, and a low one fails nothing", () => {
  const daring = findLeap(({ looseSuccesses }) => looseSuccesses < 15);
  const file = campaign("daring", gap, [daring]);
  const { status, said } = overprint("prove", file);
  assert.equal(status, 0, said);
  assert.match(
    said,
    /; (18|19|20) of 20 unsteady runs arrive; (\d|1[0-4]) of 20 loose runs arrive;/,
  );
  assert.doesNotMatch(overprint("check", file).said, /loose|arrive/);
});

test("prove and check fail the same solutions, in the same words", () => {
  const shaky = findLeap(({ successes }) => successes < 18);
  const owned = corridor("owned", [
    exit("west", 0),
    { kind: "pickup", id: "p", at: [6, 2], gives: "dash" },
  ]);
  const benched = { ...HALL, things: [...HALL.things, { kind: "bench", id: "seat", at: [4, 2] }] };
  const cases = [
    [HALL, [], /is empty, so nothing is proved/],
    [HALL, [walk("west", "west")], /only walks back out by the way in/],
    [benched, [walk("west", "seat")], /stops at a bench/],
    [owned, [walk("west", "p", { abilities: ["dash"] })], /has "p" from the start/],
    [gap, [shaky], /only \d+ of 20 unsteady runs arrive, and 18 must/],
  ];
  for (const [index, [stage, runs, cause]] of cases.entries()) {
    const file = campaign(`case-${index}`, stage, runs);
    for (const command of ["prove", "check"]) {
      const { status, said } = overprint(command, file);
      assert.equal(status, 1, said);
      assert.match(said, cause);
    }
  }
});

test("prove gives a way the score that solve gave it", () => {
  for (const [room, seed] of [
    ["paper-03", 1],
    ["paper-04", 2],
    ["paper-05", 3],
  ]) {
    const stage = resolve(`assets/stages/${room}.json`);
    const way = ["--solution", `${room}.way.json`, "--json"];
    const found = JSON.parse(
      overprint("solve", stage, "--seed", seed, "--seconds", 200, ...way).stdout,
    );
    const [proved] = JSON.parse(overprint("prove", stage, ...way).stdout).runs;
    assert.deepEqual([proved.proved, proved.successes], [true, found.successes]);
  }
});

test("solve --solution replaces one run's moves, and keeps all else", () => {
  const runs = [
    walk("east", "west"),
    walk("west", "east", { takes: ["slip"], about: ["cube"] }),
    walk("west", "east", { abilities: ["dash"] }),
    walk("west", "west"),
  ];
  write("four.json", solution(runs));
  assert.equal(overprint("solve", hall, "--solution", "four.json").status, 0);
  const after = JSON.parse(read("four.json")).runs;
  assert.notDeepEqual(after[1].moves, runs[1].moves);
  assert.deepEqual(after, runs.with(1, { ...runs[1], moves: after[1].moves }));
  assert.equal(overprint("prove", hall, "--solution", "four.json").status, 0);
});

test("a run that takes what the new way does not is kept, and the new one says what it takes", () => {
  const lamp = { kind: "lamp", id: "lamp", at: [5, 0] };
  const lit = write("lit.json", { ...HALL, things: [...HALL.things, lamp] });
  const old = walk("west", "east", { takes: ["lamp"] });
  overprint("solve", lit, "--solution", write("lit.way.json", solution([old])));
  const { runs } = JSON.parse(read("lit.way.json"));
  assert.deepEqual([runs.length, runs[0], runs[1].takes], [2, old, ["slip"]]);
});

test("solve --solution leaves alone a file that it cannot add to", () => {
  const full = solution(Array(64).fill(walk("east", "west")));
  for (const content of [solution([], "cellar"), HALL, "{ broken", full]) {
    const before = read(write("other.json", content));
    assert.equal(overprint("solve", hall, "--solution", "other.json").status, 1);
    assert.equal(read("other.json"), before);
  }
});

test("an output is written through links, and a file keeps its mode", () => {
  overprint("export", hall, "-o", "hall.xlsx");
  const writers = [
    ["export", hall, "-o"],
    ["import", "hall.xlsx", "-o"],
    ["solve", hall, "-o"],
    ["solve", hall, "--solution"],
  ];
  for (const [index, words] of writers.entries()) {
    fs.symlinkSync(`target-${index}`, at(`link-${index}`));
    assert.equal(overprint(...words, `link-${index}`).status, 0);
    fs.chmodSync(at(`target-${index}`), 0o600);
    assert.equal(overprint(...words, `link-${index}`).status, 0);
    assert.ok(fs.lstatSync(at(`link-${index}`)).isSymbolicLink());
    assert.equal(fs.statSync(at(`target-${index}`)).mode & 0o777, 0o600);
  }
  fs.linkSync(at(write("one-name", "")), at("another-name"));
  overprint("solve", hall, "-o", "one-name");
  assert.match(read("another-name"), /"inputs"/);
  fs.symlinkSync(hall, at("the-input"));
  assert.equal(overprint("solve", hall, "-o", "the-input").status, 2);
});

test("an output is written through a pipe", async () => {
  execFileSync("mkfifo", [at("pipe")]);
  for (const flag of ["-o", "--solution"]) {
    const reading = promisify(execFile)("cat", [at("pipe")], { timeout: 60000 });
    assert.equal(overprint("solve", hall, flag, "pipe").status, 0);
    assert.ok(fs.statSync(at("pipe")).isFIFO());
    assert.equal(JSON.parse((await reading).stdout).stage, "hall");
  }
});

/** Runs the command with some of node:fs replaced. */
function withFs(script, ...words) {
  const hook = write(
    "hook.cjs",
    `const fs = require("fs"); ${script}; require("module").syncBuiltinESMExports();`,
  );
  return spawnSync("node", ["-r", at(hook), COMMAND, ...words], { cwd: scratch, encoding: "utf8" });
}

test("a write that fails halfway loses nothing, and leaves nothing", () => {
  fs.mkdirSync(at("disk"));
  fs.symlinkSync("kept", at("disk/link"));
  write("disk/kept", "precious");
  const fillUp = `const write = fs.writeFileSync;
    fs.writeFileSync = (path) => { write(path, "half"); throw { code: "ENOSPC" }; }`;
  assert.match(
    withFs(fillUp, "export", hall, "-o", "disk/link").stderr,
    /cannot be written: ENOSPC/,
  );
  assert.equal(read("disk/kept"), "precious");
  assert.deepEqual(fs.readdirSync(at("disk")), ["kept", "link"]);
});

test("check reads a neighbour once, though 600 exits lead there", () => {
  const exits = Array.from({ length: 600 }, (_, i) =>
    exit(`e${i}`, 11, { to: i ? "hall/west" : "hall/north" }),
  );
  const countOpens = `const open = fs.openSync;
    fs.openSync = (path, ...more) => { console.error(String(path)); return open(path, ...more); }`;
  const { stdout, stderr } = withFs(
    countOpens,
    "check",
    write("many.json", corridor("many", exits)),
  );
  assert.match(stdout, /has no entrance "north"\n1 room, 1 problem/);
  assert.equal(stderr.match(/hall\.json/g).length, 1);
});

test("check finds what is wrong with a stage that loads", () => {
  const flawed = resolve("tests/fixtures/stage-flawed.json");
  assert.deepEqual(
    JSON.parse(overprint("check", flawed, "--json").stdout)
      .problems.map((it) => it.slice(flawed.length + 2))
      .sort(),
    [
      'cutscenes[0].commands[0]: there is no picture "unicorn"',
      'cutscenes[0].commands[1]: there is no tune "waltz"',
      'cutscenes[0].commands[2]: there is no picture "portrait-proofreader-giddy"',
      'cutscenes[0]: nothing queues this cutscene: it needs a trigger, a boss or "entry"',
      "has a \\u0000 on line 3, which cuts a name or a text short",
      "things[1]: this door has no wire, so it never opens",
      "things[3]: this button is inside a wall, where nothing can reach it",
    ],
  );
  assert.equal(overprint("compile", flawed).status, 0);
  assert.equal(overprint("check", write("slash.json", { ...HALL, idea: "\\u0000" })).status, 0);
  const tinted = write("tinted.json", { ...HALL, scenery: [{ digits: "1", ink: "plaid" }] });
  assert.match(overprint("check", tinted).stdout, /no ink called "plaid"/);
});

test("check takes a pack whole, from JSON or a workbook", () => {
  const start = { kind: "start", id: "in", at: [1, 2] };
  const first = (more) => corridor("a", [start, exit("east", 11, more)]);
  const second = (...more) => corridor("b", [exit("west", 0, { to: "a/east" }), ...more]);
  const cases = [
    [[first({ to: "b/west" }), second(exit("east", 11))], /^2 rooms, 0 problems/],
    [[first(), second(exit("east", 11))], /rooms\[1\]: no exit leads to "b".*\n2 rooms, 1 problem/],
    [[first({ to: "b/west" }), second()], /no way out, prize or ending.*\n2 rooms, 1 problem/],
    [[first({ to: "b/gone" }), second(exit("east", 11))], /rooms\[0\].*no entrance "gone"/],
    [[corridor("a", [exit("west", 0)])], /no exit, prize or ending, but the way in/],
  ];
  for (const [rooms, said] of cases) {
    overprint("export", write("pack.json", { version: 1, rooms }), "-o", "pack.xlsx");
    for (const file of ["pack.json", "pack.xlsx"])
      assert.match(overprint("check", file).stdout, said);
  }
});

test("solve says so, if prove will not take the way that it has written", () => {
  const trap = { kind: "door", at: [4, 3], size: [4, 1], open_if: "sprung" };
  const grid = [...HALL.grid.slice(0, 3), "####....####", "####^^^^####", "#".repeat(12)];
  for (const [file, astray] of [
    [hall, false],
    [write("trap.json", { ...HALL, grid, things: [...HALL.things.slice(0, 2), trap] }), true],
  ]) {
    const way = ["--solution", `${astray}.way.json`];
    assert.equal(/goes astray/.test(overprint("solve", file, ...way).stdout), astray);
    assert.equal(overprint("prove", file, ...way).status, Number(astray));
  }
});

test("check finds an ink that is no colour and rooms on one square, in a world that still loads", () => {
  fs.cpSync("assets", at("inky"), { recursive: true, filter: (path) => !/audio|art$/.test(path) });
  const world = readJson("assets/world.json");
  for (const [zone, ink] of ["plaid", "Teal", "rgb(1 2 3)", "#abc"].entries())
    world.zones[zone].ink = ink;
  world.map["paper-02"] = world.map["paper-01"];
  write("inky/world.json", world);
  assert.match(
    overprint("check", "inky").stdout,
    /^\S+ zones\[0\].ink: "plaid" is not a colour.*\n.*"paper-01" and "paper-02" are on one square.*\n.* 2 problems\n$/,
  );
  assert.equal(overprint("reach", "--world", "inky").status, 0);
});

test("media.json lists the pictures and tunes that there are", () => {
  const { pictures, tunes } = readJson("assets/media.json");
  assert.deepEqual(
    pictures,
    fs
      .readdirSync("assets/pictures")
      .map((name) => name.replace(".svg", ""))
      .sort(),
  );
  assert.deepEqual(tunes, Object.keys(readJson("assets/audio/music.json")).sort());
});

test("every subcommand names a save for what it is, and says where it opens", () => {
  const save = resolve("tests/fixtures/save-v2.json");
  overprint("export", hall, "-o", "book.xlsx");
  const uses = [
    ...["check", "solve", "prove", "replay", "compile", "play"].map((name) => [name, save]),
    ...["import", "export"].map((name) => [name, save, "-o", "out"]),
    ...[["reach"], ["route"], ["needs", "hall"]].map((words) => [...words, "--world", save]),
    ["prove", hall, "--solution", save],
    ["import", "book.xlsx", "--view", save, "-o", "out"],
    ["replay", resolve("tests/fixtures/replay-fixed.json"), "--stage", save],
  ];
  for (const words of uses) {
    const { status, said } = overprint(...words);
    assert.equal(status, 1, words.join(" "));
    assert.match(said, /save-v2.json: is a save, not .*; the game imports it under Saves/);
  }
});

test("a link survives chat programs, and needs no compression streams", () => {
  execFileSync("node_modules/.bin/tsx", ["tests/support/mangled-links.js"]);
});
