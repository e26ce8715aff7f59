// Measures sound at 48 kHz. The renderer sets levels by it, and the browser tests check them.

export const RATE = 48000;

type Biquad = [b0: number, b1: number, b2: number, a1: number, a2: number];

// The K-weighting of ITU-R BS.1770.
const SHELF: Biquad = [1.53512486, -2.69169619, 1.19839281, -1.69065929, 0.73248077];
const HIGH_PASS: Biquad = [1, -2, 1, -1.99004745, 0.99007225];
const HOP = RATE / 40;

function filtered(samples: Float32Array, [b0, b1, b2, a1, a2]: Biquad): Float32Array {
  const out = new Float32Array(samples.length);
  let first = 0;
  let second = 0;
  for (let at = 0; at < samples.length; at++) {
    const x = (samples[at] as number) + 1e-12; // keeps silence out of slow denormal numbers
    const y = b0 * x + first;
    first = b1 * x - a1 * y + second;
    second = b2 * x - a2 * y;
    out[at] = y;
  }
  return out;
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const mean = (values: number[]): number => sum(values) / values.length;
const lufsOf = (power: number): number => 10 * Math.log10(power) - 0.691;

// The weighted power in a window of so many hops, at each hop.
function powers(channels: Float32Array[], window: number): number[] {
  const hops = new Float64Array(Math.ceil((channels[0]?.length ?? 0) / HOP));
  for (const channel of channels) {
    const weighted = filtered(filtered(channel, SHELF), HIGH_PASS);
    for (let at = 0; at < weighted.length; at++) {
      (hops[Math.floor(at / HOP)] as number) += (weighted[at] as number) ** 2;
    }
  }
  return [...hops].map((_, at) => sum([...hops.subarray(at, at + window)]) / (window * HOP));
}

/** Integrated loudness in LUFS, which leaves out the rests. */
export function loudness(channels: Float32Array[]): number {
  const heard = powers(channels, 16).filter((power) => lufsOf(power) > -70);
  const gate = mean(heard) / 10;
  return lufsOf(mean(heard.filter((power) => power > gate)));
}

/** The loudness of the loudest tenth of a second, for sounds too short to integrate. */
export const burstLoudness = (channels: Float32Array[]): number =>
  lufsOf(Math.max(...powers(channels, 4)));

/** The largest sample, in dB below full scale. */
export function peak(channels: Float32Array[]): number {
  let most = 0;
  for (const channel of channels) {
    for (let at = 0; at < channel.length; at++)
      most = Math.max(most, Math.abs(channel[at] as number));
  }
  return 20 * Math.log10(most);
}

/** The kink where a loop goes from `end` to `start`, over the worst in the 2 ms on each side. */
export function seam(samples: Float32Array, start: number, end: number): number {
  const joined = [...samples.subarray(end - 96, end), ...samples.subarray(start, start + 96)];
  const kinks = joined
    .slice(2)
    .map((next, at) => Math.abs(next - 2 * (joined[at + 1] as number) + (joined[at] as number)));
  return Math.max(...kinks.splice(94, 2)) / Math.max(...kinks);
}
