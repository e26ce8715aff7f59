// The headless tools (src/cli/) and the workbook reader, away from the page's thread. Each worker
// does one job, so cancelling it, or running out of memory, harms nothing else.

import { game, marks, workshop } from "../../assets/text/problems/en.json";
import { parseSideFile } from "../files/side-file";
import { type ColouredWorksheet, readWorkbook, writeWorkbook } from "../files/workbook";
import { wordProblem } from "../problems/words";

export type Job =
  | { tool: "solve"; file: string; text: string; options: Record<string, unknown> }
  | { tool: "export"; file: string; text: string }
  | { tool: "import"; book: File; sides: File[] };

export interface Results {
  solve: { found: boolean; replay: string; ticks: number; mechanics: string[] };
  export: Uint8Array<ArrayBuffer>;
  import: { stage: string; guessedStart: boolean; unread: string[] };
}

export type Report = { progress: string } | { result: unknown } | { failure: string };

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
  if (answer.problems.length > 0)
    throw new Error(
      answer.problems
        .map((it: never) => wordProblem(it, { ...marks, ...game, ...workshop }))
        .join("\n"),
    );
  return answer;
}

async function read<Content>(file: File, parse: (bytes: Uint8Array) => Content): Promise<Content> {
  try {
    return await parse(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    throw new Error(`${file.name}: ${(error as Error).message}`);
  }
}

async function importBook(module: Module, book: File, sides: File[]): Promise<unknown> {
  const request: Record<string, unknown> = {
    tool: "import",
    file: book.name,
    name: book.name.replace(/\.\w+$/, ""),
    sheets: await read(book, readWorkbook),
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
    printErr: (progress: string) => report({ progress }),
  });
  if (job.tool === "import") return importBook(module, job.book, job.sides);
  module.FS.writeFile(job.file, job.text);
  const answer = run(module, { ...job, text: undefined });
  return job.tool === "export" ? writeWorkbook(answer.sheets as ColouredWorksheet[]) : answer;
}

self.onmessage = ({ data }) =>
  work(data.job, data.wasm).then(
    (result) => report({ result }),
    (error) => report({ failure: String(error?.message ?? error) }),
  );
