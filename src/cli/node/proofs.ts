// solve and replay.

import { refusal } from "../../../web/problems/refusal";
import { LARGEST_CREW } from "../../../web/tools/crew";
import {
  type Command,
  counted,
  type Flags,
  forEachFile,
  JSON_FLAG,
  namesIn,
  OUTPUT_FLAG,
} from "./command";
import { areSeveral, expand, hasContent, outputFor, writeWhole } from "./files";
import { misuse } from "./problems";
import { runTool } from "./tools";

const ASTRAY_WITH_MORE =
  "; but it goes astray for a player with every ability and flag, so prove will want another run for them";

// Only split up here; C checks each value as it would one in a file.
function solverOptions(flags: Flags): Record<string, unknown> {
  const number = (text: unknown): unknown =>
    String(text).trim() && Number.isFinite(Number(text)) ? Number(text) : null;

  const readers: Record<string, (value: never) => unknown> = {
    from: String,
    to: String,
    abilities: namesIn,
    without: namesIn,
    flags: namesIn,
    seconds: number,
    seed: number,
    waypoint: (points: string[]) => points.map((point) => point.split(",").map(number)),
  };
  const given = Object.entries(readers).filter(([name]) => flags[name] !== undefined);
  return Object.fromEntries(given.map(([name, read]) => [`--${name}`, read(flags[name] as never)]));
}

function workersIn({ workers }: Flags): number | undefined {
  if (workers === undefined) return undefined;
  if (!/^[1-9]\d*$/.test(String(workers))) throw misuse("bad_workers", {});
  return Number(workers);
}

export const solve: Command = {
  summary: "search for a way across a room that a person could play",
  help: `usage: overprint solve STAGE.json... [-o REPLAY] [options]

Searches the real simulation for a way to another exit, or else to an ending or the prizes.
It exits 0 only with a verified replay. "Not found" does not mean that there is no way.

  -o, --output FILE     the replay to write; a folder, for several stages
  --solution FILE       also put the way, as a script of moves, among the runs of that file
  --abilities LIST      what the player has, such as first-portal,dash or none (the stage's own)
  --flags LIST          the flags that are set (none)
  --seconds N           how long it may take in all (30)
  --waypoint COL,ROW    a place that the player might pass; give several in order
  --without MECHANIC    find a way that does not use it: an ability, portals, fling, cube, button,
                        switch, laser, bridge, launcher, platform, rope, gel, blue, orange, white
  --from ID, --to ID    the entrance, and the exit, prize, bench, gate, cracked wall or ending
  --seed N              another seed searches differently (1)
  --workers N           how many cores to use (all, up to ${LARGEST_CREW}); the answer is the same
  --json

example: overprint solve room.json --without cube --seconds 60 -o shortcut.json`,
  options: {
    ...JSON_FLAG,
    ...OUTPUT_FLAG,
    solution: { type: "string" },
    abilities: { type: "string" },
    flags: { type: "string" },
    seconds: { type: "string" },
    waypoint: { type: "string", multiple: true },
    without: { type: "string", multiple: true },
    from: { type: "string" },
    to: { type: "string" },
    seed: { type: "string" },
    workers: { type: "string" },
  },
  needsFiles: true,
  run(paths, flags) {
    const several = areSeveral(paths);
    const workers = workersIn(flags);
    return forEachFile(expand(paths, /\.json$/i), flags, async (file) => {
      const path = (out: unknown, ending: string) =>
        typeof out === "string" && outputFor(out, file, ending, several);
      const [replayPath, solutionPath] = [
        path(flags.output, ".replay.json"),
        path(flags.solution, ".json"),
      ];
      const { replay, solution, ...result } = await runTool(
        "solve",
        {
          file,
          options: solverOptions(flags),
          into: solutionPath && hasContent(solutionPath) ? solutionPath : undefined,
        },
        workers,
      );

      if (result.problems.length > 0) return result;
      const seconds = result.seconds.toFixed(1);
      if (!result.found)
        return { ...result, problems: refusal("way_not_found", { seconds }, file).problems };
      if (replayPath) writeWhole(replayPath, `${replay}\n`);
      if (solutionPath) writeWhole(solutionPath, solution);
      const outcome = result.goesBack
        ? "walked back out"
        : result.stopsShort
          ? "got there"
          : "solved";
      const says = `${file}: ${outcome} in ${seconds} s, to "${result.to}" in ${counted(result.moves, "move")} and ${result.ticks} ticks; ${result.successes} of ${result.tries} unsteady runs arrive; uses ${result.mechanics.join(", ") || "only running and jumping"}`;
      const caveat = solutionPath && !result.holdsWithMore ? ASTRAY_WITH_MORE : "";
      return { ...result, says: says + caveat };
    });
  },
};

export const replay: Command = {
  summary: "verify a replay",
  help: `usage: overprint replay REPLAY... [--stage STAGE.json] [--json]

Plays a replay, and names the first tick at which it differs from what was recorded.

  --stage FILE   its stage, unless that is a room of the campaign or lies beside it as ID.json

example: overprint replay run.json --stage room.json`,
  options: { ...JSON_FLAG, stage: { type: "string" } },
  needsFiles: true,
  run: (paths, flags) =>
    forEachFile(expand(paths, /\.(json|replay)$/i), flags, async (file) => {
      const result = await runTool("replay", { file, stage: flags.stage as string | undefined });
      const ending = result.exit ? `, leaving by "${result.exit}"` : "";
      return {
        ...result,
        says: `${file}: verified: ${result.ticks} ticks in ${result.stage}${ending}`,
      };
    }),
};
