// prove: how each run of a room's solution goes.

import { CELL, REPLAY_TRACK_INTERVAL } from "../../../web/generated/engine";
import { type Command, forEachFile, JSON_FLAG } from "./command";
import { expand } from "./files";
import { type RunReport, runTool } from "./tools";

function trackOf({ replay }: RunReport): string {
  const track = replay?.track ?? [];
  const cells = (at: number): string => ((track[at] ?? 0) / CELL).toFixed(1);
  const places = Array.from(
    { length: track.length / 2 },
    (_, i) => `${cells(2 * i)},${cells(2 * i + 1)}`,
  );
  return places
    .flatMap((place, i) =>
      place === places[i - 1] ? [] : `${(i + 1) * REPLAY_TRACK_INTERVAL}:${place}`,
    )
    .join(" ");
}

function describe(run: RunReport, tries: number): string {
  const way = `${run.from} to ${run.to}`;
  const steadiness = [
    ...(run.successes === undefined ? [] : [`${run.successes} of ${tries} unsteady runs arrive`]),
    ...(run.looseSuccesses === undefined
      ? []
      : [`${run.looseSuccesses} of ${tries} loose runs arrive`]),
  ];
  if (!run.proved) return [`${way}: fails`, ...steadiness].join("; ");
  const unused = run.abilities.filter((ability) => !run.mechanics.includes(ability));
  return [
    `${way}: ${run.ticks} ticks`,
    ...(run.goesBack ? ["only walks back out"] : []),
    ...(steadiness.length > 0 ? steadiness : ["a sample, so played only as written"]),
    `uses ${run.mechanics.join(", ") || "only running and jumping"}`,
    ...(unused.length > 0 ? [`claims but does not use ${unused.join(", ")}`] : []),
  ].join("; ");
}

export const prove: Command = {
  summary: "play a room's solution, and report on each run",
  help: `usage: overprint prove STAGE.json... [--solution FILE] [--track] [--json]

Plays each run as written, with every ability, and unsteadily, as a person would.
It has to arrive in 18 of 20 unsteady runs. A run that does is also played in
20 loose runs, as a newcomer would play it. That score is only reported.

  --solution FILE   unless it is ../solutions/ID.json, seen from the stage
  --track           also where the player's feet went, as TICK:COLUMN,ROW

example: overprint prove assets/stages/paper-07.json --track`,
  options: { ...JSON_FLAG, solution: { type: "string" }, track: { type: "boolean" } },
  needsFiles: true,
  run: (paths, flags) =>
    forEachFile(expand(paths, /\.json$/i), flags, async (file) => {
      const result = await runTool("prove", {
        file,
        solution: flags.solution as string | undefined,
      });
      for (const run of flags.json ? [] : (result.runs ?? [])) {
        console.log(`${file}: ${describe(run, result.tries)}`);
        if (flags.track) console.log(`  ${trackOf(run)}`);
      }
      return result;
    }),
};
