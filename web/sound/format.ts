// What tools/render-audio.ts and the player agree on.

/** A track's file is a chain of WebM files, its links, each with this many samples of the loop. */
export const LINK_LENGTH = 192_000;

/** Samples of its neighbours that a link repeats at each end, where a codec is least faithful. */
export const LINK_MARGIN = 2880;

/** A download that fails is only tried again, but a file that will not decode is reported too. */
export interface Files {
  fetch(name: string): Promise<Blob>;
  decode(bytes: ArrayBuffer): Promise<AudioBuffer>;
}

export interface Track {
  length: number; // of the loop, in samples
  links: number[]; // each one's size in bytes
}

export interface Manner {
  byValue: boolean; // the value picks the take; otherwise chance does
  vary: number; // semitones, either way
  gap: number; // the least seconds between two
  full: number; // the value at which it is at full strength, or 0 if it always is
}

export interface Effect extends Manner {
  takes: number[][]; // each one's start and length in the sprite, in seconds
}

export type EffectIndex = Record<string, Effect>;
