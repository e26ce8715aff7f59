// The game's sound, and keeping it going through autoplay rules, hidden tabs and interruptions.
// Nothing here throws: without sound, the game plays on.

import { Effects } from "./effects";
import { type Bus, type Mix, Mixer } from "./mixer";
import { Music } from "./music";
import { Retry } from "./retry";

// Browsers differ on which of these lets sound start.
const GESTURES = ["keydown", "pointerdown", "pointerup", "touchend", "click"];

interface Output {
  context: AudioContext;
  mixer: Mixer;
  music: Music;
  effects: Effects;
}

const within = (low: number, value: number, high: number): number =>
  Math.min(Math.max(value || 0, low), high);
const ignore = (): void => {};

export class Sound {
  private readonly mix: Mix = { volumes: { music: 1, effects: 1, voices: 1 }, muffled: false };
  private readonly retry = new Retry(() => this.wake());
  private output: Output | undefined;
  private track: string | undefined;
  private started = false;

  constructor(private readonly load: (file: string) => Promise<Blob>) {}

  /** Begins loading. Call it once the game is playable, so that sound never holds that up. */
  start(): void {
    if (this.started) return;
    this.started = true;
    const wake = (): void => this.wake();
    for (const type of GESTURES) addEventListener(type, wake, { capture: true, passive: true });
    addEventListener("gamepadconnected", wake);
    addEventListener("focus", wake);
    document.addEventListener("visibilitychange", wake);
    setTimeout(wake); // opening the device is slow, so it stays out of the caller's frame
  }

  /** Cross-fades to a track, or to silence. */
  music(name: string | undefined): void {
    this.track = name;
    this.output?.music.play(name);
  }

  /** `pan` is from -1 to 1, and `nearness` from 0 to 1. What cannot be heard now is dropped. */
  effect(name: string, value: number, pan: number, nearness: number): void {
    if (this.output?.context.state !== "running" || document.hidden) return;
    this.output.effects.play(name, value || 0, within(-1, pan, 1), within(0, nearness, 1));
  }

  /** `level` is from 0 to 1. */
  setVolume(bus: Bus, level: number): void {
    this.mix.volumes[bus] = within(0, level, 1);
    this.output?.mixer.set(this.mix);
  }

  muffle(on: boolean): void {
    if (on === this.mix.muffled) return;
    this.mix.muffled = on;
    this.output?.mixer.set(this.mix);
  }

  // Brings the device into line with the tab. It is cheap when there is nothing to do.
  private wake(): void {
    if (this.output?.context.state === "closed") {
      this.output.music.play(undefined);
      this.output = undefined;
    }
    this.output ??= this.open();
    const context = this.output?.context;
    if (document.hidden) context?.suspend().catch(ignore);
    else context?.resume().catch(ignore); // even if running, since a suspend may be on its way
  }

  private open(): Output | undefined {
    try {
      const context = new AudioContext({ sampleRate: 48_000 }); // the files' own, so loops are exact
      const mixer = new Mixer(context, this.mix);
      const music = new Music(mixer.buses.music, this.load);
      const effects = new Effects(context, mixer.buses, this.load);
      context.addEventListener("statechange", () => this.notice(context));
      music.play(this.track);
      return { context, mixer, music, effects };
    } catch {
      this.retry.later();
      return undefined;
    }
  }

  // After an interruption it waits a little, rather than fight whatever took the device.
  private notice(context: AudioContext): void {
    if (context.state === "running") this.retry.reset();
    else this.retry.later();
    if (context.state === "running" && document.hidden) this.wake();
  }
}
