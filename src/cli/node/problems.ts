// The command's problems, in the language that it was asked for.

import { parseArgs } from "node:util";
import en from "../../../assets/text/problems/en.json";
import zh from "../../../assets/text/problems/zh.json";
import type { Problem } from "../../../web/problems/problem";
import { type Causes, problemsOf, Refusal, refusal } from "../../../web/problems/refusal";
import { type ProblemText, wordProblem } from "../../../web/problems/words";

/** The command was called wrongly, rather than on something wrong. */
export class UsageError extends Refusal {}

export const misuse = <Code extends keyof Causes>(code: Code, args: Causes[Code]): UsageError =>
  new UsageError(refusal(code, args).problems);

const whole = ({ marks, game, workshop, command }: typeof en): ProblemText => ({
  ...marks,
  ...game,
  ...workshop,
  ...command,
});

let text = whole(en);

/** Obeys --language, which can come anywhere, and gives the other words. */
export function takeLanguage(args: string[]): string[] {
  const options = { language: { type: "string" } } as const;
  const taken = new Set<number>();
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind !== "option" || token.name !== "language") continue;
    if (token.value !== "en" && token.value !== "zh") throw misuse("no_such_language", {});
    text = whole({ en, zh }[token.value]);
    taken.add(token.index).add(token.inlineValue ? token.index : token.index + 1);
  }
  return args.filter((_, index) => !taken.has(index));
}

export const wordsFor = (problem: Problem): string => wordProblem(problem, text);

export const wordsForError = (error: unknown): string => problemsOf(error).map(wordsFor).join("\n");
