// Each subcommand as a designer runs it, from process start to exit, on usual and on large input.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { COMMAND, overprint, scratch, write } from "../support/command.js";
import { readJson, solutionFile, stageFile } from "../support/rooms.js";
import { median, printRow } from "./measure.js";
import { tenfoldWorld } from "./tenfold.js";

// `check` finds problems in the tenfold world, whose copies cannot be reached.
function milliseconds(line, mayFindProblems = false) {
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    const { status, stderr } = overprint(...line.split(" "));
    if (status > Number(mayFindProblems)) throw new Error(`${line}: ${stderr}`);
    return performance.now() - start;
  });
  return median(times).toFixed(0);
}

// Until the game is served.
async function millisecondsToPlay(stage) {
  const times = [];
  while (times.length < 5) {
    const start = performance.now();
    const server = spawn("node", [COMMAND, "play", stage, "--port", "0"], { cwd: scratch });
    const [said] = await once(server.stdout, "data");
    await (await fetch(String(said).match(/http\S+/)[0])).text();
    times.push(performance.now() - start);
    server.kill();
  }
  return median(times).toFixed(0);
}

// One room is paper-05. The other has it in a corner of a checkerboard, the most edges there can be.
const small = { ...readJson(stageFile("paper-05")), id: "small" };
const cell = (x, y) => small.grid[y]?.[x] ?? ((x + y) % 2 ? "#" : ".");
const side = [...Array(256).keys()];
const large = {
  ...small,
  id: "large",
  grid: side.map((y) => side.map((x) => cell(x, y)).join("")),
};
for (const part of ["stages", "solutions"]) mkdirSync(join(scratch, part));
for (const stage of [small, large]) {
  write(`stages/${stage.id}.json`, stage);
  write(`solutions/${stage.id}.json`, { ...readJson(solutionFile("paper-05")), stage: stage.id });
}

printRow(`\nthe command, ms (--help takes ${milliseconds("--help")}) `, "one screen", "256 x 256");
for (const line of [
  "check stages/@.json",
  "prove stages/@.json",
  "solve stages/@.json -o @-run.json",
  "replay @-run.json --stage stages/@.json",
  "compile stages/@.json",
  "export stages/@.json -o @.xlsx",
  "import @.xlsx -o @-back.json",
]) {
  const times = ["small", "large"].map((name) => milliseconds(line.replaceAll("@", name)));
  printRow(`  ${line.split(" ")[0]}`, ...times);
}
printRow(
  "  play",
  await millisecondsToPlay("stages/small.json"),
  await millisecondsToPlay("stages/large.json"),
);

for (const [name, files] of Object.entries({ usual: {}, tenfold: tenfoldWorld() })) {
  for (const part of ["world.json", "achievements.json", "stages", "solutions", "text"])
    cpSync(`assets/${part}`, join(scratch, name, part), { recursive: true });
  for (const [path, content] of Object.entries(files)) write(`${name}/${path}`, content);
}
printRow("\nthe command on a campaign, ms ", "usual", "ten times");
for (const line of [
  "check @",
  "reach --world @ --abilities first-portal,second-portal",
  "needs bind-14 --world @",
  "route --world @",
  "route --everything --world @",
]) {
  const times = ["usual", "tenfold"].map((name) =>
    milliseconds(line.replace("@", name), line.startsWith("check") && name === "tenfold"),
  );
  printRow(`  ${line.replace(/ (--world )?@.*/, "")}`, ...times);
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
printRow("  route, in 10,000 rooms", "", milliseconds("route --world long"));
