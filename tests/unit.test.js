// Runs each file of C tests, built with ASan and UBSan, and reports Unity's results as subtests.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { describe, test } from "node:test";

const run = (file) =>
  new Promise((resolve) => {
    const words = ["build/node/unit.js", `tests/unit/${file}`];
    execFile("node", words, { timeout: 300_000 }, (error, stdout, stderr) =>
      resolve({ error, stdout, stderr }),
    );
  });

describe("C", { concurrency: availableParallelism() }, () => {
  for (const file of readdirSync("tests/unit").filter((name) => name.endsWith("_test.c"))) {
    test(file, async (context) => {
      const { error, stdout, stderr } = await run(file);
      const results = [...stdout.matchAll(/^\S+:\d+:(\w+):(PASS|FAIL).*$/gm)];
      for (const [line, name, outcome] of results) {
        await context.test(name.replaceAll("_", " "), () => assert.ok(outcome === "PASS", line));
      }
      assert.ok(results.length > 0, `no test ran\n${stderr}`);
      assert.ok(!error, error?.message);
    });
  }
});
