// Joins the engine to its store: C's changes go in, and whatever the store comes to hold, from this
// tab or another, goes back to C and to the screens.

import type { SaveView } from "../generated/engine";
import type { Engine, Page } from "../page/bridge";
import { Preferences } from "./preferences";
import { SLOTS } from "./save-records";
import { type SaveNews, Slots, type SpareSave } from "./slots";
import { openStore } from "./store";

/** What the status line says, and of which slot. */
export type SaveStatus = [
  news: Exclude<SaveNews, "alone"> | "saving" | "failed" | "overtaken" | "unreadable" | "",
  slot?: number,
];

const READERS = {
  settings: "read-settings",
  bindings: "read-bindings",
  records: "read-records",
} as const;

const FIRST_RELEASE_COURSE = /^[^:@]+\/[^@]+$/;

/** Asks the browser not to clear the saves when it is short of space. */
export const askToPersist = async (): Promise<boolean> =>
  (await navigator.storage?.persist?.().catch(() => false)) ?? false;

export class GameData {
  readonly store = openStore("overprint", ["saves", "settings"]);
  readonly preferences = new Preferences(this.store, (...texts) => this.c.reviseText(...texts));
  readonly slots = new Slots(this.store, (...texts) => this.c.joinSaves(...texts), {
    saved: (news, slot) => this.noteSave(news, slot),
    done: (outcome, slot = 0) => {
      this.news = outcome === "copied" || outcome === "imported" ? ["saved"] : [""];
      this.c.command("report-slot", outcome, slot);
      this.changed();
    },
  });

  /** Its share of what C calls. */
  readonly page: Pick<Page, "openSlot" | "closeSlot" | "store" | "keep"> = {
    openSlot: (slot) => {
      this.news = [""];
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
  private news: SaveStatus = [""];
  private awaitsFirstSave = false;

  constructor(changed: () => void) {
    this.changed = changed;
  }

  private get c(): Engine {
    return this.engine as Engine; // nothing is changed before it has started
  }

  get status(): SaveStatus {
    if (this.store.isStuck) return ["failed"];
    return this.slots.isSaving ? ["saving"] : this.news;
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

  private noteSave(news: SaveNews, slot: number): void {
    if (news !== "alone") this.news = [news, slot];
    else if (this.news[0] === "shared") this.news = [""];
    if (news === "saved" || news === "moved") {
      if (this.preferences.get("slot") !== String(slot + 1) && slot === this.slots.played)
        this.preferences.set("slot", String(slot + 1));
      // Only now, since some browsers ask the player.
      if (this.awaitsFirstSave) void askToPersist();
      this.awaitsFirstSave = false;
    }
    this.changed();
  }

  private isNews(key: number | string, text?: string): boolean {
    const isNews = !this.known.has(key) || this.known.get(key) !== text;
    this.known.set(key, text);
    return isNews;
  }

  private migrateTimes(): void {
    const { c, preferences } = this;
    for (const name of preferences.namesIn("records", "best"))
      if (FIRST_RELEASE_COURSE.test(name))
        c.command("migrate-time", name, preferences.get(`ghost:${name}`));
  }

  private follow(): void {
    const { c, slots, preferences } = this;
    if (this.store.isStuck && this.news[0] === "saved") this.news = [""];
    for (const [key, command] of Object.entries(READERS)) {
      if (!this.isNews(key, preferences.get(key))) continue;
      c.command(command, preferences.get(key));
      if (key === "records") this.migrateTimes();
    }
    const { played } = slots;
    for (const slot of SLOTS) {
      const save = slots.saveIn(slot);
      if (!this.isNews(slot, save?.text)) continue;
      if (!c.offerSave(slot, save)) this.news = ["unreadable"];
      if (slot === played) c.command("join-save", save?.text ?? "");
    }
    if (slots.isOvertaken) {
      c.command("title");
      this.news = ["overtaken"];
    }
    c.command("played-slot", played ?? Number(preferences.get("slot")) - 1);
    this.changed();
  }
}
