// A fault in the designer's language. The loader speaks English, so its words are matched against
// the English of the texts "fault.*"; what matches none is shown as it is.

import en from "../../assets/text/workshop/en.json";
import type { EditorStore } from "./editor-store";
import type { Fault } from "./view";

// Where a name in the loader's words is looked up, by the placeholder that it stands in.
const GROUPS = ["kind", "choice", "tile", "zone"];

const OF_FILES = /, without quotes$/; // a field has none

const patternOf = (english: string): RegExp =>
  new RegExp(
    `^${english.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replace(/\{(\w+)\}/g, "(?<$1>.+?)")}$`,
  );

const PATTERNS = Object.entries(en.text)
  .filter(([key]) => key.startsWith("fault."))
  .map(([key, english]) => ({ key, pattern: patternOf(english) }));

function translate(editor: EditorStore, text: string): string {
  const known = PATTERNS.find(({ pattern }) => pattern.test(text));
  if (!known) return text;
  const values = { ...known.pattern.exec(text)?.groups };
  for (const group of GROUPS) values[group] &&= editor.call(group, values[group], values[group]);
  return editor.say(known.key, values);
}

export const wordsFor = (editor: EditorStore, { text, key, isAdvice }: Fault): string =>
  isAdvice
    ? editor.say(`advice.${text}`, { name: key })
    : translate(editor, text.replace(OF_FILES, ""));

/** Such as "Cutscene · 2 · Speaker". */
export const subjectOf = (editor: EditorStore, { name, step, key, isAdvice }: Fault): string =>
  [name && editor.call("kind", name), step + 1, !isAdvice && key && editor.call("key", key)]
    .filter(Boolean)
    .join(" · ");
