// The headless tools (src/cli/) and the workbook reader, away from the page's thread. Each worker
// does one job, so cancelling it, or running out of memory, harms nothing else.

import { parseSideFile } from "../files/side-file";
import { type ColouredWorksheet, readWorkbook, writeWorkbook } from "../files/workbook";
import type { Problem } from "../problems/problem";
import { inFile, problemsOf, Refusal } from "../problems/refusal";

export type Job =
  | { tool: "solve"; file: string; text: string; options: Record<string, unknown> }
  | { tool: "export"; file: string; text: string }
  | { tool: "import"; workbook: File; sides: File[] };

export interface Results {
  solve: { found: boolean; replay: string; ticks: number; mechanics: string[] };
  export: Uint8Array<ArrayBuffer>;
  import: { stage: string; guessedStart: boolean; unread: string[] };
}

export interface Progress {
  seconds: number;
  places: number;
}

export type Report = { progress: Progress } | { result: unknown } | { problems: Problem[] };

interface Module {
  FS: { writeFile(path: string, text: string): void };
  UTF8ToString(pointer: number): string;
  stringToNewUTF8(text: string): number;
  _tool_run(request: number): number;
}

declare function createTools(options: object): Promise<Module>;

const report = (what: Report): void => postMessage(what);

function run(module: Module, request: object): Record<string, unknown> {
  const pointer = module._tool_run(module.stringToNewUTF8(JSON.stringify(request)));
  const answer = JSON.parse(module.UTF8ToString(pointer));
  if (answer.problems.length > 0) throw new Refusal(answer.problems);
  return answer;
}

const read = <Content>(file: File, parse: (bytes: Uint8Array) => Content): Promise<Content> =>
  inFile(file.name, async () => parse(new Uint8Array(await file.arrayBuffer())));

async function importWorkbook(module: Module, workbook: File, sides: File[]): Promise<unknown> {
  const request: Record<string, unknown> = {
    tool: "import",
    file: workbook.name,
    name: workbook.name.replace(/\.\w+$/, ""),
    sheets: await read(workbook, readWorkbook),
  };
  for (const side of sides) {
    const json = await read(side, parseSideFile);
    request["player" in Object(json) ? "view" : "cutscenes"] = { file: side.name, json };
  }
  return run(module, request);
}

async function work(job: Job, wasmBinary: ArrayBuffer): Promise<unknown> {
  const module = await createTools({
    wasmBinary,
    // The runtime writes there too, as it runs out of memory.
    printErr: (line: string) => line.startsWith("{") && report({ progress: JSON.parse(line) }),
  });
  if (job.tool === "import") return importWorkbook(module, job.workbook, job.sides);
  module.FS.writeFile(job.file, job.text);
  const answer = run(module, { ...job, text: undefined, isForPage: true });
  return job.tool === "export" ? writeWorkbook(answer.sheets as ColouredWorksheet[]) : answer;
}

self.onmessage = ({ data }) =>
  work(data.job, data.wasm).then(
    (result) => report({ result }),
    (error) => report({ problems: problemsOf(error) }),
  );
