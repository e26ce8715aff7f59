// The sound player and the tools that measure it, as a script that sets `parts` in a page.

import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";

const PARTS = ["web/sound/sound", "web/sound/track", "web/sound/format", "tools/audio/measure"];

export const EFFECTS = JSON.parse(readFileSync("assets/audio/effects.json", "utf8"));
export const MUSIC = JSON.parse(readFileSync("assets/audio/music.json", "utf8"));
export const [{ text: SCRIPT }] = buildSync({
  stdin: { contents: PARTS.map((path) => `export * from "./${path}";`).join(""), resolveDir: "." },
  bundle: true,
  globalName: "parts",
  write: false,
}).outputFiles;

/** Runs in the game's page, after SCRIPT. `lost` is the fewest and the most samples a link lacks. */
export async function measureTrack([name, index]) {
  const decoder = new OfflineAudioContext(1, 1, parts.RATE);
  const lengths = [];
  async function decode(bytes) {
    const link = await decoder.decodeAudioData(bytes);
    lengths.push(link.length - 2 * parts.LINK_MARGIN);
    return link;
  }
  const track = await parts.decodeTrack(decoder, await boot.file(`${name}.webm`), index, decode);
  const channels = [0, 1].map((side) => track.getChannelData(side));
  const joins = index.links.map((_, link) => link * parts.LINK_LENGTH);
  const seams = joins.flatMap((at) => channels.map((it) => parts.seam(it, at, at || it.length)));
  const lost = joins.map((at, link) => (joins[link + 1] ?? index.length) - at - lengths[link]);
  return {
    loudness: parts.loudness(channels),
    peak: parts.peak(channels),
    seam: Math.max(...seams),
    lost: [Math.min(...lost), Math.max(...lost)],
  };
}

/** Likewise. Gives the takes that are faint, late, clipped or cut short. */
export async function faultyTakes(effects) {
  const decoder = new OfflineAudioContext(1, 1, parts.RATE);
  const bytes = await (await boot.file("effects.webm")).arrayBuffer();
  const sprite = (await decoder.decodeAudioData(bytes)).getChannelData(0);
  const part = (from, seconds) => [
    sprite.subarray(from * parts.RATE, (from + seconds) * parts.RATE),
  ];
  const isSound = (it) => it.loudness > -36 && it.peak < -2 && it.onset > -45 && it.end < -50;
  return Object.entries(effects)
    .flatMap(([name, effect]) =>
      effect.takes.map(([start, length]) => ({
        name,
        loudness: parts.burstLoudness(part(start, length)),
        peak: parts.peak(part(start, length)),
        onset: parts.peak(part(start, 0.03)),
        end: parts.peak(part(start + length - 0.001, 0.002)),
      })),
    )
    .filter((it) => !isSound(it));
}
