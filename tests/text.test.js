import assert from "node:assert/strict";
import test from "node:test";
import { everyRoom, readJson, stageFile } from "./support/rooms.js";

const [en, zh] = ["en", "zh"].map((language) => readJson(`assets/text/${language}.json`).text);
const placeholders = (text) => (text.match(/\{[\w-]+\}/g) ?? []).sort();

test("English and Chinese have the same keys, with the same placeholders", () => {
  assert.deepEqual(Object.keys(zh), Object.keys(en));
  for (const key of Object.keys(en)) {
    assert.deepEqual(placeholders(zh[key]), placeholders(en[key]), key);
    if (!key.startsWith("key.")) assert.match(zh[key], /\p{Script=Han}/u, key);
  }
});

test("every key that a room uses has text", () => {
  for (const room of everyRoom) {
    const { zone, things, cutscenes = [] } = readJson(stageFile(room));
    const lines = cutscenes.flatMap((cutscene) => cutscene.commands).filter((it) => it.dialog);
    const keys = [
      `room.${room}`,
      `zone.${zone}`,
      ...things.filter((thing) => thing.kind === "prompt").map((prompt) => prompt.text),
      ...things
        .filter((thing) => thing.kind === "erratum" && !room.startsWith("sample"))
        .map((it) => it.sets),
      ...lines.flatMap((line) => [line.dialog, `speaker.${line.speaker}`]),
    ];
    for (const key of keys) assert.ok(en[key], `${room} uses "${key}"`);
  }
});
