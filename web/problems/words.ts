// Puts a problem into words, for the game, the workshop and the command alike.

import type { Argument, Cause, Problem } from "./problem";

/** One language's texts, by code, and its `colon` and `comma`. */
export type ProblemText = Record<string, string>;

/** What to show for an argument that is a text. */
export type Naming = (placeholder: string, text: string) => string;

/** As "file: things[2].at: cause", less any part that it lacks. */
export function wordProblem(
  problem: Problem,
  text: ProblemText,
  nameOf: Naming = (_, name) => name,
): string {
  function wordArgument(value: Argument | undefined, placeholder: string): string {
    if (typeof value === "string") return nameOf(placeholder, value);
    if (typeof value !== "object") return String(value);
    if (Array.isArray(value))
      return value.map((item) => wordArgument(item, placeholder)).join(text.comma);
    return "path" in value ? wordProblem(value, text, nameOf) : wordCause(value);
  }

  const wordCause = ({ code, args }: Cause): string =>
    (text[code] ?? code).replace(/\{(\w+)\}/g, (_, name) => wordArgument(args[name], name));

  const parts = [problem.file];
  let keys = "";
  for (const step of problem.path) {
    if (typeof step === "number") keys += `[${step}]`;
    else if (typeof step === "string") keys += keys ? `.${step}` : step;
    else {
      parts.push(keys, wordCause(step));
      keys = "";
    }
  }
  return [...parts, keys, wordCause(problem)].filter(Boolean).join(text.colon);
}
