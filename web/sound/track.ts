// Decodes a track, link by link, into one buffer that loops without a click. The browser copies what
// it has decoded on the main thread, and a whole track at once would hold up the game.

import { nextTask } from "../page/next-task";
import { type Files, LINK_LENGTH, LINK_MARGIN, type Track } from "./format";

const BLEND = 960; // samples

// The codec's errors differ on the two sides of a join, which would leave a step between them. So
// what followed one link's end is blended into the next one's start.
function blendIn(track: AudioBuffer, channel: number, at: number, overrun: Float32Array): void {
  const own = new Float32Array(BLEND);
  track.copyFromChannel(own, channel, at);
  const blend = own.map((it, i) => it + ((overrun[i] as number) - it) * (1 - i / BLEND));
  track.copyToChannel(blend, channel, at);
}

export async function decodeTrack(
  context: BaseAudioContext,
  file: Blob,
  { length, links }: Track,
  decode: Files["decode"],
): Promise<AudioBuffer> {
  const track = context.createBuffer(2, length, context.sampleRate);
  const joins: (() => void)[] = [];
  let read = 0;
  for (const [index, size] of links.entries()) {
    const start = index * LINK_LENGTH;
    const next = index + 1 < links.length ? start + LINK_LENGTH : length;
    const link = await decode(await file.slice(read, read + size).arrayBuffer());
    await nextTask();
    const end = LINK_MARGIN + next - start;
    for (const channel of [0, 1]) {
      const samples = link.getChannelData(channel);
      const overrun = samples.slice(end, end + BLEND);
      track.copyToChannel(samples.subarray(LINK_MARGIN, end), channel, start);
      joins.push(() => blendIn(track, channel, next % length, overrun));
    }
    read += size;
  }
  for (const join of joins) join();
  return track;
}
