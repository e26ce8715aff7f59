// The game's sound, and keeping it going through autoplay rules, hidden tabs and interruptions.
// Nothing here throws: without sound, the game plays on.

import { PAD_PRESS } from "../input/gamepads";
import { Effects } from "./effects";
import { type Bus, type Mix, Mixer } from "./mixer";
import { Music } from "./music";
import { Retry } from "./retry";

// Browsers differ on which of these lets sound start.
const GESTURES = ["keydown", "pointerdown", "pointerup", "touchend", "click"];
const WAKING_MS = 1500; // by when sound that is allowed has started

/** Why nothing is heard: the browser wants a gesture first, or cannot play the files at all. */
export type Silence = "asleep" | "unplayable";

interface AudioSessionApi {
  audioSession?: { type: string };
}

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
  private hadGesture = false;
  private silence: Silence | undefined;

  /** Hears of each reason once, and of none when sound has woken. */
  onSilence: (reason?: Silence) => void = ignore;

  constructor(private readonly load: (file: string) => Promise<Blob>) {}

  /** Begins loading. Call it once the game is playable, so that sound never holds that up. */
  start(): void {
    if (this.started) return;
    this.started = true;
    const wake = (): void => this.wake();
    const onGesture = ({ isTrusted }: Event): void => {
      this.hadGesture ||= isTrusted; // in a menu, a gamepad's buttons come as made-up keys
      wake();
    };
    for (const type of GESTURES)
      addEventListener(type, onGesture, { capture: true, passive: true });
    addEventListener(PAD_PRESS, () => this.wakeByPad());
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
    this.claimSession();
    this.output?.mixer.set(this.mix);
  }

  muffle(on: boolean): void {
    if (on === this.mix.muffled) return;
    this.mix.muffled = on;
    this.output?.mixer.set(this.mix);
  }

  private isWanted(): boolean {
    return Object.values(this.mix.volumes).some((level) => level > 0);
  }

  // An iPhone's silent switch mutes all but "playback". That also stops the phone's own music, so a
  // game whose volumes are all off does not ask for it.
  private claimSession(): void {
    const { audioSession } = navigator as AudioSessionApi;
    if (audioSession) audioSession.type = this.isWanted() ? "playback" : "ambient";
  }

  private report(reason?: Silence): void {
    if (reason === this.silence || this.silence === "unplayable") return;
    if (reason && !this.isWanted()) return;
    this.silence = reason;
    this.onSilence(reason);
  }

  // Not every browser counts a gamepad's button as a gesture.
  private wakeByPad(): void {
    this.wake();
    const isAsleep = (): boolean =>
      this.output?.context.state === "suspended" && !this.hadGesture && !document.hidden;
    if (isAsleep()) setTimeout(() => isAsleep() && this.report("asleep"), WAKING_MS);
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
      this.claimSession();
      const context = new AudioContext({ sampleRate: 48_000 }); // the files' own, so loops are exact
      const mixer = new Mixer(context, this.mix);
      const decode = (bytes: ArrayBuffer): Promise<AudioBuffer> =>
        context.decodeAudioData(bytes).catch((cause) => {
          this.report("unplayable");
          throw cause;
        });
      const files = { fetch: this.load, decode };
      const music = new Music(mixer.buses.music, files);
      const effects = new Effects(context, mixer.buses, files);
      context.addEventListener("statechange", () => this.notice(context));
      music.play(this.track);
      return { context, mixer, music, effects };
    } catch {
      this.report("unplayable");
      this.retry.later();
      return undefined;
    }
  }

  // After an interruption it waits a little, rather than fight whatever took the device.
  private notice(context: AudioContext): void {
    if (context.state !== "running") return void this.retry.later();
    this.retry.reset();
    this.report();
    if (document.hidden) this.wake();
  }
}
