// Reads a score into each voice's notes. docs/sound.md describes the notation.

import { dirname, join } from "node:path";
import type { Chord, Note } from "./notation";
import { chordOf, gainOf, hertzOf, keyOf, numberOf, readLines, settingsOf } from "./notation";

export interface Voice {
  instrument: string;
  level: number; // dB, against the other voices
  pan: number;
  wet: number;
  from: number; // the lowest key that it takes from a chord, and the pitch of its hits
  notes: Note[];
}

export interface Score {
  seconds: number;
  hall: number;
  voices: Map<string, Voice>;
}

interface Bar {
  words: string[];
  shift: number; // semitones
}

interface Section {
  gain: number;
  lines: Map<string, Bar[]>; // by voice, and "chords"
}

const TIME = { tempo: "100", beats: "4", steps: "16", hall: "0.8", loose: "1" };
const VOICE = { level: "0", pan: "0", wet: "0.3", from: "C4" };
const ACCENTS: Record<string, number> = { "!": 1.35, "?": 0.5 };

const above = (from: number, semitone: number): number =>
  from + ((((semitone - from) % 12) + 12) % 12);

// Counting up from a fixed key, rather than from the root, leads each part by the shortest way.
function keysOf(word: string, shift: number, from: number, chord: Chord): number[] {
  const closed = chord.intervals.map((it) => above(from, chord.root + it)).sort((a, b) => a - b);
  const bass = above(from, chord.bass);
  if (/^[1-9]$/.test(word)) {
    const index = Number(word) - 1;
    return [(closed[index % closed.length] ?? from) + 12 * Math.floor(index / closed.length)];
  }
  const fifth = above(bass + 1, chord.root + (chord.intervals.includes(7) ? 7 : 6));
  // A major seventh would grind against the root beside it, so that is left to the bass.
  const c = closed.filter((key) => !chord.intervals.includes(11) || (key - chord.root) % 12 !== 0);
  const named: Record<string, number[]> = {
    ".": [],
    x: [from],
    c,
    r: [bass],
    f: [fifth],
    o: [bass + 12],
  };
  return named[word] ?? [keyOf(word) + shift];
}

class Reader {
  time = TIME;
  voices = new Map<string, Voice>();
  phrases = new Map<string, Bar[]>();
  sections = new Map<string, Section>();
  section: Section | undefined;
  bars = 0; // laid out so far
  seed = 412;

  get barSeconds(): number {
    return (numberOf(this.time.beats) * 60) / numberOf(this.time.tempo);
  }

  read(path: string): void {
    readLines(path, (first, words) => {
      const [name = "", ...rest] = words;
      if (first === "use") this.read(join(dirname(path), name));
      else if (first === "time") this.time = settingsOf(words, TIME);
      else if (first === "voice") this.addVoice(name, rest);
      else if (first === "phrase") this.extend(this.phrases, name, rest);
      else if (first === "section") this.addSection(name, rest);
      else if (first === "form") for (const it of words) this.layOut(it);
      else if (this.section && (first === "chords" || this.voices.has(first))) {
        this.extend(this.section.lines, first, words);
      } else throw new Error(`"${first}" is not a voice, or is outside a section`);
    });
  }

  addVoice(name: string, [instrument = "", ...words]: string[]): void {
    const { level, pan, wet, from } = settingsOf(words, VOICE);
    this.voices.set(name, {
      instrument,
      level: numberOf(level),
      pan: numberOf(pan),
      wet: numberOf(wet),
      from: keyOf(from),
      notes: [],
    });
  }

  addSection(name: string, words: string[]): void {
    const gain = gainOf(numberOf(settingsOf(words, { level: "0" }).level));
    this.section = { gain, lines: new Map() };
    this.sections.set(name, this.section);
  }

  extend(lines: Map<string, Bar[]>, name: string, words: string[]): void {
    const texts = words.join(" ").split("|");
    lines.set(name, [...(lines.get(name) ?? []), ...texts.flatMap((it) => this.barsOf(it.trim()))]);
  }

  barsOf(text: string): Bar[] {
    const [, name, shift = 0] = text.match(/^\$([a-z_]+)([+-]\d+)?$/) ?? [];
    if (name) {
      const phrase = this.phrases.get(name);
      if (!phrase) throw new Error(`there is no phrase "${name}"`);
      return phrase.map((bar) => ({ ...bar, shift: bar.shift + Number(shift) }));
    }
    const words = text.split(" ");
    if (!text || numberOf(this.time.steps) % words.length) {
      throw new Error(`"${text}" does not divide a bar of ${this.time.steps} steps`);
    }
    return [{ words, shift: 0 }];
  }

  layOut(name: string): void {
    const section = this.sections.get(name);
    const chords = section?.lines.get("chords");
    if (!section || !chords) throw new Error(`there is no section "${name}" with chords`);
    for (const [part, voice] of this.voices) {
      const line = section.lines.get(part);
      if (line && chords.length % line.length) {
        throw new Error(`${part} has ${line.length} of ${name}'s ${chords.length} bars`);
      }
      if (line) this.perform(voice, line, chords, section.gain);
    }
    this.bars += chords.length;
  }

  // From -1 to 1, and the same on every run.
  waver(): number {
    this.seed = (this.seed * 48271) % 2147483647;
    return (this.seed / 2 ** 30 - 1) * numberOf(this.time.loose);
  }

  perform(voice: Voice, line: Bar[], chords: Bar[], gain: number): void {
    const steps = numberOf(this.time.steps);
    const length = this.barSeconds / steps;
    let held = { word: ".", keys: [] as number[], notes: [] as Note[] };
    for (let at = 0; at < chords.length * steps; at++) {
      const [bar, step] = [Math.floor(at / steps), at % steps];
      const { words, shift } = line[bar % line.length] as Bar;
      const harmony = chords[bar] as Bar;
      const symbol = harmony.words[Math.floor((step * harmony.words.length) / steps)] ?? "";
      const written = words[(step * words.length) / steps] ?? "-";
      const word = written === "-" ? held.word : written;
      const keys = keysOf(
        word.replace(/[!?]$/, ""),
        shift,
        voice.from,
        chordOf(symbol, harmony.shift),
      );
      // A chord or its bass, held over a change of harmony, moves with it.
      if (written !== "-" || (/^[cr]/.test(word) && `${keys}` !== `${held.keys}`)) {
        const stress = (ACCENTS[word.slice(-1)] ?? 1) * (step === 0 ? 1 : 0.88);
        const notes = keys.map((key, place) => ({
          instrument: voice.instrument,
          start: (this.bars * steps + at) * length + 0.005 * (2 + this.waver()),
          length: -0.02, // a breath before the next
          strength: 0.7 * gain * stress * (1 + 0.1 * this.waver()),
          pitch: hertzOf(key),
          glideTo: hertzOf(key),
          pan: voice.pan + (keys.length > 1 ? 0.7 * (place % 2) - 0.35 : 0),
        }));
        held = { word, keys, notes };
        voice.notes.push(...notes);
      }
      for (const note of held.notes) note.length += length;
    }
  }
}

export function readScore(path: string): Score {
  const reader = new Reader();
  reader.read(path);
  for (const [name, { notes }] of reader.voices) {
    if (!notes.length) throw new Error(`${path}: ${name} never plays`);
  }
  const { bars, barSeconds, time, voices } = reader;
  return { seconds: bars * barSeconds, hall: numberOf(time.hall), voices };
}
