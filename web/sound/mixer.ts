// The buses that everything plays through, on its way to the speakers.

export type Bus = "music" | "effects" | "voices";

export interface Mix {
  volumes: Record<Bus, number>; // from 0 to 1, as a slider has them
  muffled: boolean;
}

const HEADROOM = 4; // how far past full scale the limiter's curve reaches
const KNEE = 0.7;
const CEILING = 0.97;

// Straight up to the knee, then bending towards the ceiling. Unlike a compressor, it cannot
// overshoot and adds no delay.
function limiterCurve(): Float32Array<ArrayBuffer> {
  return Float32Array.from({ length: 1025 }, (_, index) => {
    const level = (index / 512 - 1) * HEADROOM;
    const excess = Math.max(Math.abs(level) - KNEE, 0);
    const bent = (CEILING - KNEE) * Math.tanh(excess / (CEILING - KNEE));
    return level - Math.sign(level) * (excess - bent);
  });
}

export class Mixer {
  readonly buses: Record<Bus, GainNode>;
  private readonly filter: BiquadFilterNode;

  constructor(
    private readonly context: AudioContext,
    mix: Mix,
  ) {
    const master = new GainNode(context, { gain: 1 / HEADROOM });
    const limiter = new WaveShaperNode(context, { curve: limiterCurve() });
    master.connect(limiter).connect(context.destination);
    const bus = (name: Bus) => new GainNode(context, { gain: gainOf(mix, name) });
    this.buses = { music: bus("music"), effects: bus("effects"), voices: bus("voices") };
    this.filter = new BiquadFilterNode(context, { frequency: cutOff(mix), Q: -3 });
    this.buses.music.connect(this.filter).connect(master);
    this.buses.effects.connect(master);
    this.buses.voices.connect(master);
  }

  set(mix: Mix): void {
    const now = this.context.currentTime;
    for (const [name, { gain }] of Object.entries(this.buses)) {
      const level = gainOf(mix, name as Bus);
      // Chromium holds a glide while its bus is idle, and would start the next sound at the old level.
      gain
        .cancelScheduledValues(now)
        .setTargetAtTime(level, now, 0.02)
        .setValueAtTime(level, now + 0.1);
    }
    this.filter.frequency.setTargetAtTime(cutOff(mix), now, 0.05);
  }
}

// Only the music is muffled, so that the pause menu's own sounds stay clear.
const cutOff = (mix: Mix): number => (mix.muffled ? 600 : 20_000);

// Squared, so that a slider sounds even along its length.
const gainOf = (mix: Mix, bus: Bus): number =>
  mix.volumes[bus] ** 2 * (mix.muffled && bus === "music" ? 0.6 : 1);
