// Reads the effects' score. docs/sound.md describes the notation.

import type { Manner } from "../../web/sound/format";
import { gainOf, hertzOf, keyOf, type Note, numberOf, readLines, settingsOf } from "./notation";

export interface EffectScore {
  level: number; // of its loudest tenth of a second, in LUFS
  manner: Manner;
  takes: Note[][];
}

const EFFECT = { level: "-24", pick: "any", vary: "1", gap: "0.05", full: "0" };

const pitchOf = (word: string): number =>
  /^\d/.test(word) ? numberOf(word) : hertzOf(keyOf(word));

function noteOf(text: string): Note {
  const [start, length, instrument = "", pitches = "", level = "0"] = text.trim().split(" ");
  const [pitch = "", glideTo = pitch] = pitches.split(">");
  return {
    instrument,
    start: numberOf(start),
    length: numberOf(length),
    strength: 0.7 * gainOf(numberOf(level)),
    pitch: pitchOf(pitch),
    glideTo: pitchOf(glideTo),
    pan: -1, // effects are mono, and are taken from the left channel
  };
}

export function readEffects(path: string): Map<string, EffectScore> {
  const effects = new Map<string, EffectScore>();
  let takes: Note[][] | undefined;
  readLines(path, (first, words) => {
    const notes = (): Note[] => words.join(" ").split("|").map(noteOf);
    if (first === "effect") {
      const { level, pick, vary, gap, full } = settingsOf(words.slice(1), EFFECT);
      if (pick !== "any" && pick !== "value") throw new Error(`pick is "any" or "value"`);
      const manner = {
        byValue: pick === "value",
        vary: numberOf(vary),
        gap: numberOf(gap),
        full: numberOf(full),
      };
      takes = [];
      effects.set(words[0] ?? "", { level: numberOf(level), manner, takes });
    } else if (first === "take" && takes) takes.push(notes());
    else if (first === "and" && takes?.length) takes.at(-1)?.push(...notes());
    else throw new Error(`"${first}" is out of place`);
  });
  return effects;
}
