// The campaign's rooms, and their solutions as raw input.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
export const rooms = readJson("assets/world.json").zones.flatMap((zone) => zone.rooms);
export const { samples } = readJson("assets/world.json");
export const everyRoom = [...rooms, ...samples];
export const stageFile = (room) => `assets/stages/${room}.json`;
export const solutionFile = (room) => `assets/solutions/${room}.json`;

export function prove(...words) {
  return execFileSync("node", ["build/node/prove.js", ...words], {
    encoding: "utf8",
    stdio: "pipe",
  });
}

/** The replay of a room's first solution: with its cutscenes, or as #room= plays it. */
export function replayOf(room, { practice = false } = {}) {
  const mode = practice ? "--practice" : "--replays";
  return JSON.parse(prove(stageFile(room), solutionFile(room), mode).split("\n")[0]);
}
