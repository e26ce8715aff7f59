// The game being played and the other saves, as this tab stores them.

import { removeExpired } from "./bin";
import type { Values } from "./database";
import {
  DELETED,
  emptySlot,
  type JoinSaves,
  nextRevision,
  type SaveRecord,
  SET_ASIDE,
  SLOTS,
  saveAt,
  saving,
  slotOf,
  slotPath,
  type Writer,
} from "./save-records";
import { SlotLock } from "./slot-lock";
import { type Store, uniqueId } from "./store";

/** What came of a save, or of opening a slot. */
export type SaveReport = "saved" | "moved" | "set-aside" | "shared" | "alone";

/** What came of something done on the screen of saves. */
export type SlotOutcome =
  "copied" | "imported" | "deleted" | "restored" | "full" | "in-use" | "changed" | "not-stored";

interface Listener {
  saved(report: SaveReport, slot: number): void;
  done(outcome: SlotOutcome, slot?: number): void;
}

/** Not in a slot: deleted, or set aside. */
export interface SpareSave extends SaveRecord {
  path: string;
}

const slotIn = (written: Values): number | undefined =>
  SLOTS.find((slot) => written.has(slotPath(slot)));

export class Slots {
  private readonly store: Store;
  private readonly join: JoinSaves;
  private readonly listener: Listener;
  private sitting: (Writer & { lock?: SlotLock; wasPlayed?: boolean }) | undefined;

  constructor(store: Store, join: JoinSaves, listener: Listener) {
    this.store = store;
    this.join = join;
    this.listener = listener;
  }

  private readonly read = (path: string): unknown => this.store.values.get(path);

  saveIn(slot: number): SaveRecord | undefined {
    return saveAt(this.read, slotPath(slot));
  }

  isWritten(slot: number): boolean {
    return this.store.isWritten(slotPath(slot));
  }

  get isSaving(): boolean {
    return this.store.isWaiting("saves/");
  }

  /** The slot of the game being played. */
  get played(): number | undefined {
    return this.sitting && slotOf(this.read, this.sitting, this.join);
  }

  /** Another tab has played this game on into another room, and this one has nothing to add. */
  get isOvertaken(): boolean {
    const { sitting } = this;
    if (!sitting?.base || !this.saveIn(sitting.slot)) return false;
    return this.played === undefined && !this.read(SET_ASIDE + sitting.id);
  }

  /** Those set aside, and then the deleted, the latest first. */
  get spares(): SpareSave[] {
    return [SET_ASIDE, DELETED]
      .flatMap((prefix) => this.store.under(prefix).map(([key]) => prefix + key))
      .map((path) => ({ ...(saveAt(this.read, path) as SaveRecord), path }))
      .sort((a, b) => (b.deletedAt ?? Number.MAX_VALUE) - (a.deletedAt ?? Number.MAX_VALUE));
  }

  open(slot: number): void {
    const base = this.saveIn(slot)?.text;
    this.sitting = { id: uniqueId(), slot, base, lock: this.lock(slot, base !== undefined) };
  }

  close(): void {
    this.sitting?.lock?.release();
    this.sitting = undefined;
  }

  private lock(slot: number, tells: boolean): SlotLock {
    const tell = (isShared: boolean): void =>
      this.listener.saved(isShared ? "shared" : "alone", slot);
    return new SlotLock(this.lockName(slot), tells ? tell : () => {});
  }

  private lockName(slot: number): string {
    return `${this.store.name} ${slotPath(slot)}`;
  }

  /** False if it is passed over: a tab that only looks at another's game leaves it alone. */
  save(text: string, wasPlayed: boolean): boolean {
    const { sitting } = this;
    if (!sitting) return false;
    sitting.wasPlayed ||= wasPlayed;
    if (sitting.base && sitting.lock?.mayBeElsewhere && !sitting.wasPlayed) return false;
    this.store.change({
      name: `saves/${sitting.id}`,
      revise: saving(sitting, text, this.join),
      written: (values) => {
        const slot = slotIn(values);
        const hasMoved = slot !== sitting.slot;
        if (hasMoved) {
          sitting.lock?.release();
          sitting.lock = undefined;
        }
        if (slot === undefined) {
          sitting.base = undefined;
          return this.listener.saved("set-aside", sitting.slot);
        }
        if (sitting === this.sitting) sitting.lock ??= this.lock(slot, false);
        Object.assign(sitting, { slot, base: text });
        this.listener.saved(hasMoved ? "moved" : "saved", slot);
      },
    });
    return true;
  }

  add(wanted: number, text: string, outcome: "copied" | "imported"): void {
    const id = uniqueId();
    this.store.change({
      name: `saves/${id}`,
      revise: saving({ id, slot: wanted }, text, this.join),
      written: (values) => {
        const slot = slotIn(values);
        this.listener.done(slot === undefined ? "full" : outcome, slot);
      },
    });
  }

  /** Only the save that is shown, and not while it is being played. */
  async delete(slot: number): Promise<void> {
    const shown = this.saveIn(slot)?.text;
    if (await SlotLock.isHeld(this.lockName(slot))) return this.listener.done("in-use", slot);
    const bin = DELETED + uniqueId();
    const deletedAt = Date.now();
    removeExpired(this.store, DELETED);
    this.store.change({
      name: bin,
      revise(read) {
        const save = saveAt(read, slotPath(slot));
        if (!save || save.text !== shown || read(bin)) return {};
        const emptied = { revision: nextRevision(read, slot), deleted: true };
        return { [slotPath(slot)]: emptied, [bin]: { ...save, writer: undefined, deletedAt } };
      },
      written: () => this.listener.done(this.read(bin) ? "deleted" : "changed", slot),
      refused: () => this.listener.done("not-stored"),
    });
  }

  /** One that is set aside. */
  deleteSpare(path: string): void {
    const bin = DELETED + uniqueId();
    const deletedAt = Date.now();
    this.store.change({
      name: bin,
      revise(read) {
        const save = saveAt(read, path);
        if (!save || read(bin)) return {};
        return { [path]: undefined, [bin]: { ...save, writer: undefined, deletedAt } };
      },
      refused: () => this.listener.done("not-stored"),
    });
  }

  /** Into the first empty slot. */
  restore(path: string): void {
    this.store.change({
      name: path,
      revise(read) {
        const [save, slot] = [saveAt(read, path), emptySlot(read)];
        if (!save || slot === undefined) return {};
        const record = { ...save, revision: nextRevision(read, slot), deletedAt: undefined };
        return { [slotPath(slot)]: record, [path]: undefined };
      },
      written: (values) => {
        const slot = slotIn(values);
        const refusal = this.read(path) ? "full" : "changed";
        this.listener.done(slot === undefined ? refusal : "restored", slot);
      },
      refused: () => this.listener.done("not-stored"),
    });
  }
}
