// Every room has an idea, scenery and a solution each way, and each solution replays.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import test from "node:test";
import { overprint, write } from "./support/command.js";
import { everyRoom, readJson, record, solutionFile, stageFile } from "./support/rooms.js";

test("the world lists every stage, and no two have one idea", () => {
  const files = everyRoom.map((room) => `${room}.json`);
  assert.deepEqual(readdirSync("assets/stages").sort(), files.toSorted());
  assert.equal(
    new Set(everyRoom.map((room) => readJson(stageFile(room)).idea)).size,
    everyRoom.length,
  );
});

for (const room of everyRoom) {
  test(`${room} can be crossed from each exit, and each crossing replays`, () => {
    const stage = readJson(stageFile(room));
    assert.equal(stage.id, room);
    assert.ok(stage.idea && stage.scenery.length > 0);

    const { runs } = readJson(solutionFile(room));
    const exits = stage.things.filter((thing) => thing.kind === "exit").map((exit) => exit.id);
    assert.deepEqual(runs.map((run) => run.to).sort(), exits.sort());

    const replays = record(stageFile(room), solutionFile(room));
    const files = replays.map((replay, index) => write(`${room}-${index}.json`, replay));
    const endings = overprint("replay", ...files).stdout.match(
      /(?<=verified: .* leaving by ")[^"]+/g,
    );
    assert.deepEqual(
      endings,
      runs.map((run) => run.to),
    );
  });
}
