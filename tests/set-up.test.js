// Set-up and the tests themselves, on machines unlike the one that runs them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import test from "node:test";
import { find } from "./support/browser.js";
import { scratch } from "./support/command.js";

const read = (path) => readFileSync(path, "utf8");

function program(path, script) {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return join(scratch, path);
}

test("a snap is passed over, whether a script or a link leads to it", () => {
  program("scripts/firefox", 'exec /snap/bin/firefox "$@"');
  mkdirSync(join(scratch, "links"));
  symlinkSync(program("system/snap", ""), join(scratch, "links/firefox"));
  const real = program("real/firefox", "");
  const path = (...folders) => folders.map((it) => join(scratch, it)).join(delimiter);
  assert.equal(find(["firefox"], path("scripts", "links")), undefined);
  assert.equal(find(["firefox"], path("scripts", "links", "real")), real);
});

test("without Python's venv, set-up names the package to install", () => {
  const folder = dirname(program("bin/python3", "exit 1"));
  for (const name of ["bash", "dirname", "mkdir"]) symlinkSync(find([name]), join(folder, name));
  const script = join(scratch, "checkout/tools/toolchain.sh");
  cpSync("tools/toolchain.sh", script);
  const options = { env: { PATH: folder }, encoding: "utf8" };
  const { status, stderr } = spawnSync(script, ["linters"], options);
  assert.equal(status, 1);
  assert.match(stderr, /apt-get install python3-venv/);
});

test("the README names every program that set-up needs, and the oldest browsers", () => {
  const needed = read("tools/toolchain.sh")
    .match(/(?<=\bneed )[a-z][\w ]*\w/g)
    .flatMap((names) => names.split(" "));
  assert.ok(needed.includes("curl"));
  for (const name of [...needed, "python3-venv"])
    assert.match(read("README.md"), new RegExp(`\\b${name}\\b`));
  const [, ...oldest] = read("tools/oldest.ts").match(/OLDEST = .*?"(.+?)".*?"(.+?)".*?"(.+?)"/);
  assert.match(
    read("README.md"),
    new RegExp("Chrome.* %, Firefox %.* Safari.* %".replace(/%/g, () => oldest.shift())),
  );
});

test("no test presses a shortcut with Control, which on macOS is Command", () => {
  const guilty = readdirSync("tests", { recursive: true }).filter(
    (name) => name.endsWith(".js") && /\bControl\+/.test(read(join("tests", name))),
  );
  assert.deepEqual(guilty, [], "use ControlOrMeta");
});
