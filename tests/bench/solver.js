// The solver, unguided, on each room's first run and on the classic rooms. With BASELINE set to
// another build's overprint.js, that is timed beside it. Name rooms to time only those.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { COMMAND, overprint, scratch } from "../support/command.js";
import { readJson, rooms, solutionFile, stageFile } from "../support/rooms.js";
import { median, printRow } from "./measure.js";

const SECONDS = 10;
const SEEDS = (process.env.SEEDS ?? "1,2,3").split(",");
const BASELINE = process.env.BASELINE && resolve(process.env.BASELINE);
const named = process.argv.slice(2);

// Infinity if it finds nothing.
function secondsFor(command, words, seed) {
  const line = [command, "solve", ...words, "--seed", seed, "--seconds", SECONDS, "--json"];
  const { stdout } = spawnSync("node", line, { cwd: scratch, encoding: "utf8" });
  const { found, seconds, problems } = JSON.parse(stdout);
  if (found === undefined) throw new Error(problems.join("\n"));
  return found ? seconds : Infinity;
}

const shown = (seconds) => (seconds === Infinity ? "-" : seconds.toFixed(2));

function timeAll(title, searches, target) {
  const chosen = searches.filter(({ name }) => named.length === 0 || named.includes(name));
  if (chosen.length === 0) return;
  const columns = SEEDS.map((seed) => ({ name: `seed ${seed}`, command: COMMAND, seed }));
  if (BASELINE) columns.push({ name: "baseline", command: BASELINE, seed: SEEDS[0] });
  printRow(`\n${title}, seconds`, ...columns.map(({ name }) => name));
  const rows = chosen.map(({ name, words }) => {
    const times = columns.map(({ command, seed }) => secondsFor(command, words, seed));
    printRow(`  ${name}`, ...times.map(shown));
    return times;
  });
  const each = (sum) => columns.map((_, i) => sum(rows.map((times) => times[i])));
  printRow("  the median", ...each((times) => shown(median(times))));
  printRow(
    `  within ${target} s, of ${rows.length}`,
    ...each((times) => times.filter((seconds) => seconds <= target).length),
  );
}

const isArena = (room) => readJson(stageFile(room)).things.some(({ kind }) => kind === "boss");

function firstRun(room) {
  const [{ from, to, abilities = [], flags = [] }] = readJson(solutionFile(room)).runs;
  const words = [resolve(stageFile(room)), "--to", to, "--abilities", abilities.join() || "none"];
  if (from) words.push("--from", from);
  if (flags.length > 0) words.push("--flags", flags.join());
  return { name: room, words };
}

timeAll("each room's first run", rooms.filter((room) => !isArena(room)).map(firstRun), SECONDS);

const classic = resolve("../shared/classic");
if (existsSync(classic)) {
  overprint("import", `${classic}/workbooks`, "--view", `${classic}/views`, "-o", "classic");
  const files = readdirSync(`${classic}/views`).filter((file) => file.startsWith("Room"));
  const searches = files.map((file) => ({
    name: file.replace(".json", ""),
    words: [`classic/${file}`],
  }));
  timeAll("the classic rooms", searches, 1);
} else {
  console.log("The classic workbooks are not in ../shared/classic, so they were not timed.");
}
