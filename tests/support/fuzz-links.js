// Damages a link's characters at random. fuzz_test.c damages the pack inside one.
// usage: tsx fuzz-links.js SEED

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { packLink, unpackLink } from "../../web/page/link.ts";
import { Refusal } from "../../web/problems/refusal.ts";

const TRIALS = 400;
const CHARACTERS = "AZaz09-_.=%+/ \n中";
let state = Number(process.argv[2]);

function below(limit) {
  state = (state * 48271) % 0x7fffffff;
  return state % limit;
}

const data = readFileSync("tests/fixtures/link-v1.txt", "utf8").trim().replace("#stage=", "");
const pack = await unpackLink(data);
assert.equal(await unpackLink(await packLink(pack)), pack);

let refused = 0;
for (let trial = 0; trial < TRIALS; trial++) {
  const at = below(data.length);
  const removed = [0, 1, below(40), data.length][below(4)];
  const damaged =
    data.slice(0, at) + CHARACTERS[below(CHARACTERS.length)] + data.slice(at + removed);
  const outcome = await unpackLink(damaged).catch((error) => error);
  if (outcome instanceof Refusal) refused++;
  else assert.equal(outcome, pack, damaged);
}
assert.ok(refused > TRIALS / 2);
