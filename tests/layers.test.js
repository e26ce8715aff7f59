// The layering of src/, which docs/architecture.md describes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import test from "node:test";

const LAYERS = [
  "base",
  "stage",
  "sim",
  "replay",
  "world",
  "solve",
  "workbook",
  "draw",
  "input",
  "progress",
  "session",
  "screens",
  "edit",
  "app",
  "cli",
];

const FILES = readdirSync("src", { recursive: true }).filter((name) => /\.[ch]$/.test(name));
const codeOf = (file) => readFileSync(`src/${file}`, "utf8").replace(/\/\/.*/g, "");
const includesOf = (file) => [...codeOf(file).matchAll(/#include "(.+?)"/g)].map((it) => it[1]);
const depthOf = (file) => LAYERS.indexOf(file.split("/")[0]);
const moduleOf = (file) => file.slice(0, -2);

test("a folder uses only the folders above it, and only app/ the platform", () => {
  assert.deepEqual(new Set(FILES.map(depthOf)), new Set(LAYERS.keys()));
  for (const file of FILES) {
    for (const used of includesOf(file)) {
      assert.ok(FILES.includes(used), `${file} names ${used} by another path than that in src/`);
      assert.ok(depthOf(used) <= depthOf(file), `${file} uses ${used}`);
    }
    if (!file.startsWith("app/")) assert.doesNotMatch(codeOf(file), /#include <(SDL|emscr)/, file);
  }
});

// In the rules, bodies, solids and portals act on each other, so they do call one another.
test("outside the rules, no module includes one that leads back to it", () => {
  const uses = new Map(FILES.map((file) => [moduleOf(file), new Set()]));
  for (const file of FILES.filter((name) => !name.startsWith("sim/"))) {
    for (const used of includesOf(file).map(moduleOf)) {
      if (used !== moduleOf(file)) uses.get(moduleOf(file)).add(used);
    }
  }
  const cleared = new Set();
  function follow(trail) {
    const last = trail.at(-1);
    assert.equal(trail.indexOf(last), trail.length - 1, trail.join(" > "));
    if (!cleared.has(last)) for (const next of uses.get(last)) follow([...trail, next]);
    cleared.add(last);
  }
  for (const module of uses.keys()) follow([module]);
});

const RULES = FILES.filter((file) => file.startsWith("sim/"));

test("the rules use no floating point, clock or files", () => {
  for (const file of RULES) {
    assert.doesNotMatch(codeOf(file), /\b(float|double)\b|#include <(time|math|stdio)\.h>/, file);
  }
});

// The compiler is asked, so it makes no difference how or where a variable is declared.
test("the rules have no variable that outlives a call", (context) => {
  const scratch = mkdtempSync(join(tmpdir(), "overprint-"));
  context.after(() => rmSync(scratch, { recursive: true }));
  const sources = RULES.filter((file) => file.endsWith(".c")).map((file) => resolve("src", file));
  const flags = ["-std=c17", "-I", resolve("src"), "-isystem", resolve(".toolchain/cjson")];
  execFileSync(resolve(".toolchain/bin/emcc"), [...flags, "-S", "-emit-llvm", ...sources], {
    cwd: scratch,
  });
  const compiled = readdirSync(scratch);
  assert.equal(compiled.length, sources.length);
  for (const name of compiled) {
    const code = readFileSync(join(scratch, name), "utf8");
    assert.equal(code.match(/^@\S+ = (\w+ )*global .*/m)?.[0], undefined, name);
  }
});
