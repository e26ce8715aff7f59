// What a subcommand is, and the loop that most of them share.

import type { ParseArgsConfig } from "node:util";
import type { Problem } from "../../../web/problems/problem";
import { problemsOf } from "../../../web/problems/refusal";
import { misuse, UsageError, wordsFor } from "./problems";

export type Flags = Record<string, string | boolean | (string | boolean)[] | undefined>;

export interface Command {
  summary: string;
  help: string;
  options: NonNullable<ParseArgsConfig["options"]>;
  needsFiles: boolean;
  /** True if all went well. */
  run(paths: string[], flags: Flags): Promise<boolean>;
}

export interface Report {
  file: string;
  problems: Problem[];
  says?: string; // for people; --json gives the rest instead
  [detail: string]: unknown;
}

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Only split up here; C checks each name as it would one in a file. */
export const namesIn = (list: unknown): string[] =>
  String(list)
    .split(",")
    .filter((name) => name.trim() && name.toLowerCase() !== "none");

export function required(flags: Flags, name: string): string {
  if (typeof flags[name] !== "string")
    throw misuse("option_needed", { name, letter: name.charAt(0) });
  return flags[name];
}

/** One bad file does not stop the rest. */
export async function gather(
  files: string[],
  work: (file: string) => Promise<Omit<Report, "file">>,
  quiet: boolean,
): Promise<Report[]> {
  const reports: Report[] = [];
  for (const file of files) {
    const outcome = await work(file).catch((error) => {
      if (error instanceof UsageError) throw error;
      return { problems: problemsOf(error) };
    });
    const { says, ...report } = { file, ...outcome } as Report;
    for (const problem of quiet ? [] : report.problems) console.error(wordsFor(problem));
    if (says && !quiet && report.problems.length === 0) console.log(says);
    reports.push(report);
  }
  return reports;
}

/** As --json gives it: its problems in words, and then as data. */
export const forJson = <Whole extends { problems: Problem[] }>(whole: Whole) => ({
  ok: whole.problems.length === 0,
  ...whole,
  problems: whole.problems.map(wordsFor),
  problemData: whole.problems,
});

export async function forEachFile(
  files: string[],
  flags: Flags,
  work: (file: string) => Promise<Omit<Report, "file">>,
): Promise<boolean> {
  const reports = await gather(files, work, Boolean(flags.json));
  const whole = reports.map(forJson);
  if (flags.json) console.log(JSON.stringify(whole.length === 1 ? whole[0] : whole, null, 2));
  return whole.every((report) => report.ok);
}

export const JSON_FLAG = { json: { type: "boolean" } } as const;
export const OUTPUT_FLAG = { output: { type: "string", short: "o" } } as const;
