// What tools/render-audio.ts and the player agree on.

/** Seconds of a loop that its file repeats at each end, where a codec is least faithful. */
export const LOOP_MARGIN = 0.1;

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
