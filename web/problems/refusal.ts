// The problems that TypeScript finds, and the error that carries any problems.

import type { Cause, Problem } from "./problem";

type Nothing = Record<string, never>;

/** The arguments of each code. tests/problems.test.js holds these to their words, as it does C's. */
export interface Causes {
  failed: { detail: string };
  link_damaged: Nothing;
  link_foreign: Nothing;
  link_newer: Nothing;
  link_too_large: Nothing;

  // C has these too.
  not_utf8: Nothing;
  too_large: { limit: number };

  // Workbooks, and the files that go with a classic one.
  cell_error: Nothing;
  formula_without_result: Nothing;
  hidden_value: Nothing;
  date_or_time: Nothing;
  too_many_cells: { limit: number };
  unpacks_too_large: { limit: number };
  not_a_workbook: { detail: string };
  would_not_reopen: { why: Problem[] };
  side_file_not_utf8: { detail: string };
  side_file_not_json: { detail: string };

  // The command.
  no_files: Nothing;
  not_a_file: Nothing;
  no_such_file: Nothing;
  output_not_a_folder: { path: string };
  output_is_input: { path: string };
  output_twice: { path: string; one: string; other: string };
  unwritable: { reason: string };
  option_needed: { name: string; letter: string };
  bad_seconds: Nothing;
  bad_workers: Nothing;
  file_needed: Nothing;
  side_files_not_a_folder: { path: string };
  room_needed: Nothing;
  word_unwanted: { word: string };
  way_not_found: { seconds: string };
  one_stage_only: Nothing;
  bad_port: Nothing;
  port_refused: { detail: string };
  bad_options: { detail: string };
  no_such_command: { name: string };
  command_needed: Nothing;
  no_such_language: Nothing;
}

export class Refusal extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map((problem) => problem.code).join());
    this.problems = problems;
  }
}

export const cause = <Code extends keyof Causes>(code: Code, args: Causes[Code]): Cause => ({
  code,
  args,
});

export const refusal = <Code extends keyof Causes>(
  code: Code,
  args: Causes[Code],
  file = "",
): Refusal => new Refusal([{ ...cause(code, args), file, path: [] }]);

/** An error that we did not foresee keeps the system's own words, as its detail. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof Refusal) return error.problems;
  return refusal("failed", { detail: error instanceof Error ? error.message : String(error) })
    .problems;
}

/** Whatever goes wrong in `work` is a problem with `file`. */
export async function inFile<Result>(file: string, work: () => Result): Promise<Awaited<Result>> {
  try {
    return await work();
  } catch (error) {
    throw new Refusal(problemsOf(error).map((problem) => ({ ...problem, file })));
  }
}
