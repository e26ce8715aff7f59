// compile, import and export.

import { existsSync } from "node:fs";
import { join, parse } from "node:path";
import { inFile } from "../../../web/problems/refusal";
import { type Command, forEachFile, gather, JSON_FLAG, OUTPUT_FLAG, required } from "./command";
import {
  areSeveral,
  expand,
  isFolder,
  isWorkbook,
  outputFor,
  readSideFile,
  readWorkbookFile,
  writeWhole,
} from "./files";
import { misuse } from "./problems";
import { runTool, type SideFile } from "./tools";

const notRead = (unread: string[]): string => `not read: ${unread.join(", ")}`;

function statsOf(file: string, compiled: string, asJson: boolean): string {
  const counts = JSON.parse(compiled);
  const listed = Object.entries(counts).map(([name, count]) => `${name} ${count}`);
  return asJson ? JSON.stringify({ file, ...counts }) : `${file}: ${listed.join(", ")}`;
}

export const compile: Command = {
  summary: "print a stage or workbook as a compiled stage",
  help: `usage: overprint compile FILE... [--stats] [--json]

Prints a stage (.json) or a workbook (.xlsx) as JSON with layers, blocks, edges,
super_edges, events and drama_events. Several files, or a folder, give a line each,
as do the rooms of a pack's workbook.

  --stats   print how many there are of each instead; as JSON with --json

example: overprint compile Room12.xlsx --stats`,
  options: { ...JSON_FLAG, stats: { type: "boolean" } },
  needsFiles: true,
  async run(paths, { stats, json }) {
    const reports = await gather(
      expand(paths, /\.(json|xlsx)$/i),
      async (file) => {
        const source = isWorkbook(file) ? await readWorkbookFile(file) : { file };
        const answer = await runTool("compile", { ...source, stats: Boolean(stats) });
        const { problems, compiled = [], unread = [] } = answer;
        if (unread.length > 0 && problems.length === 0)
          console.error(`${file}: ${notRead(unread)}`);
        const lines = compiled.map((it) => (stats ? statsOf(file, it, Boolean(json)) : it));
        return { problems, says: lines.join("\n") };
      },
      false,
    );
    return reports.every((report) => report.problems.length === 0);
  },
};

// In a folder, a workbook's side file has its name, and need not exist.
async function sideFile(
  path: unknown,
  workbook: string,
  several: boolean,
): Promise<SideFile | undefined> {
  if (typeof path !== "string") return undefined;
  if (several && !isFolder(path)) throw misuse("side_files_not_a_folder", { path });
  const inFolder = [".json", ".js"]
    .map((ending) => join(path, parse(workbook).name + ending))
    .find(existsSync);
  const file = isFolder(path) ? inFolder : path;
  return file ? readSideFile(file) : undefined;
}

export const importCommand: Command = {
  summary: "make a stage from a workbook",
  help: `usage: overprint import BOOK.xlsx... [--view FILE] [--cutscenes FILE] -o STAGE.json [--json]

Makes a playable stage from a classic workbook, or from one that export wrote.
A pack's workbook makes a pack.

  --view FILE        a classic view file: where the player, cubes, gel and portals start
  --cutscenes FILE   a classic cutscene file
  -o, --output       the stage to write

With several workbooks, or a folder, each of the three is a folder too.

example: overprint import Room12.xlsx --view views/Room12.json -o room12.json`,
  options: {
    ...JSON_FLAG,
    ...OUTPUT_FLAG,
    view: { type: "string" },
    cutscenes: { type: "string" },
  },
  needsFiles: true,
  run(paths, flags) {
    const out = required(flags, "output");
    const several = areSeveral(paths);
    return forEachFile(expand(paths, /\.xlsx$/i), flags, async (file) => {
      const output = outputFor(out, file, ".json", several);
      const { problems, stage, guessedStart, unread } = await runTool("import", {
        ...(await readWorkbookFile(file)),
        view: await sideFile(flags.view, file, several),
        cutscenes: await sideFile(flags.cutscenes, file, several),
      });
      if (problems.length > 0) return { problems };
      writeWhole(output, stage);
      const note = guessedStart
        ? " (no view file: it starts at the first place to stand, with no cubes or gel)"
        : "";
      const says = `${file}: wrote ${output}${note}`;
      return unread.length > 0
        ? { problems, output, unread, says: `${says}; ${notRead(unread)}` }
        : { problems, output, says };
    });
  },
};

export const exportCommand: Command = {
  summary: "write a stage or pack as a coloured workbook",
  help: `usage: overprint export STAGE.json... -o BOOK.xlsx [--json]

Writes a workbook, with a legend, that import turns back into the same stage or pack.

  -o, --output   the workbook to write; a folder, for several stages

example: overprint export room.json -o room.xlsx`,
  options: { ...JSON_FLAG, ...OUTPUT_FLAG },
  needsFiles: true,
  run(paths, flags) {
    const out = required(flags, "output");
    const several = areSeveral(paths);
    return forEachFile(expand(paths, /\.json$/i), flags, async (file) => {
      const output = outputFor(out, file, ".xlsx", several);
      const { problems, sheets } = await runTool("export", { file });
      if (problems.length > 0) return { problems };
      const { writeWorkbook } = await import("../../../web/files/workbook");
      writeWhole(output, await inFile(file, () => writeWorkbook(sheets)));
      return { problems, output, says: `${file}: wrote ${output}` };
    });
  },
};
