// Carries ghosts and replay files between C and the browser.

import { type CourseView, type ReplayView, SOURCE_MAX_BYTES } from "../generated/engine";
import { download } from "../page/download";
import type { Model } from "../page/model";
import { hundredthsOf, secondsOf } from "../page/time";

export const startTrial = (model: Model, course: string, ghostKey: string): void =>
  model.command("trial", course, model.data.preferences.get(ghostKey));

export async function watchFile(model: Model, file: File): Promise<void> {
  const bytes = await file
    .slice(0, SOURCE_MAX_BYTES)
    .arrayBuffer()
    .catch(() => undefined);
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  model.command("watch-file", file.name, text, file.size);
}

export const watchBest = (model: Model, { name, ghostKey }: CourseView): Promise<void> =>
  watchFile(model, new File([model.data.preferences.get(ghostKey)], name));

export function saveReplay(model: Model, { ticks }: ReplayView): void {
  const name = `${model.view?.room?.id}-${secondsOf(hundredthsOf(ticks))}s.replay.json`;
  download(name, JSON.stringify(window.overprint.replay()));
}
