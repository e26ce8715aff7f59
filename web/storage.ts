// The save and the settings, in IndexedDB: one transaction a write, and nothing left to unload.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export type SaveStatus = "saving" | "saved" | "failed" | "stale" | "unreadable";

interface StoredSave {
  revision: number;
  text: string;
}

interface Schema extends DBSchema {
  saves: { key: string; value: StoredSave };
  settings: { key: string; value: string };
}

const SLOT = "1";
const PATIENCE_MS = 1500;

// Sites on one github.io origin share its storage, so the name includes the path.
async function open(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>(`overprint:${new URL(".", location.href).pathname}`, 1, {
    upgrade(database) {
      database.createObjectStore("saves");
      database.createObjectStore("settings");
    },
  });
}

function unlessHanging<Result>(work: Promise<Result>): Promise<Result> {
  const timeout = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
  return Promise.race([work, timeout]);
}

export class Storage {
  private readonly database = open();
  private readonly report: (status?: SaveStatus) => void;
  private revision = 0; // of the save that this tab last read or wrote
  private unreadable = false;
  private waiting: string | undefined;
  private writing: Promise<void> | undefined;

  constructor(report: (status?: SaveStatus) => void) {
    this.report = report;
  }

  /** Hands the stored save to `accept`, which says whether it could read it. */
  async load(accept: (text: string) => Promise<boolean | undefined>): Promise<void> {
    let stored: StoredSave | undefined;
    try {
      const reading = Promise.all([this.database, this.writing]);
      stored = await unlessHanging(reading.then(([database]) => database.get("saves", SLOT)));
    } catch {
      return this.report("failed");
    }
    if (!stored || stored.revision === this.revision) return;
    const accepted = await accept(String(stored.text));
    if (accepted === undefined) return; // it was not the moment to take one
    this.revision = stored.revision;
    this.unreadable = !accepted;
    this.report(accepted ? undefined : "unreadable");
  }

  /** Saves come faster than they can be written; only the newest that is waiting matters. */
  save(text: string): void {
    this.waiting = text;
    this.report("saving");
    this.writing ??= this.drain();
  }

  private async drain(): Promise<void> {
    let status: SaveStatus = "saved";
    while (this.waiting !== undefined) {
      const text = this.waiting;
      this.waiting = undefined;
      status = await this.write(text).catch((): SaveStatus => "failed");
    }
    this.writing = undefined;
    this.report(status);
  }

  private async write(text: string): Promise<SaveStatus> {
    const database = await unlessHanging(this.database);
    const { store, done } = database.transaction("saves", "readwrite", { durability: "strict" });
    const replace = async (): Promise<boolean> => {
      const stored = await store.get(SLOT);
      if (stored && stored.revision !== this.revision) return false;
      if (stored && this.unreadable) await store.add(stored, `set aside ${Date.now()}`);
      await store.put({ revision: (Number(this.revision) || 0) + 1, text }, SLOT);
      return true;
    };
    const [replaced] = await Promise.all([replace(), done]);
    if (!replaced) return "stale";
    this.revision = (Number(this.revision) || 0) + 1;
    this.unreadable = false;
    return "saved";
  }

  setting(name: string): Promise<string | undefined> {
    const reading = this.database.then((database) => database.get("settings", name));
    return unlessHanging(reading).catch(() => undefined);
  }

  setSetting(name: string, value: string): void {
    this.database
      .then((database) => database.put("settings", value, name))
      .catch(() => this.report("failed"));
  }
}
