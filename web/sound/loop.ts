// Makes a decoded track loop without a click.

import { LOOP_MARGIN } from "./format";

const BLEND_SECONDS = 0.02;

/**
 * The codec's errors differ at the loop's two ends, which would leave a step between them. So what
 * follows the end is blended into the start.
 */
export function closeLoop(track: AudioBuffer): void {
  const start = Math.round(LOOP_MARGIN * track.sampleRate);
  const end = track.length - start;
  const length = Math.round(BLEND_SECONDS * track.sampleRate);
  for (let channel = 0; channel < track.numberOfChannels; channel++) {
    const [first, after] = [new Float32Array(length), new Float32Array(length)];
    track.copyFromChannel(first, channel, start);
    track.copyFromChannel(after, channel, end);
    const blend = first.map((own, at) => own + ((after[at] as number) - own) * (1 - at / length));
    track.copyToChannel(blend, channel, start);
  }
}
