// What scores and effects share: lines of words, settings, pitches and chords.

import { readFileSync } from "node:fs";

export interface Note {
  instrument: string;
  start: number; // seconds
  length: number;
  strength: number;
  pitch: number; // Hz
  glideTo: number;
  pan: number;
}

export interface Chord {
  root: number; // 0 is C
  bass: number;
  intervals: number[];
}

const LETTERS = "C D EF G A B";
const QUALITIES: Record<string, number[]> = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  "7": [0, 4, 7, 10],
  m6: [0, 3, 7, 9],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  m7b5: [0, 3, 6, 10],
  dim7: [0, 3, 6, 9],
  add9: [0, 2, 4, 7],
  sus: [0, 5, 7],
};

/** Hands over each line's words, and adds the place to whatever that throws. */
export function readLines(path: string, take: (first: string, rest: string[]) => void): void {
  for (const [index, line] of readFileSync(path, "utf8").split("\n").entries()) {
    const [first, ...rest] = line.replace(/;.*/, "").trim().split(/\s+/);
    try {
      if (first) take(first, rest);
    } catch (error) {
      throw new Error(`${path}:${index + 1}: ${(error as Error).message}`);
    }
  }
}

export function numberOf(word: string | undefined): number {
  if (!word || !Number.isFinite(Number(word))) throw new Error(`"${word ?? ""}" is not a number`);
  return Number(word);
}

/** Words such as `pan=0.3`, over their defaults. */
export function settingsOf<Key extends string>(
  words: string[],
  defaults: Record<Key, string>,
): Record<Key, string> {
  const settings = { ...defaults };
  for (const word of words) {
    const [key = "", value] = word.split("=");
    if (!(key in defaults) || !value) throw new Error(`"${word}" is not a setting`);
    settings[key as Key] = value;
  }
  return settings;
}

const semitoneOf = (name: string): number =>
  LETTERS.indexOf(name.charAt(0)) + Number(name[1] === "#") - Number(name[1] === "b");

/** The MIDI number of a note such as `F#4`. */
export function keyOf(word: string): number {
  const [, name, octave] = word.match(/^([A-G][#b]?)(\d)$/) ?? [];
  if (!name) throw new Error(`"${word}" is not a note`);
  return semitoneOf(name) + 12 * (Number(octave) + 1);
}

export const hertzOf = (key: number): number => 440 * 2 ** ((key - 69) / 12);
export const gainOf = (decibels: number): number => 10 ** (decibels / 20);

export function chordOf(word: string, shift: number): Chord {
  const [, root, quality = "", bass] = word.match(/^([A-G][#b]?)(\w*)(?:\/([A-G][#b]?))?$/) ?? [];
  const intervals = QUALITIES[quality];
  if (!root || !intervals) throw new Error(`"${word}" is not a chord`);
  return { root: semitoneOf(root) + shift, bass: semitoneOf(bass ?? root) + shift, intervals };
}
