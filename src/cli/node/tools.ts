// The calls into the headless build of the game's C (src/cli/).

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

import type { ColouredWorksheet, Worksheet } from "../../../web/files/workbook";
import type { Problem } from "../../../web/problems/problem";

import { UsageError } from "./problems";

export interface SideFile {
  file: string;
  json: unknown;
}

export interface Source {
  file: string;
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

interface Tools {
  compile: [Source & { stats: boolean }, { compiled: string[]; unread?: string[] }];
  import: [
    Source & { view?: SideFile; cutscenes?: SideFile },
    { stage: string; guessedStart: boolean; unread: string[] },
  ];
  identify: [{ file: string; as: Kind }, object];
  export: [Source, { sheets: ColouredWorksheet[] }];
  check: [Source & { shortcuts?: number; imported?: string }, Record<string, unknown>];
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

interface Module {
  UTF8ToString(pointer: number): string;
  stringToNewUTF8(text: string): number;
  _free(pointer: number): void;
  _tool_run(request: number): number;
}

/** A path beside the built command. */
export const packaged = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The campaign in ./assets, for someone working on one; or else the game's own. */
export const defaultCampaign = (): string =>
  existsSync("assets/world.json") ? "assets" : packaged("assets");

let loading: Promise<Module> | undefined;

/** The rest of an answer can be relied on only if it has no problems. */
export async function runTool<Name extends keyof Tools>(
  tool: Name,
  request: Tools[Name][0],
): Promise<Tools[Name][1] & { problems: Problem[] }> {
  loading ??= createRequire(import.meta.url)("./tools.cjs")() as Promise<Module>;
  const module = await loading;
  const pointer = module.stringToNewUTF8(
    JSON.stringify({ tool, assets: packaged("assets"), ...request }),
  );
  const answer = JSON.parse(module.UTF8ToString(module._tool_run(pointer)));
  module._free(pointer);
  if (answer.badUsage) throw new UsageError(answer.problems);
  return answer;
}
