// Plays effects out of one sprite, and keeps a busy room from becoming a din.

import index from "../../assets/audio/effects.json";
import type { Effect, Files } from "./format";
import type { Mixer } from "./mixer";
import { Retry } from "./retry";

const EFFECTS = new Map<string, Effect>(Object.entries(index));
const MOST_AT_ONCE = 16;
const MOST_ALIKE = 3;

/** A level and a pan on the way to a bus. Making nodes is most of a sound's cost, so it is reused. */
interface Channel {
  level: GainNode;
  panner: StereoPannerNode;
}

interface Sounding {
  name: string;
  start: number;
  end: number;
  strength: number;
  source: AudioBufferSourceNode;
  level: GainNode;
}

export class Effects {
  private sprite: AudioBuffer | undefined;
  private sounding: Sounding[] = [];
  private readonly idle: Record<"voices" | "effects", Channel[]> = { voices: [], effects: [] };
  private readonly last = new Map<string, Pick<Sounding, "start" | "strength">>();
  private readonly retry = new Retry(() => void this.load());

  constructor(
    private readonly context: AudioContext,
    private readonly buses: Mixer["buses"],
    private readonly files: Files,
  ) {
    void this.load();
  }

  play(name: string, value: number, pan: number, nearness: number): void {
    const { context, sprite: buffer } = this;
    const effect = EFFECTS.get(name);
    if (!effect || !buffer) return;
    const force = effect.full ? 0.15 + 0.85 * Math.min(Math.abs(value) / effect.full, 1) : 1;
    const strength = force * nearness;
    if (!strength || !this.makeRoom(name, effect, strength)) return;

    const { takes } = effect;
    const pick = effect.byValue ? Math.abs(value) : Math.random() * takes.length;
    const [offset = 0, length = 0] = takes[Math.floor(pick) % takes.length] ?? [];
    const playbackRate = 2 ** ((effect.vary * (2 * Math.random() - 1)) / 12);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    const bus = name.startsWith("voice-") ? "voices" : "effects";
    const channel = this.idle[bus].pop() ?? this.newChannel(this.buses[bus]);
    const { level, panner } = channel;
    level.gain.value = strength;
    panner.pan.value = pan;
    source.connect(level);
    source.onended = () => this.idle[bus].push(channel);
    source.start(0, offset, length);
    const start = context.currentTime;
    this.sounding.push({
      name,
      start,
      end: start + length / playbackRate,
      strength,
      source,
      level,
    });
    this.last.set(name, { start, strength });
  }

  private newChannel(bus: AudioNode): Channel {
    const channel = {
      level: new GainNode(this.context),
      panner: new StereoPannerNode(this.context),
    };
    channel.level.connect(channel.panner).connect(bus);
    return channel;
  }

  // A quick repeat is dropped, unless it is far stronger: a distant cube must not mute a near one.
  // Otherwise the oldest of its kind gives way, or else the one with the least left to be heard.
  private makeRoom(name: string, effect: Effect, strength: number): boolean {
    const now = this.context.currentTime;
    const last = this.last.get(name);
    if (last && now - last.start < effect.gap && strength < 2 * last.strength) return false;
    this.sounding = this.sounding.filter((it) => it.end > now);
    const alike = this.sounding.filter((it) => it.name === name);
    if (alike.length >= MOST_ALIKE) this.cut(alike[0] as Sounding);
    else if (this.sounding.length >= MOST_AT_ONCE) {
      const left = (it: Sounding): number => it.strength * (it.end - now);
      this.cut(this.sounding.reduce((a, b) => (left(b) < left(a) ? b : a)));
    }
    return true;
  }

  private cut(sound: Sounding): void {
    const now = this.context.currentTime;
    sound.level.gain.setTargetAtTime(0, now, 0.005);
    sound.source.stop(now + 0.03);
    this.sounding.splice(this.sounding.indexOf(sound), 1);
  }

  private async load(): Promise<void> {
    try {
      const bytes = await (await this.files.fetch("effects.webm")).arrayBuffer();
      this.sprite = await this.files.decode(bytes);
    } catch {
      this.retry.later();
    }
  }
}
