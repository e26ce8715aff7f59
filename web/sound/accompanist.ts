// Keeps the sound in step with the page: music and volumes, voices, and the menus' own noises.

import type { DialogView, View } from "../generated/engine";
import { advise } from "../screens/advice";
import type { Sound } from "./sound";

const BUSES = ["music", "effects", "voices"] as const;
const VOICES = ["proofreader", "editor"];
const BLIP_MS = 70;

export class Accompanist {
  private readonly sound: Sound;
  private last: View | undefined;
  private speaking: ReturnType<typeof setInterval> | undefined;

  constructor(sound: Sound) {
    this.sound = sound;
    sound.onSilence = (reason) => advise(reason && `advice.sound-${reason}`);
    const onControl = (name: string) => (event: Event) => {
      if ((event.target as Element).closest?.("button, [role=slider]")) this.play(name);
    };
    addEventListener("focusin", onControl("menu-move"));
    addEventListener("click", onControl("menu-choose"), true);
  }

  follow(view: View): void {
    const { sound, last } = this;
    this.last = view;
    for (const bus of BUSES) {
      const level = view.settings[bus]?.value ?? 0;
      if (level !== last?.settings[bus]?.value) sound.setVolume(bus, level / 100);
    }
    sound.music(view.music);
    sound.muffle(Boolean(view.room) && view.screen !== "play" && view.screen !== "end");
    if ((view.map || view.journal) && view.screen !== last?.screen) this.play("map");
    const isNew = (name: string): boolean =>
      last?.play?.notices.every((it) => it.name !== name) ?? false;
    if (view.play?.notices.some(({ kind, name }) => kind === "achievement" && isNew(name)))
      this.play("achievement");
    this.speak(view.play?.dialog);
  }

  private speak(dialog?: DialogView): void {
    clearInterval(this.speaking);
    if (!dialog || dialog.typed) return;
    const voice = `voice-${VOICES.includes(dialog.said.speaker) ? dialog.said.speaker : "other"}`;
    this.speaking = setInterval(() => this.play(voice), BLIP_MS);
  }

  private play(name: string): void {
    this.sound.effect(name, 0, 0, 1);
  }
}
