// The campaign's rooms, and their solutions as raw input.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
export const rooms = readJson("assets/world.json").zones.flatMap((zone) => zone.rooms);
export const { samples } = readJson("assets/world.json");
export const everyRoom = [...rooms, ...samples];
export const stageFile = (room) => `assets/stages/${room}.json`;
export const solutionFile = (room) => `assets/solutions/${room}.json`;

/** Each run of a solution as a replay. It throws if one does not arrive. */
export function record(stage, solution, ...mode) {
  const lines = execFileSync("node", ["build/node/record.js", stage, solution, ...mode], {
    encoding: "utf8",
  });
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A whole game: each run as { to, replay }, and the save at the end. */
export function journey(...mode) {
  const text = execFileSync("node", ["build/node/journey.js", ...mode], {
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  const lines = text.trim().split("\n");
  return { save: lines.pop(), runs: lines.map((line) => JSON.parse(line)) };
}

/** The replay of a room's first solution: with its cutscenes, or as #room= plays it. */
export function replayOf(room, { practice = false } = {}) {
  return record(stageFile(room), solutionFile(room), ...(practice ? ["practice"] : []))[0];
}
