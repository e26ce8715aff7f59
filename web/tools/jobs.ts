// Starts a worker for one job.

import { Refusal } from "../problems/refusal";
import type { Job, Progress, Report, Results } from "./worker";

interface JobOptions {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

export async function runJob<Given extends Job>(
  job: Given,
  { signal, onProgress }: JobOptions = {},
): Promise<Results[Given["tool"]]> {
  const wasm = await (await window.boot.file("tools.wasm")).arrayBuffer();
  signal?.throwIfAborted();
  const url = window.boot.url("tools.js") as string;
  const worker = new Worker(url);
  return new Promise<Results[Given["tool"]]>((resolve, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message ?? url));
    };
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if ("progress" in data) onProgress?.(data.progress);
      else if ("problems" in data) reject(new Refusal(data.problems));
      else resolve(data.result as Results[Given["tool"]]);
    };
    worker.postMessage({ job, wasm }, [wasm]);
  }).finally(() => worker.terminate());
}
