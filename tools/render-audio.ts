// Renders the scores in assets/audio/ to Opus in WebM, and prints what it measured.
// usage: render-audio [NAME...], where a name is a track's or "effects"; with none, everything

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { type EffectIndex, LINK_LENGTH, LINK_MARGIN } from "../web/sound/format";
import { readEffects } from "./audio/effects";
import { burstLoudness, loudness, peak, RATE } from "./audio/measure";
import { gainOf } from "./audio/notation";
import { readScore } from "./audio/score";
import { encode, play, reverberate, type Stereo, silence } from "./audio/studio";

const FOLDER = "assets/audio";
const MUSIC_LUFS = -22;
const MUSIC_CEILING = -2; // dB, with room for what the codec adds
const EFFECT_CEILING = -4;
const RING_SECONDS = 8; // for the last notes and their echoes
const TAKE_SECONDS = 5;
const TAKE_GAP = 0.06 * RATE; // so that the codec smears no take into the next

function mixInto(mix: Stereo, sound: Stereo, gain: number): void {
  for (const side of [0, 1] as const) {
    const [to, from] = [mix[side], sound[side]];
    for (let at = 0; at < to.length; at++) (to[at] as number) += (from[at] as number) * gain;
  }
}

// What rings on past the end is laid over the start, as the next time round would hear it.
function looped(samples: Float32Array, length: number): Float32Array {
  const loop = samples.slice(0, length);
  for (let at = length; at < samples.length; at++)
    (loop[at - length] as number) += samples[at] as number;
  return loop;
}

function linksOf(loop: Float32Array[], length: number): Buffer[] {
  const count = Math.round(length / LINK_LENGTH);
  return Array.from({ length: count }, (_, link) => {
    const start = link * LINK_LENGTH - LINK_MARGIN;
    const end = (link + 1 < count ? (link + 1) * LINK_LENGTH : length) + LINK_MARGIN;
    const cut = (channel: Float32Array) =>
      Float32Array.from(
        { length: end - start },
        (_, at) => channel.at((start + at) % length) as number,
      );
    return encode(loop.map(cut), 50);
  });
}

function publish(channels: Float32Array[], file: Buffer, path: string): void {
  writeFileSync(path, file);
  const seconds = ((channels[0]?.length ?? 0) / RATE).toFixed(1);
  console.log(`${path}: ${seconds} s, peak ${peak(channels).toFixed(1)} dB, ${file.length} B`);
}

function renderTrack(name: string): void {
  const { seconds, hall, voices } = readScore(`${FOLDER}/scores/${name}.score`);
  const length = Math.round(seconds * RATE);
  const whole = length + RING_SECONDS * RATE;
  const [mix, send] = [silence(whole), silence(whole)];
  for (const [part, voice] of voices) {
    const sound = play(voice.notes, whole);
    const gain = gainOf(MUSIC_LUFS + voice.level - loudness(sound));
    if (!Number.isFinite(gain)) throw new Error(`${name}: ${part} is silent`);
    mixInto(mix, sound, gain);
    mixInto(send, sound, gain * voice.wet);
  }
  mixInto(mix, reverberate(send, hall), 1);
  const loop = mix.map((channel) => looped(channel, length));
  const gain = gainOf(MUSIC_LUFS - loudness(loop));
  const levelled = loop.map((channel) => channel.map((sample) => sample * gain));
  if (peak(levelled) > MUSIC_CEILING) {
    throw new Error(`${name} peaks at ${peak(levelled).toFixed(1)} dB: lower its percussion`);
  }
  const links = linksOf(levelled, length);
  publish(levelled, Buffer.concat(links), `${FOLDER}/music/${name}.webm`);
  const index = JSON.parse(readFileSync(`${FOLDER}/music.json`, "utf8"));
  index[name] = { length, links: links.map((link) => link.length) };
  writeFileSync(`${FOLDER}/music.json`, JSON.stringify(index));
}

// At its level, cut where it has fallen by 50 dB, and faded to nothing.
function finished(take: Float32Array, level: number): Float32Array {
  const top = peak([take]);
  const gain = gainOf(Math.min(level - burstLoudness([take]), EFFECT_CEILING - top));
  const floor = gainOf(top - 50);
  const length = take.findLastIndex((sample) => Math.abs(sample) > floor);
  return take
    .slice(0, length)
    .map((sample, at) => sample * gain * Math.min(1, (length - at) / 480));
}

function renderEffects(): void {
  const effects = readEffects(`${FOLDER}/effects.score`);
  const slot = TAKE_SECONDS * RATE;
  const sprite = new Float32Array([...effects.values()].flatMap((it) => it.takes).length * slot);
  const inSeconds = (samples: number): number => Number((samples / RATE).toFixed(4));
  const index: EffectIndex = {};
  let end = TAKE_GAP;
  for (const [name, { level, manner, takes }] of effects) {
    const notes = takes.flatMap((take, at) =>
      take.map((note) => ({ ...note, start: note.start + at * TAKE_SECONDS })),
    );
    const [played] = play(notes, takes.length * slot);
    const places = takes.map((_, at) => {
      const take = finished(played.subarray(at * slot, (at + 1) * slot), level);
      const start = end;
      sprite.set(take, start);
      end += take.length + TAKE_GAP;
      return [inSeconds(start), inSeconds(take.length)];
    });
    index[name] = { ...manner, takes: places };
  }
  const mono = [sprite.subarray(0, end)];
  publish(mono, encode(mono, 48), `${FOLDER}/effects.webm`);
  writeFileSync(`${FOLDER}/effects.json`, JSON.stringify(index).replace(/"[\w-]+":\{/g, "\n$&"));
}

const tracks = readdirSync(`${FOLDER}/scores`).map((file) => parse(file).name);
const wanted = process.argv.slice(2);
for (const name of wanted.length ? wanted : [...tracks, "effects"]) {
  if (name === "effects") renderEffects();
  else renderTrack(name);
}
