// The shapes that src/game/saves.c writes.

import type { Problem } from "../problems/problem";
import type { SlotOutcome } from "../store/slots";

export interface SaveView {
  state: "empty" | "sound" | "recovered" | "damaged" | "newer";
  text: string;
  progress?: { room: string; zone: string; seconds: number; percent: number; abilities: string[] };
}

export interface SlotView extends SaveView {
  continues: boolean; // it is the one that Continue opens
}

export interface SavesView {
  slots: SlotView[];
  note?: {
    outcome: SlotOutcome | "refused";
    slot: number;
    problems: Problem[];
  };
}
