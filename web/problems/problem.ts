// What was wrong with someone's input, as src/base/problems.h makes it.

export type Argument = string | number | Cause | Problem | Argument[];

/** Its words are in assets/text/problems/, under its code, with a {placeholder} for each argument. */
export interface Cause {
  code: string;
  args: Record<string, Argument>;
}

export interface Problem extends Cause {
  file: string; // or "", for input that has no name
  path: (string | number | Cause)[]; // keys, indexes, and named places such as a line or a cell
}
