// The solver through the command: its workers, and the mechanics that it knows.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import test from "node:test";
import { overprint, read, write } from "./support/command.js";
import { readJson, stageFile } from "./support/rooms.js";

const AMPLE = ["--seconds", "600"];

test("one seed gives one answer, whatever the number of workers", () => {
  const stage = resolve(stageFile("bind-01")); // long enough for them all to join in
  const answer = (seed, workers) => {
    const file = `${seed}-${workers}.json`;
    const words = ["--seed", seed, "--workers", workers, "--solution", file, ...AMPLE];
    const { status, said } = overprint("solve", stage, ...words);
    assert.equal(status, 0, said);
    return read(file);
  };
  const alone = answer(1, 1);
  assert.equal(answer(1, 2), alone);
  assert.equal(answer(1, 5), alone);
  assert.notEqual(answer(2, 2), alone);
});

test("workers stop with the search, and a count of them has to be a whole number", () => {
  const stage = resolve(stageFile("paper-05"));
  const hopeless = ["--without", "cube", "--seconds", "1", "--workers", "99"];
  assert.match(overprint("solve", stage, ...hopeless).stderr, /not found in/);
  for (const count of ["0", "1.5", "two", ""]) {
    const { status, stderr } = overprint("solve", stage, `--workers=${count}`);
    assert.equal(status, 2);
    assert.match(stderr, /--workers must be a whole number/);
  }
});

// Left for right, so that it is a room that no solution is written for.
function mirrored(room) {
  const { grid, things, wires = [], abilities } = readJson(stageFile(room));
  const width = grid[0].length;
  const OPPOSITES = { left: "right", right: "left", "/": "\\", "\\": "/" };
  const opposite = (name) => OPPOSITES[name] ?? name;
  const turned = things
    .filter(({ kind }) => !["trigger", "prompt", "lamp", "erratum"].includes(kind))
    .map(({ at: [x, y], arrive, ...thing }) => ({
      ...thing,
      arrive: arrive && [width - arrive[0], arrive[1]],
      at: [width - x - (thing.size?.[0] ?? 1), y],
      facing: opposite(thing.facing),
    }));
  return write(`${room}-mirrored.json`, {
    version: 1,
    id: "mirrored",
    abilities,
    grid: grid.map((row) => [...row].reverse().map(opposite).join("")),
    things: turned,
    wires: wires.map(({ via, ...wire }) => wire),
  });
}

for (const [room, uses] of Object.entries({
  "loft-09": ["rope", "laser"],
  "bind-02": ["white", "laser"],
  "bind-11": ["super-dash", "wall-jump", "bridge"],
  "bind-01": ["wall-jump", "orange"],
  "press-02": ["cube", "laser"],
})) {
  test(`it solves ${room} in a mirror, with ${uses.join(", ")}`, () => {
    const { stdout } = overprint("solve", mirrored(room), "--json", ...AMPLE);
    const { found, mechanics, problems } = JSON.parse(stdout);
    assert.ok(found, problems.join("\n"));
    for (const mechanic of uses) assert.ok(mechanics.includes(mechanic), mechanics.join());
  });
}
