// Every room has an idea, scenery and a solution each way, and each solution replays.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test, { after } from "node:test";
import { everyRoom, prove, readJson, solutionFile, stageFile } from "./support/rooms.js";

const scratch = mkdtempSync(join(tmpdir(), "overprint-"));
after(() => rmSync(scratch, { recursive: true }));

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

    const replays = prove(stageFile(room), solutionFile(room), "--replays").trim().split("\n");
    assert.equal(replays.length, runs.length);
    for (const replay of replays) {
      writeFileSync(join(scratch, "replay.json"), replay);
      assert.match(prove(stageFile(room), join(scratch, "replay.json"), "--verify"), /verified/);
    }
  });
}
