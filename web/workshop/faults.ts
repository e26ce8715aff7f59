// A fault in the designer's language.

import type { FaultView } from "../generated/workshop";
import type { Cause } from "../problems/problem";
import type { EditorStore } from "./editor-store";

// A field has no quotes to leave out.
const forField = (cause: Cause): Cause =>
  cause.code === "in_quotes" ? (cause.args.wanted as Cause) : cause;

/** Without its place, which `subjectOf` gives. */
export const wordsFor = (editor: EditorStore, { problem, advice, key }: FaultView): string =>
  problem
    ? editor.sayProblems([{ ...forField(problem), file: "", path: [] }])
    : editor.say(`advice.${advice}`, { name: key });

/** Such as "Cutscene · 2 · Speaker". */
export const subjectOf = (
  editor: EditorStore,
  { name, command, key, problem }: FaultView,
): string =>
  [name && editor.nameOf("kind", name), command, problem && key && editor.nameOf("key", key)]
    .filter(Boolean)
    .join(" · ");
