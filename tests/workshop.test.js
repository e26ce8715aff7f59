// The workshop's folders, its text, and links as the page unpacks them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { readJson } from "./support/rooms.js";

const [en, zh] = ["en", "zh"].map(
  (language) => readJson(`assets/text/workshop/${language}.json`).text,
);
const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

const FOLDERS = [
  "document",
  "state",
  "selection",
  "editor",
  "tools",
  "views",
  "picture",
  "play",
  "requests",
];

test("a folder of src/edit uses only the folders before it", () => {
  assert.deepEqual(readdirSync("src/edit").sort(), FOLDERS.toSorted());
  for (const [depth, folder] of FOLDERS.entries()) {
    for (const name of readdirSync(`src/edit/${folder}`)) {
      const code = readFileSync(`src/edit/${folder}/${name}`, "utf8");
      for (const [, used] of code.matchAll(/#include "edit\/(\w+)/g))
        assert.ok(FOLDERS.indexOf(used) <= depth, `${folder}/${name} uses ${used}`);
    }
  }
});

test("the workshop's English and Chinese have the same keys, with the same placeholders", () => {
  assert.deepEqual(Object.keys(zh), Object.keys(en));
  for (const key of Object.keys(en)) {
    assert.deepEqual(placeholders(zh[key]), placeholders(en[key]), key);
    if (key !== "comma") assert.match(zh[key], /\p{Script=Han}/u, key);
  }
});

test("the pictures and tunes that a cutscene is offered are on the site", () => {
  const offered = (group) =>
    Object.keys(en).flatMap((key) => (key.startsWith(group) ? key.slice(group.length) : []));
  for (const name of offered("picture."))
    assert.ok(existsSync(`assets/pictures/${name}.svg`), name);
  for (const name of offered("tune."))
    assert.ok(existsSync(`assets/audio/music/${name}.webm`), name);
});

test("a damaged link is refused, and never misread", () => {
  execFileSync("node_modules/.bin/tsx", ["tests/support/fuzz-links.js", "1"]);
});
