// Against the classic game's own workbooks (Ri-Nai/Portal-2D), where a copy lies beside the checkout.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import test from "node:test";
import { overprint, rectOf } from "./support/command.js";
import { readJson } from "./support/rooms.js";

const classic = resolve("../shared/classic");
const skip = !existsSync(classic) && "the classic workbooks are not in ../shared/classic";
const names = skip
  ? []
  : readdirSync(`${classic}/expected`).map((file) => file.replace(".json", ""));
const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();

test("each workbook, and the stage imported from it, compiles to what the classic tool made", {
  skip,
}, () => {
  assert.equal(
    overprint("import", `${classic}/workbooks`, "--view", `${classic}/views`, "-o", "rooms").status,
    0,
  );
  const files = names.flatMap((name) => [
    `${classic}/workbooks/${name}.xlsx`,
    `rooms/${name}.json`,
  ]);
  const outputs = overprint("compile", ...files)
    .stdout.trim()
    .split("\n");
  assert.equal(outputs.length, 30);
  for (const [index, output] of outputs.entries()) {
    const { blocks, edges, super_edges, events, drama_events } = JSON.parse(output);
    const { solid_cells: _, ...expected } = readJson(
      `${classic}/expected/${names[index >> 1]}.json`,
    );
    const actual = {
      blocks: blocks.map((it) => [it.type, ...rectOf(it)]),
      edges: edges.map((it) => [it.type, it.facing, ...rectOf(it)]),
      super_edges: super_edges.map((it) => [it.facing, ...rectOf(it)]),
      events: Object.entries(events).map(([id, it]) => ({
        id,
        type: it.type,
        rect: rectOf(it),
        affect: it.affect,
        predir: it.predir ?? null,
        nxtdir: it.nxtdir ?? null,
      })),
      drama_areas: drama_events.map((it) => [it.id, ...rectOf(it)]),
    };
    for (const key of Object.keys(expected))
      assert.deepEqual(sorted(actual[key]), sorted(expected[key]), `${files[index]}: ${key}`);
  }
});

// The search is seeded, so the generous limit only spares a slow machine.
test("the solver finishes all 13 numbered rooms, which checks our physics against theirs", {
  skip,
}, () => {
  const rooms = names.filter((name) => name.startsWith("Room")).map((name) => `rooms/${name}.json`);
  assert.equal(rooms.length, 13);
  const { status, said } = overprint("solve", ...rooms, "--seconds", "200", "-o", "replays");
  assert.equal(status, 0, said);
});
