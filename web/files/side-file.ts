// A classic view or cutscene file: JSON, perhaps with comments and trailing commas, perhaps inside
// one call.

import JSON5 from "json5";
import { refusal } from "../problems/refusal";

function parse(text: string): unknown {
  const call = /^[ \t]*[\w$][\w$.]*\s*\(/m.exec(text);
  if (!call || /^[ \t]*\{/m.test(text.slice(0, call.index))) return JSON5.parse(text);
  // As a list of one, which keeps every line where it was for a message about it.
  const inside = text.slice(call.index + call[0].length).replace(/\)[\s;]*(?=(\/\/.*\s*)*$)/, "]");
  return JSON5.parse(`${text.slice(0, call.index)}[${inside}`)[0];
}

export function parseSideFile(bytes: Uint8Array): unknown {
  try {
    return parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    const detail = (error as Error).message;
    throw error instanceof TypeError
      ? refusal("side_file_not_utf8", { detail })
      : refusal("side_file_not_json", { detail });
  }
}
