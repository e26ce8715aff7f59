// The layering of src/, which docs/architecture.md describes.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";

const LAYERS = [
  "base",
  "stage",
  "book",
  "sim",
  "replay",
  "world",
  "game",
  "solve",
  "draw",
  "edit",
  "app",
  "cli",
];

function* sources(folder) {
  for (const name of readdirSync(`src/${folder}`)) {
    const text = readFileSync(`src/${folder}/${name}`, "utf8");
    yield [`src/${folder}/${name}`, text.replace(/\/\/.*/g, "")];
  }
}

test("a folder uses only the folders above it, and only app/ the platform", () => {
  assert.deepEqual(readdirSync("src").sort(), LAYERS.toSorted());
  for (const [depth, folder] of LAYERS.entries()) {
    for (const [file, code] of sources(folder)) {
      for (const [, used] of code.matchAll(/#include "(\w+)\//g)) {
        assert.ok(LAYERS.indexOf(used) <= depth, `${file} uses ${used}/`);
      }
      if (folder !== "app") assert.doesNotMatch(code, /#include <(SDL|emscripten)/, file);
    }
  }
});

test("the rules use no floating point, clock, files or mutable globals", () => {
  for (const [file, code] of sources("sim")) {
    assert.doesNotMatch(code, /\b(float|double)\b|#include <(time|math|stdio)\.h>/, file);
    assert.doesNotMatch(code, /^\s*static (?!const|inline)[^(\n]*[=;]/m, file);
  }
});
