// Every cause that the code declares has its words in each language, and nothing else has.
// The compilers hold each use of a cause to its declaration.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { readJson } from "./support/rooms.js";

// Each program has the texts of its own part, and of those before it.
const PARTS = ["game", "workshop", "command"];
const NEEDED_FIRST_BY = [
  [
    "command",
    /^src\/cli\/(node\/|check|routes|world_folder|prove|replay|runs|search\/(merge|shortcut))/,
  ],
  [
    "workshop",
    /^src\/(cli|edit|workbook|solve)\/|^src\/replay\/proof|^web\/(files|tools|workshop)\//,
  ],
  ["game", /./],
];

const SOURCES = ["src", "web"]
  .flatMap((top) => readdirSync(top, { recursive: true }).map((name) => `${top}/${name}`))
  .filter((file) => /\.([ch]|tsx?)$/.test(file))
  .map((file) => ({ file, code: readFileSync(file, "utf8").replace(/^\s*\/\/.*/gm, "") }));

const namesIn = (text, pattern) => [...new Set([...text.matchAll(pattern)].map((it) => it[1]))];

function declaredIn({ file, code }) {
  const inC = [...code.matchAll(/^CAUSE\((\w+)((?:,\s*\(.*?\))*)\)/gms)].map(([, name, rest]) => ({
    name,
    args: namesIn(rest, /(\w+)\)/g),
    isInC: true,
  }));
  const members = file.endsWith("refusal.ts")
    ? code.match(/^export interface Causes {$.*?^}/ms)[0]
    : "";
  const inScript = [...members.matchAll(/^ {2}(\w+): (.*);/gm)].map(([, name, rest]) => ({
    name,
    args: namesIn(rest, /(\w+):/g),
    isInC: false,
  }));
  return [...inC, ...inScript];
}

const DECLARED = SOURCES.flatMap(declaredIn);

function partOf({ name }) {
  const use = new RegExp(`\\bcause_${name}\\b|\\b(cause|refusal|misuse)\\(\\s*"${name}"`);
  const users = SOURCES.filter(({ code }) => use.test(code));
  const parts = users.map(({ file }) => NEEDED_FIRST_BY.find(([, files]) => files.test(file))[0]);
  assert.ok(users.length > 0, `nothing reports ${name}`);
  return PARTS.find((part) => parts.includes(part));
}

test("a code has one declaration in C or in TypeScript, or one in each with the same arguments", () => {
  for (const cause of DECLARED) {
    const others = DECLARED.filter((it) => it.name === cause.name && it !== cause);
    for (const other of others) {
      assert.notEqual(other.isInC, cause.isInC, cause.name);
      assert.deepEqual(other.args, cause.args, cause.name);
    }
  }
});

for (const language of ["en", "zh"]) {
  test(`${language}: each cause has a text, in the first part that needs it, with its arguments`, () => {
    const texts = readJson(`assets/text/problems/${language}.json`);
    const wanted = Object.fromEntries(PARTS.map((part) => [part, {}]));
    for (const cause of DECLARED) wanted[partOf(cause)][cause.name] = cause.args.toSorted();
    for (const part of PARTS) {
      const given = Object.entries(texts[part]).map(([name, text]) => [
        name,
        namesIn(text, /\{(\w+)\}/g).sort(),
      ]);
      assert.deepEqual(Object.fromEntries(given), wanted[part]);
    }
  });
}

test("a text that has words in English has Chinese ones in Chinese", () => {
  const [en, zh] = ["en", "zh"].map((it) => readJson(`assets/text/problems/${it}.json`));
  for (const part of PARTS) {
    for (const [name, text] of Object.entries(en[part])) {
      if (/\w/.test(text.replace(/\{\w+\}/g, "")))
        assert.match(zh[part][name], /\p{sc=Han}/u, name);
    }
  }
});
