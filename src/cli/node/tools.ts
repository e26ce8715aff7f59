// The calls into the headless build of the game's C (src/cli/).

import { once } from "node:events";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";

import type { ColouredWorksheet, Worksheet } from "../../../web/files/workbook";
import type { Problem } from "../../../web/problems/problem";
import { runTools, type Scout, type ToolsModule } from "../../../web/tools/crew";

import { UsageError } from "./problems";

export interface SideFile {
  file: string;
  json: unknown;
}

export interface Source {
  file: string;
  text?: string; // to be read in place of the file
  name?: string; // a workbook's, without folder or ending
  sheets?: Worksheet[];
}

export type Kind = "stage" | "workbook" | "classic";

export interface RunReport {
  from: string;
  to: string;
  abilities: string[];
  proved: boolean;
  goesBack: boolean;
  ticks: number;
  mechanics: string[];
  successes?: number;
  looseSuccesses?: number;
  replay?: { track: number[] };
}

export interface Question {
  file: string; // a campaign's folder
  options: Record<string, unknown>;
}

export interface Step {
  room: string;
  from: string;
  to: string;
  takes: string[];
  gains: string[];
}

export interface ShortcutSearch {
  room: string;
  file: string;
  options: { "--from": string; "--to": string; "--without": [string] };
}

interface Tools {
  compile: [Source & { stats: boolean }, { compiled: string[]; unread?: string[] }];
  import: [
    Source & { view?: SideFile; cutscenes?: SideFile },
    { stage: string; guessedStart: boolean; unread: string[] },
  ];
  identify: [{ file: string; as: Kind }, object];
  export: [Source, { sheets: ColouredWorksheet[] }];
  check: [Source & { shortcuts?: true }, { shortcuts?: ShortcutSearch[] }];
  shortcut: [Source & { options: object }, { found: boolean; solution?: object }];
  reach: [Question, { rooms: string[] }];
  needs: [Question, { needs: string[][] }];
  route: [Question, { route: Step[] }];
  prove: [Source & { solution?: string }, { runs?: RunReport[]; tries: number }];
  solve: [
    Source & { options: Record<string, unknown>; into?: string },
    {
      found: boolean;
      goesBack: boolean;
      stopsShort: boolean;
      holdsWithMore?: boolean;
      seconds: number;
      replay: string;
      solution: string;
      to: string;
      moves: number;
      ticks: number;
      successes: number;
      tries: number;
      mechanics: string[];
    },
  ];
  replay: [
    Source & { stage?: string },
    { stage: string; ticks: number; exit?: string; divergesAt?: number },
  ];
}

/** A path beside the built command. */
export const packaged = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The campaign in ./assets, for someone working on one; or else the game's own. */
export const defaultCampaign = (): string =>
  existsSync("assets/world.json") ? "assets" : packaged("assets");

function hire(): Scout {
  const worker = new Worker(packaged("scout.js"));
  return {
    async ask(message) {
      worker.postMessage(message);
      return (await once(worker, "message"))[0];
    },
    dismiss: () => void worker.terminate(),
  };
}

let loading: Promise<ToolsModule> | undefined;

/** The rest of an answer can be relied on only if it has no problems. */
export async function runTool<Name extends keyof Tools>(
  tool: Name,
  request: Tools[Name][0],
  workers = availableParallelism(),
): Promise<Tools[Name][1] & { problems: Problem[] }> {
  loading ??= createRequire(import.meta.url)("./tools.cjs")() as Promise<ToolsModule>;
  const job = { tool, assets: packaged("assets"), ...request };
  const answer = await runTools(await loading, job, { size: workers, hire });
  if (answer.badUsage) throw new UsageError(answer.problems as Problem[]);
  return answer as Tools[Name][1] & { problems: Problem[] };
}
