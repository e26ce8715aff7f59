// Carries best times, ghosts and replay files between C and the browser.

import type { Model } from "../model";

/** Another tab may have set a time, so they are read again whenever that could matter. */
export async function readRecords(model: Model): Promise<void> {
  const records = await model.recall("records");
  if (records) model.command("read-records", records);
}

export async function startTrial(model: Model, course: string): Promise<void> {
  const ghost = await model.recall(`ghost:${course}`);
  model.command("trial", course);
  if (ghost) model.command("rival", ghost);
}

export async function watchFile(model: Model, file: File, mostBytes: number): Promise<void> {
  const bytes = await file
    .slice(0, mostBytes)
    .arrayBuffer()
    .catch(() => undefined);
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  model.command("watch-file", JSON.stringify({ name: file.name, size: file.size, text }));
}

export async function watchBest(model: Model, course: string): Promise<void> {
  const file = new File([(await model.recall(`ghost:${course}`)) ?? ""], course);
  await watchFile(model, file, file.size);
}
