// The shapes that src/game/saves.c writes.

export interface SlotView {
  state: "empty" | "sound" | "recovered" | "damaged" | "newer";
  continues: boolean; // it is the one that Continue opens
  text: string;
  progress?: { room: string; zone: string; seconds: number; percent: number; abilities: string[] };
}

export interface SavesView {
  slots: SlotView[];
  note?: {
    outcome: "full" | "copied" | "deleted" | "imported" | "refused";
    slot: number;
    problem: string;
  };
}
