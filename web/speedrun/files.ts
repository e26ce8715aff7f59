// Carries best times, ghosts and replay files between C and the browser.

import type { Model } from "../page/model";

const ghostOf = (model: Model, course: string): string =>
  model.data.preferences.get(`ghost:${course}`);

export function startTrial(model: Model, course: string): void {
  model.command("trial", course);
  model.command("rival", ghostOf(model, course));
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
  const file = new File([ghostOf(model, course)], course);
  await watchFile(model, file, file.size);
}
