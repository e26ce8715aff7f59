// Runs csound, opusenc and ffmpeg, on sound that is held as an array of samples for each channel.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { RATE } from "./measure";
import type { Note } from "./notation";

export type Stereo = [Float32Array, Float32Array];

const SCRATCH = "build/audio";

export const silence = (length: number): Stereo => [
  new Float32Array(length),
  new Float32Array(length),
];

function run(program: string, ...words: string[]): void {
  const { error, status, stderr } = spawnSync(program, words, { encoding: "utf8" });
  if (error)
    throw new Error(`${program}: ${error.message}. Install csound, opus-tools and ffmpeg.`);
  // Csound drops a note that it cannot play, and carries on.
  if (status !== 0 || /[1-9]\d* errors in|not found/.test(stderr)) throw new Error(stderr);
}

function scratch(name: string, content: string | Buffer): string {
  mkdirSync(SCRATCH, { recursive: true });
  writeFileSync(`${SCRATCH}/${name}`, content);
  return `${SCRATCH}/${name}`;
}

function wave(channels: Float32Array[]): Buffer {
  const count = channels.length;
  const samples = new Float32Array((channels[0]?.length ?? 0) * count);
  for (const [side, channel] of channels.entries()) {
    for (let at = 0; at < channel.length; at++) samples[at * count + side] = channel[at] as number;
  }
  const header = Buffer.from("RIFF....WAVEfmt ....................data....");
  header.writeUInt32LE(36 + samples.byteLength, 4);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(3, 20); // floating point
  header.writeUInt16LE(count, 22);
  header.writeUInt32LE(RATE, 24);
  header.writeUInt32LE(RATE * count * 4, 28);
  header.writeUInt16LE(count * 4, 32);
  header.writeUInt16LE(32, 34);
  header.writeUInt32LE(samples.byteLength, 40);
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}

function csound(lines: string[], length: number): Stereo {
  const score = scratch("notes.sco", [`f 0 ${length / RATE}`, ...lines, "e\n"].join("\n"));
  const raw = `${SCRATCH}/notes.raw`;
  run("csound", "-d", "-m0", "-f", "-h", "-o", raw, "assets/audio/instruments.orc", score);
  const samples = new Float32Array(new Uint8Array(readFileSync(raw)).buffer);
  const [left, right] = silence(length);
  for (let at = 0; at < Math.min(length, samples.length / 2); at++) {
    left[at] = samples[2 * at] as number;
    right[at] = samples[2 * at + 1] as number;
  }
  return [left, right];
}

export function play(notes: Note[], length: number): Stereo {
  const lineOf = (it: Note): string => {
    const fields = [it.start, it.length, it.strength, it.pitch, it.glideTo, it.pan];
    return `i "${it.instrument}" ${fields.map((field) => field.toFixed(4)).join(" ")}`;
  };
  return csound(notes.map(lineOf), length);
}

export function reverberate(sound: Stereo, size: number): Stereo {
  const { length } = sound[0];
  return csound(
    [`i "hall" 0 ${length / RATE} "${scratch("send.wav", wave(sound))}" ${size}`],
    length,
  );
}

// In WebM, which Safari reads with its own parser; Ogg is left to the system, and only recent ones
// know it. "bitexact" makes the same sound the same bytes.
export function encode(channels: Float32Array[], kilobits: number): Buffer {
  const [ogg, webm] = [`${SCRATCH}/mix.ogg`, `${SCRATCH}/mix.webm`];
  const options = ["--quiet", "--cvbr", "--music", "--bitrate", `${kilobits}`];
  run("opusenc", ...options, scratch("mix.wav", wave(channels)), ogg);
  const unchanged = ["-codec", "copy", "-map_metadata", "-1", "-fflags", "+bitexact"];
  run("ffmpeg", "-v", "error", "-y", "-i", ogg, ...unchanged, webm);
  return readFileSync(webm);
}
