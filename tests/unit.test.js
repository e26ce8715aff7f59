// Runs each file of C tests, built with ASan and UBSan, and reports Unity's results as subtests.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import test from "node:test";

for (const file of readdirSync("tests/unit").filter((name) => name.endsWith("_test.c"))) {
  test(file, async (context) => {
    const run = spawnSync("node", ["build/node/unit.js", `tests/unit/${file}`], {
      encoding: "utf8",
      timeout: 300_000,
    });
    const results = [...run.stdout.matchAll(/^\S+:\d+:(\w+):(PASS|FAIL).*$/gm)];
    for (const [line, name, outcome] of results) {
      await context.test(name.replaceAll("_", " "), () => assert.ok(outcome === "PASS", line));
    }
    assert.ok(results.length > 0, `no test ran\n${run.stderr}`);
    assert.equal(run.status, 0, run.stderr || run.error?.message);
  });
}
