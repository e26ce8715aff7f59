// The headless tools (src/cli/) and the workbook reader, away from the page's thread. Each worker
// does one job, so cancelling it, or running out of memory, harms nothing else.

import { parseSideFile } from "../files/side-file";
import { type ColouredWorksheet, readWorkbook, writeWorkbook } from "../files/workbook";
import type { Problem } from "../problems/problem";
import { inFile, problemsOf, Refusal } from "../problems/refusal";
import { runTools, type Scout, type ScoutMessage, serveAsScout, type ToolsModule } from "./crew";

export type Job =
  | { tool: "solve"; file: string; text: string; options: Record<string, unknown> }
  | { tool: "onward"; file: string; text: string; after: string; known?: string; options: object }
  | { tool: "export"; file: string; text: string }
  | { tool: "import"; workbook: File; sides: File[] };

export interface Results {
  solve: { found: boolean; replay: string; ticks: number; mechanics: string[] };
  onward: { solution?: string };
  export: Uint8Array<ArrayBuffer>;
  import: { stage: string; guessedStart: boolean; unread: string[] };
}

export interface Progress {
  seconds: number;
  places: number;
}

export type Report = { progress: Progress } | { result: unknown } | { problems: Problem[] };

declare function createTools(options: object): Promise<ToolsModule>;

type Message = { wasm: ArrayBuffer } & (
  | { job: Job; forScout?: undefined }
  | { job?: undefined; forScout: ScoutMessage }
);
type Run = (request: object) => Promise<Record<string, unknown>>;

const report = (what: Report): void => postMessage(what);

// A scout is this same script, in a worker of its own.
function hire(wasm: ArrayBuffer): Scout {
  const worker = new Worker(location.href);
  return {
    ask: (message) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) =>
          "result" in data ? resolve(data.result) : reject(new Refusal(data.problems));
        worker.onerror = (event) => {
          event.preventDefault();
          reject(new Error(event.message));
        };
        worker.postMessage({ forScout: message, wasm: "request" in message ? wasm : undefined });
      }),
    dismiss: () => worker.terminate(),
  };
}

const read = <Content>(file: File, parse: (bytes: Uint8Array) => Content): Promise<Content> =>
  inFile(file.name, async () => parse(new Uint8Array(await file.arrayBuffer())));

async function importWorkbook(run: Run, workbook: File, sides: File[]): Promise<unknown> {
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
  return run(request);
}

let loading: Promise<ToolsModule> | undefined;

async function work({ job, forScout, wasm }: Message): Promise<unknown> {
  loading ??= createTools({
    wasmBinary: wasm,
    // The runtime writes there too, as it runs out of memory.
    printErr: (line: string) => line.startsWith("{") && report({ progress: JSON.parse(line) }),
  });
  const tools = await loading;
  if (forScout) return serveAsScout(tools, forScout);
  const crew = { size: navigator.hardwareConcurrency, hire: () => hire(wasm) };
  const run: Run = async (request) => {
    const answer = await runTools(tools, request, crew);
    const problems = answer.problems as Problem[];
    if (problems.length > 0) throw new Refusal(problems);
    return answer;
  };
  if (job.tool === "import") return importWorkbook(run, job.workbook, job.sides);
  const answer = await run({ ...job, isForPage: true });
  return job.tool === "export" ? writeWorkbook(answer.sheets as ColouredWorksheet[]) : answer;
}

self.onmessage = ({ data }) =>
  work(data).then(
    (result) => report({ result }),
    (error) => report({ problems: problemsOf(error) }),
  );
