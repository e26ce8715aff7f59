// check: every problem with stages, workbooks or a whole campaign.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Problem } from "../../../web/problems/problem";
import { type Command, counted, type Flags, forJson, gather, JSON_FLAG } from "./command";
import { expand, isWorkbook, readWorkbookFile } from "./files";
import { misuse, wordsFor } from "./problems";

import { defaultCampaign, runTool, type Source } from "./tools";

const SECONDS_A_SEARCH = 10;

interface Totals {
  rooms: number;
  crossings: number;
  proved: number;
  shortcuts: unknown[];
  problems: Problem[];
}

/** Numbers are summed, lists joined, and objects merged key by key. */
function merged(total: unknown, more: unknown): unknown {
  if (Array.isArray(total)) return total.concat(more);
  if (typeof total === "number") return total + Number(more);
  if (total === undefined) return more;
  const all = new Map(Object.entries(total as object));
  for (const [key, value] of Object.entries(more as object))
    all.set(key, merged(all.get(key), value));
  return Object.fromEntries(all);
}

function searchTime({ shortcuts, seconds = String(SECONDS_A_SEARCH) }: Flags): number | undefined {
  if (!(Number(seconds) > 0)) throw misuse("bad_seconds", {});
  return shortcuts ? Number(seconds) : undefined;
}

/** With `seconds`, it also runs the searches for shortcuts that the check lists. */
async function checkSource(source: Source, seconds?: number): Promise<{ problems: Problem[] }> {
  const report = await runTool("check", { ...source, shortcuts: seconds ? true : undefined });
  const shortcuts = [];
  for (const { room, file, options } of report.shortcuts ?? []) {
    const [from, to, [without]] = [options["--from"], options["--to"], options["--without"]];
    console.error(`${room}: from ${from} to ${to} without ${without}`);
    const { found, solution, problems } = await runTool("shortcut", {
      ...source,
      file,
      options: { ...options, "--seconds": seconds },
    });
    shortcuts.push({ room, from, to, without, found, solution });
    report.problems.push(...problems);
  }
  return { ...report, shortcuts } as { problems: Problem[] };
}

export const check: Command = {
  summary: "report every problem, with its file and place",
  help: `usage: overprint check PATH... [--shortcuts [--seconds N]] [--json]

Checks stages, packs, workbooks, or folders of them: unknown names, dangling wires, a start in a
wall, an exit to nowhere, a door that never opens, missing text, pictures or tunes. A folder with
a world.json is checked as a campaign: each of its solutions is proved, and its graph is searched
for dead ends.

  --shortcuts   run the solver on each puzzle and lock without the thing that it is about;
                slow. With no PATH, on the game's own campaign.
  --seconds N   for each of those searches (${SECONDS_A_SEARCH})

example: overprint check assets`,
  options: { ...JSON_FLAG, shortcuts: { type: "boolean" }, seconds: { type: "string" } },
  needsFiles: false,
  async run(paths, flags) {
    const shortcuts = searchTime(flags);
    if (paths.length === 0 && !shortcuts) throw misuse("file_needed", {});
    const files = (paths.length > 0 ? paths : [defaultCampaign()]).flatMap((path) =>
      existsSync(join(path, "world.json")) ? [path] : expand([path], /\.(json|xlsx)$/i),
    );
    const reports = await gather(
      files,
      async (file) => {
        if (!isWorkbook(file)) return checkSource({ file }, shortcuts);
        const { problems, stage } = await runTool("import", await readWorkbookFile(file));
        if (problems.length > 0) return { rooms: 1, problems };
        return checkSource({ file, text: stage }, shortcuts);
      },
      true,
    );
    const nothing: Totals = { rooms: 0, crossings: 0, proved: 0, shortcuts: [], problems: [] };
    const totals = reports
      .map(({ file, ...report }) => report)
      .reduce<unknown>(merged, nothing) as Totals;
    const { rooms, crossings, proved, problems } = totals;
    if (flags.json) {
      console.log(JSON.stringify(forJson(totals), null, 2));
    } else {
      for (const problem of problems) console.log(wordsFor(problem));
      const summary = [
        counted(rooms, "room"),
        crossings > 0 && `${proved} of ${counted(crossings, "crossing")} proved`,
        shortcuts && `${counted(totals.shortcuts.length, "shortcut")} sought`,
        counted(problems.length, "problem"),
      ];
      console.log(summary.filter(Boolean).join(", "));
    }
    return problems.length === 0;
  },
};
