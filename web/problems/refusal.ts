// The problems that TypeScript finds, and the error that carries any problems.

import type { Cause, Problem } from "./problem";

type Nothing = Record<string, never>;

/** The arguments of each code. tests/problems.test.js holds these to their words, as it does C's. */
interface Causes {
  failed: { detail: string };
  link_damaged: Nothing;
  link_foreign: Nothing;
  link_newer: Nothing;
  link_too_large: Nothing;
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
