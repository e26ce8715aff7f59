// Each subcommand as a designer runs it, from process start to exit, on one screen and on the largest room.

import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { overprint, scratch, write } from "../support/command.js";
import { readJson, stageFile } from "../support/rooms.js";

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function milliseconds(...words) {
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    const { status, stderr } = overprint(...words);
    if (status !== 0) throw new Error(stderr);
    return performance.now() - start;
  });
  return median(times).toFixed(0).padStart(8);
}

const row = (y) =>
  Array.from({ length: 256 }, (_, x) => (y > 1 && (x + y) % 2 ? "#" : ".")).join("");
write("small.json", readJson(stageFile("paper-05")));
write("large.json", {
  version: 1,
  id: "large",
  grid: Array.from({ length: 256 }, (_, y) => row(y)),
  things: [{ kind: "start", id: "s", at: [1, 1] }],
});

console.log(`\ncommand, ms (--help takes ${milliseconds("--help").trim()})  32 x 18  256 x 256`);
for (const line of [
  "check @.json",
  "compile @.json",
  "export @.json -o @.xlsx",
  "import @.xlsx -o @-back.json",
]) {
  const times = ["small", "large"].map((name) =>
    milliseconds(...line.replaceAll("@", name).split(" ")),
  );
  console.log(`${line.split(" ")[0].padEnd(29)}${times.join("   ")}`);
}

console.log("\nthe campaign, ms");
for (const line of [
  `check ${resolve("assets")}`,
  `prove ${resolve(stageFile("bind-12"))}`,
  "reach --abilities first-portal,second-portal",
  "needs bind-14",
  "route",
  "route --everything",
]) {
  console.log(`${line.replace(resolve(), ".").padEnd(46)}${milliseconds(...line.split(" "))}`);
}

// A line of corridors, as files: the command has to read every one.
const ROOMS = 10_000;
for (const part of ["stages", "solutions"])
  mkdirSync(join(scratch, "long", part), { recursive: true });
const zones = [0, 1, 2, 3].map((zone) => ({
  id: `z${zone}`,
  rooms: Array.from({ length: ROOMS / 4 }, (_, i) => `r${(zone * ROOMS) / 4 + i}`),
}));
write("long/world.json", { version: 1, start: "r0", zones });
for (let i = 0; i < ROOMS; i++) {
  const exit = (id, x, to) => ({ kind: "exit", id, at: [x, 0], size: [1, 3], to });
  const things = [
    exit("west", 0, i ? `r${i - 1}/east` : "r0/west"),
    exit("east", 11, i + 1 < ROOMS ? `r${i + 1}/west` : undefined),
  ];
  write(`long/stages/r${i}.json`, {
    version: 1,
    id: `r${i}`,
    grid: [...Array(3).fill(".".repeat(12)), "#".repeat(12)],
    things,
  });
  write(`long/solutions/r${i}.json`, {
    version: 1,
    stage: `r${i}`,
    runs: [
      { from: "west", to: "east", moves: [{ walk: 13 }] },
      { from: "east", to: "west", moves: [{ walk: -1 }] },
    ],
  });
}
console.log(`${"route, in 10,000 rooms".padEnd(46)}${milliseconds("route", "--world", "long")}`);

const classic = resolve("../shared/classic");
if (existsSync(classic)) {
  overprint("import", `${classic}/workbooks`, "--view", `${classic}/views`, "-o", "classic");
  console.log("\nsolve, no waypoints: seconds on each of 5 seeds (target: 10 of 13 within 30)");
  for (const name of readdirSync(`${classic}/views`).filter((file) => file.startsWith("Room"))) {
    const results = [1, 2, 3, 4, 5].map((seed) =>
      JSON.parse(overprint("solve", `classic/${name}`, "--seed", seed, "--json").stdout),
    );
    console.log(
      name.replace(".json", "").padEnd(8),
      ...results.map(({ found, seconds }) => (found ? seconds.toFixed(1) : "-").padStart(5)),
    );
  }
} else {
  console.log(
    "The classic workbooks are not in ../shared/classic, so the solver was not timed on them.",
  );
}
