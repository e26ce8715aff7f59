// Problems in the player's language. Only the texts that the game can need are in its download.

import { game as en, marks as enMarks } from "../../assets/text/problems/en.json";
import { game as zh, marks as zhMarks } from "../../assets/text/problems/zh.json";
import type { Problem } from "../problems/problem";
import { type Naming, type ProblemText, wordProblem } from "../problems/words";
import type { Model } from "./model";

export const PROBLEM_TEXT: Record<Language, ProblemText> = {
  en: { ...enMarks, ...en },
  zh: { ...zhMarks, ...zh },
};

/** A line for each. */
export const sayProblems = (model: Model, problems: Problem[], nameOf?: Naming): string =>
  problems.map((it) => wordProblem(it, PROBLEM_TEXT[model.language], nameOf)).join("\n");
