// Joins the engine to its store: C's changes go in, and whatever the store comes to hold, from this
// tab or another, goes back to C and to the screens.

import { GHOST_KEY, type SaveView } from "../generated/engine";
import type { Engine, Page } from "../page/bridge";
import { Preferences } from "./preferences";
import { SLOTS } from "./save-records";
import { type SaveReport, Slots, type SpareSave } from "./slots";
import { openStore } from "./store";

/** What the status line says, and of which slot. */
export type SaveStatus = [
  report: Exclude<SaveReport, "alone"> | "saving" | "failed" | "overtaken" | "unreadable" | "",
  slot?: number,
];

const READERS = {
  settings: "read-settings",
  bindings: "read-bindings",
  records: "read-records",
} as const;

/** Asks the browser not to clear the saves when it is short of space. */
export const askToPersist = async (): Promise<boolean> =>
  (await navigator.storage?.persist?.().catch(() => false)) ?? false;

export class GameData {
  readonly store = openStore("overprint", ["saves", "settings"]);
  readonly preferences = new Preferences(this.store, (...texts) => this.c.reviseText(...texts));
  readonly slots = new Slots(this.store, (...texts) => this.c.joinSaves(...texts), {
    saved: (report, slot) => this.noteSave(report, slot),
    done: (outcome, slot = 0) => {
      this.report = outcome === "copied" || outcome === "imported" ? ["saved"] : [""];
      this.c.command("report-slot", outcome, slot);
      this.changed();
    },
  });

  /** Its share of what C calls. */
  readonly page: Pick<Page, "openSlot" | "closeSlot" | "store" | "keep"> = {
    openSlot: (slot) => {
      this.report = [""];
      this.slots.open(slot);
      this.awaitsFirstSave = !this.slots.saveIn(slot);
      if (!this.awaitsFirstSave) this.preferences.set("slot", String(slot + 1));
    },
    closeSlot: () => this.slots.close(),
    store: (slot, text, why) => {
      this.known.set(slot, text);
      if (why === "copied" || why === "imported") this.slots.add(slot, text, why);
      else if (!this.slots.save(text, why === "played")) queueMicrotask(() => this.follow());
    },
    keep: (key, change) => {
      this.known.delete(key);
      this.preferences.revise(key, change);
    },
  };

  private readonly changed: () => void;
  /** What C has of each slot, and of each text. */
  private readonly known = new Map<number | string, string | undefined>();
  private engine: Engine | undefined;
  private report: SaveStatus = [""];
  private awaitsFirstSave = false;

  constructor(changed: () => void) {
    this.changed = changed;
  }

  private get c(): Engine {
    return this.engine as Engine; // nothing is changed before it has started
  }

  get status(): SaveStatus {
    if (this.store.isStuck) return ["failed"];
    return this.slots.isSaving ? ["saving"] : this.report;
  }

  /** Only for the screen of saves, when C has the totals. */
  describeSpares(): (SpareSave & SaveView)[] {
    return this.slots.spares.map((spare) => ({ ...spare, ...this.c.describeSave(spare) }));
  }

  start(engine: Engine): void {
    this.engine = engine;
    this.store.watch(() => this.follow());
    this.follow();
  }

  private noteSave(report: SaveReport, slot: number): void {
    if (report !== "alone") this.report = [report, slot];
    else if (this.report[0] === "shared") this.report = [""];
    if (report === "saved" || report === "moved") {
      if (this.preferences.get("slot") !== String(slot + 1) && slot === this.slots.played)
        this.preferences.set("slot", String(slot + 1));
      // Only now, since some browsers ask the player.
      if (this.awaitsFirstSave) void askToPersist();
      this.awaitsFirstSave = false;
    }
    this.changed();
  }

  private hasChanged(key: number | string, text?: string): boolean {
    const hasChanged = !this.known.has(key) || this.known.get(key) !== text;
    this.known.set(key, text);
    return hasChanged;
  }

  private migrateTimes(): void {
    const { c, preferences } = this;
    for (const name of preferences.namesIn("records", "best"))
      c.command("migrate-time", name, preferences.get(GHOST_KEY + name));
  }

  private follow(): void {
    const { c, slots, preferences } = this;
    if (this.store.isStuck && this.report[0] === "saved") this.report = [""];
    for (const [key, command] of Object.entries(READERS)) {
      if (!this.hasChanged(key, preferences.get(key))) continue;
      c.command(command, preferences.get(key));
      if (key === "records") this.migrateTimes();
    }
    const { played } = slots;
    for (const slot of SLOTS) {
      const save = slots.saveIn(slot);
      if (!this.hasChanged(slot, save?.text)) continue;
      if (!c.offerSave(slot, save)) this.report = ["unreadable"];
      if (slot === played) c.command("join-save", save?.text ?? "");
    }
    if (slots.isOvertaken) {
      c.command("title");
      this.report = ["overtaken"];
    }
    c.command("played-slot", played ?? Number(preferences.get("slot")) - 1);
    this.changed();
  }
}
