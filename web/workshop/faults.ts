// A fault in the designer's language.

import type { Cause } from "../problems/problem";
import type { EditorStore } from "./editor-store";
import type { Fault } from "./view";

// A field has no quotes to leave out.
const forField = (cause: Cause): Cause =>
  cause.code === "in_quotes" ? (cause.args.wanted as Cause) : cause;

/** Without its place, which `subjectOf` gives. */
export const wordsFor = (editor: EditorStore, { problem, advice, key }: Fault): string =>
  problem
    ? editor.sayProblems([{ ...forField(problem), file: "", path: [] }])
    : editor.say(`advice.${advice}`, { name: key });

/** Such as "Cutscene · 2 · Speaker". */
export const subjectOf = (editor: EditorStore, { name, step, key, problem }: Fault): string =>
  [name && editor.call("kind", name), step + 1, problem && key && editor.call("key", key)]
    .filter(Boolean)
    .join(" · ");
