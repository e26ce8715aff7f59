// The saves and the settings, in IndexedDB: one transaction a write, and nothing left to unload.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export type SaveStatus = "saving" | "saved" | "failed" | "stale" | "changed" | "unreadable";

export interface StoredSave {
  revision: number;
  text?: string;
  previous?: string; // the last good save before it
  deleted?: true; // the record stays, so that its revision never comes round again
}

interface Schema extends DBSchema {
  saves: { key: string; value: StoredSave };
  settings: { key: string; value: string };
}

interface Slot {
  key: string;
  revision: number; // of the save that this tab last read or wrote
  unreadable: boolean;
}

const PATIENCE_MS = 1500;
const WRITE_PATIENCE_MS = 4000;

function unlessHanging<Result>(work: Promise<Result>): Promise<Result> {
  const timeout = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
  return Promise.race([work, timeout]);
}

// A record that has lost its revision is still something, which a tab must see before replacing.
const revisionOf = (stored?: StoredSave): number =>
  stored === undefined ? 0 : Number(stored?.revision) || -1;

function replacement(slot: Slot, stored: StoredSave | undefined, text?: string): StoredSave {
  const revision = Math.max(slot.revision, 0) + 1;
  if (text === undefined) return { revision, deleted: true };
  return { revision, text, previous: slot.unreadable ? stored?.previous : stored?.text };
}

/** Asks the browser not to clear the saves when it is short of space. */
export const askToPersist = async (): Promise<boolean> =>
  (await navigator.storage?.persist?.().catch(() => false)) ?? false;

export class Storage {
  private readonly slots: Slot[] = ["1", "2", "3"].map((key) => ({
    key,
    revision: 0,
    unreadable: false,
  }));
  private readonly report: (status?: SaveStatus) => void;
  private readonly unwritten = new Map<Slot, { text?: string }>();
  private connection: Promise<IDBPDatabase<Schema>> | undefined;
  private writing: Promise<void> | undefined;

  constructor(report: (status?: SaveStatus) => void) {
    this.report = report;
  }

  // Opened again after a refusal, and after the browser has closed it.
  private async database(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => {
      this.connection = undefined;
    };
    // Sites on one github.io origin share its storage, so the name includes the path.
    this.connection ??= openDB<Schema>(`overprint:${new URL(".", location.href).pathname}`, 1, {
      upgrade(database) {
        database.createObjectStore("saves");
        database.createObjectStore("settings");
      },
      blocking(_current, _wanted, event) {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    this.connection.catch(forget);
    return this.connection;
  }

  /**
   * Hands each slot that another tab or visit has changed to `offer`, which says whether it could
   * read it, or nothing if it is not the moment to take one.
   */
  async load(offer: (slot: number, stored: StoredSave) => Promise<boolean | undefined>) {
    let records: (StoredSave | undefined)[];
    try {
      const reading = Promise.all([this.database(), this.writing]).then(([database]) =>
        Promise.all(this.slots.map(({ key }) => database.get("saves", key))),
      );
      records = await unlessHanging(reading);
    } catch {
      return this.report("failed");
    }
    let status: SaveStatus | "unchanged" | undefined = "unchanged";
    for (const [index, slot] of this.slots.entries()) {
      const stored = records[index];
      if (stored === undefined || revisionOf(stored) === slot.revision) continue;
      const readable = await offer(index, { ...stored });
      if (readable === undefined) return;
      Object.assign(slot, { revision: revisionOf(stored), unreadable: !readable });
      this.unwritten.delete(slot);
      if (status !== "unreadable") status = readable ? undefined : "unreadable";
    }
    if (status !== "unchanged") this.report(status);
  }

  /** Deletes, without `text`. Saves come faster than they are written; only the newest matters. */
  save(slot: number, text?: string): void {
    this.unwritten.set(this.slots[slot] as Slot, { text });
    this.report("saving");
    this.writing ??= this.drain();
  }

  // What fails stays, to be tried again with the next save.
  private async drain(): Promise<void> {
    const outcomes = new Map<object, SaveStatus>();
    const next = () => [...this.unwritten].find(([, save]) => !outcomes.has(save));
    for (let entry = next(); entry; entry = next()) {
      const [slot, save] = entry;
      const warning = setTimeout(() => this.report("failed"), WRITE_PATIENCE_MS);
      const outcome = await this.write(slot, save.text).catch((): SaveStatus => "failed");
      clearTimeout(warning);
      outcomes.set(save, outcome);
      if (outcome !== "failed" && this.unwritten.get(slot) === save) this.unwritten.delete(slot);
    }
    this.writing = undefined;
    const stale = [...outcomes.values()].includes("stale");
    this.report(this.unwritten.size ? "failed" : stale ? "stale" : "saved");
  }

  private async write(slot: Slot, text?: string): Promise<SaveStatus> {
    const database = await unlessHanging(this.database());
    const { store, done } = database.transaction("saves", "readwrite", { durability: "strict" });
    const replace = async (): Promise<StoredSave | undefined> => {
      const stored = await store.get(slot.key);
      if (stored !== undefined && revisionOf(stored) !== slot.revision) return undefined;
      if (stored && slot.unreadable && text) await store.add(stored, `set aside ${Date.now()}`);
      const record = replacement(slot, stored, text);
      await store.put(record, slot.key);
      return record;
    };
    const [record] = await Promise.all([replace(), done]);
    if (!record) return "stale";
    if (record.revision === 1) void askToPersist(); // only now, since some browsers ask the player
    Object.assign(slot, { revision: record.revision, unreadable: false });
    return "saved";
  }

  setting(name: string): Promise<string | undefined> {
    const reading = this.database().then((database) => database.get("settings", name));
    return unlessHanging(reading).catch(() => undefined);
  }

  setSetting(name: string, value: string): void {
    this.database()
      .then((database) => database.put("settings", value, name))
      .catch(() => this.report("failed"));
  }
}
