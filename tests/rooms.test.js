// What the campaign promises of its rooms, taken together.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import test from "node:test";
import { overprint } from "./support/command.js";
import { everyRoom, readJson, rooms, solutionFile, stageFile } from "./support/rooms.js";

test("the world lists every stage, and no two have one idea", () => {
  const files = everyRoom.map((room) => `${room}.json`);
  assert.deepEqual(readdirSync("assets/stages").sort(), files.toSorted());
  assert.equal(
    new Set(everyRoom.map((room) => readJson(stageFile(room)).idea)).size,
    everyRoom.length,
  );
});

const report = JSON.parse(overprint("check", resolve("assets"), "--json").stdout);
const stages = rooms.map((room) => readJson(stageFile(room)));
const mainRun = (room) => readJson(solutionFile(room)).runs[0];
const things = (kind) =>
  stages.flatMap((stage) => stage.things.filter((thing) => thing.kind === kind));

test("check finds nothing wrong with the campaign, and proves every crossing", () => {
  assert.deepEqual(report.problems, []);
  assert.equal(report.rooms, rooms.length);
  assert.ok(report.crossings >= report.rooms && report.proved === report.crossings);
  assert.deepEqual(Object.keys(report.mechanics), rooms);
});

const scores = JSON.parse(
  overprint("prove", ...rooms.map((room) => resolve(stageFile(room))), "--json").stdout,
).flatMap(({ runs }, index) =>
  runs.map(({ successes, looseSuccesses }, run) => ({
    room: rooms[index],
    run,
    successes,
    looseSuccesses,
  })),
);
const { route } = JSON.parse(overprint("route", "--json").stdout);
const isArena = ({ room }) =>
  stages[rooms.indexOf(room)].things.some(({ kind }) => kind === "boss");

/** Of the runs that these steps take, and the first runs of their rooms, those under `least`. */
function tooTight(steps, least) {
  const taken = scores.filter(({ room, run }) =>
    steps.some((step) => step.room === room && (run === 0 || run === step.run)),
  );
  for (const step of steps)
    assert.ok(
      taken.some(({ room, run }) => room === step.room && run === step.run),
      step.room,
    );
  return taken.filter(({ looseSuccesses }) => !(looseSuccesses >= least));
}

test("each of the campaign's runs arrives 18 times in 20 in unsteady hands", () => {
  assert.equal(scores.length, report.crossings);
  assert.deepEqual(
    scores.filter(({ successes }) => !(successes >= 18)),
    [],
  );
});

test("as far as the first boss, each room is crossed 18 times in 20 in loose hands", () => {
  const steps = route.slice(0, route.findIndex(isArena) + 1);
  assert.ok(steps.length > 1);
  assert.deepEqual(tooTight(steps, 18), []);
});

test("arenas aside, each room on the way to the end is crossed 12 times in 20 in loose hands", () => {
  assert.deepEqual(
    tooTight(
      route.filter((step) => !isArena(step)),
      12,
    ),
    [],
  );
});

test("the world is as large as it should be", () => {
  const least = { rooms: 50, lines: 200, achievements: 24, bosses: 3, endings: 3 };
  for (const [name, count] of Object.entries(least))
    assert.ok(report[name] >= count, `${name}: ${report[name]}`);
  assert.ok(things("erratum").length >= 20 && things("lamp").length >= 10);
  for (const { id, idea, scenery } of stages) assert.ok(idea && scenery.length >= 8, id);
});

test("every kind of thing and terrain is in at least three rooms", () => {
  const rare = Object.entries(report.kinds).filter(([, count]) => count < 3);
  assert.deepEqual(rare, [["start", 1]]);
});

test("seven rooms in ten are about portals, and twelve join them to an ability or a gel", () => {
  const aboutPortals = rooms.filter((room) => mainRun(room).about?.includes("portals"));
  assert.ok(aboutPortals.length >= 0.7 * rooms.length, `${aboutPortals.length} of ${rooms.length}`);
  const joined = aboutPortals.filter((room) =>
    mainRun(room).about.some((it) => /dash|jump|gel|blue|orange|white/.test(it)),
  );
  assert.ok(joined.length >= 12, joined.join());
});

test("each ability opens something in at least two rooms that are passed before it is found", () => {
  for (const ability of ["dash", "wall-jump", "double-jump", "super-dash"]) {
    const before = route.slice(
      0,
      route.findIndex((step) => step.gains.includes(ability)),
    );
    const locks = [...new Set(before.map((step) => step.room))].filter((room) =>
      readJson(solutionFile(room)).runs.some(
        (run) => run.abilities?.includes(ability) && run.about?.includes(ability),
      ),
    );
    assert.ok(locks.length >= 2, `${ability}: ${locks}`);
  }
});

test("an achievement for a whole collection asks for all of it", () => {
  const goals = Object.fromEntries(
    readJson("assets/achievements.json").achievements.map(({ id, goal }) => [id, goal]),
  );
  assert.deepEqual(
    [goals["all-errata"], goals["all-lamps"], goals["all-benches"], goals["all-rooms"]],
    [things("erratum").length, things("lamp").length, things("bench").length, rooms.length],
  );
});

test("every picture, portrait and tune that a cutscene names exists, and six stills are shown", () => {
  const commands = stages.flatMap(({ cutscenes = [] }) => cutscenes.flatMap((it) => it.commands));
  const files = [...readdirSync("assets/pictures"), ...readdirSync("assets/audio/music")];
  for (const { show, music, speaker, mood } of commands) {
    const names = [
      show && `${show}.svg`,
      music && `${music}.webm`,
      speaker && `portrait-${speaker}${mood ? `-${mood}` : ""}.svg`,
    ];
    for (const name of names.filter(Boolean)) assert.ok(files.includes(name), name);
  }
  assert.ok(new Set(commands.flatMap(({ show }) => show ?? [])).size >= 6);
});
