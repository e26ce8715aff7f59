// The library of drafts, in a database of its own. Each edit is written as it is made.

import { type DBSchema, openDB } from "idb";
import type { Shop } from "./shop";
import type { Source } from "./view";

export interface Draft {
  id: string;
  stamp: string; // differs with each write, which shows if another tab has made one
  name: string;
  rooms: number;
  room?: number; // that was last edited
  changed: number;
  text: string;
}

export type Listing = Draft & { picture?: string };

interface Schema extends DBSchema {
  drafts: { key: string; value: Draft };
  pictures: { key: string; value: string };
  last: { key: "opened"; value: string };
}

const unique = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

// One for each draft that this tab has opened, so that a slow write cannot land on the next.
interface Hold {
  id: string;
  stamps: Set<string>; // that it was opened with or has written, whether or not that succeeded
}

const holdOf = (id = unique(), ...stamps: string[]): Hold => ({ id, stamps: new Set(stamps) });

export class Drafts {
  status: "" | "saving" | "saved" | "failed" = "";

  private readonly shop: Shop;
  private readonly database = openDB<Schema>(
    `overprint-workshop:${new URL(".", location.href).pathname}`,
    1,
    {
      upgrade(database) {
        for (const name of ["drafts", "pictures", "last"] as const)
          database.createObjectStore(name);
      },
    },
  );
  private hold = holdOf();
  /** What has not been written yet, or could not be. It stays in the library while the page does. */
  private readonly unwritten = new Map<Hold, Draft>();
  private revision: number;
  private hasBegun = false; // the designer has edited or opened something

  constructor(shop: Shop) {
    this.shop = shop;
    this.revision = shop.view.revision;
    shop.watch(() => shop.view.revision !== this.revision && this.store());
    addEventListener("beforeunload", (event) => this.unwritten.size > 0 && event.preventDefault());
  }

  get openId(): string {
    return this.hold.id;
  }

  private report(status: Drafts["status"]): void {
    this.status = status;
    if (status === "failed") this.shop.refuse(this.shop.say("not-stored"));
    else this.shop.change();
  }

  private store(): void {
    const { shop, hold, unwritten } = this;
    const { revision, title, rooms, room } = shop.view;
    this.revision = revision;
    this.hasBegun = true;
    const draft: Draft = {
      id: hold.id,
      stamp: unique(),
      name: title || (rooms[0] ?? ""),
      rooms: rooms.length,
      room,
      changed: Date.now(),
      text: shop.ask("write-draft") as string,
    };
    hold.stamps.add(draft.stamp);
    unwritten.set(hold, draft);
    this.report("saving");
    this.write(hold, draft).then(
      () => {
        if (unwritten.get(hold) !== draft) return;
        unwritten.delete(hold);
        if (hold === this.hold) this.report("saved");
      },
      () => this.report("failed"),
    );
  }

  private async write(hold: Hold, draft: Draft): Promise<void> {
    const work = (await this.database).transaction(["drafts", "last"], "readwrite", {
      durability: "strict",
    });
    const replace = async (): Promise<void> => {
      const stored = await work.objectStore("drafts").get(hold.id);
      if (stored && !hold.stamps.has(stored.stamp)) {
        hold.id = unique();
        this.shop.tell(this.shop.say("notice.forked"));
      }
      await work.objectStore("drafts").put({ ...draft, id: hold.id }, hold.id);
      await work.objectStore("last").put(hold.id, "opened");
    };
    await Promise.all([replace(), work.done]);
  }

  // A drag or a playtest ends in an edit, which must be stored as the old draft's and not the new.
  private replaceWith(source: Source, hold: Hold): boolean {
    this.shop.ask("finish");
    if (this.shop.request("open", source).refusal) return false;
    this.hold = hold;
    this.hasBegun = true;
    return true;
  }

  /** Opens something as a new draft. A blank room is not stored until it has been edited. */
  begin(source: Source): boolean {
    if (!this.replaceWith(source, holdOf())) return false;
    if (source.text || source.campaign) this.store();
    else this.report("");
    return true;
  }

  open({ id, stamp, name, room, text }: Draft): void {
    const unwritten = this.unwrittenHold(id);
    if (!this.replaceWith({ name, text }, unwritten ?? holdOf(id, stamp))) return;
    if (room) this.shop.ask("turn-to", { room });
    if (unwritten) this.store();
    else this.report("saved");
    this.database.then((database) => database.put("last", id, "opened")).catch(() => {});
  }

  async openLast(): Promise<void> {
    const database = await this.database;
    const draft = await database.get("drafts", (await database.get("last", "opened")) ?? "");
    if (draft && !this.hasBegun) this.open(draft);
  }

  private unwrittenHold(id: string): Hold | undefined {
    return [...this.unwritten.keys()].find((hold) => hold.id === id);
  }

  private async listStored(): Promise<Listing[]> {
    const database = await this.database;
    return Promise.all(
      (await database.getAll("drafts")).map(async (draft) => ({
        ...draft,
        picture: await database.get("pictures", draft.id),
      })),
    );
  }

  /** The latest first. */
  async list(): Promise<Listing[]> {
    const stored = await this.listStored().catch((): Listing[] => {
      this.shop.refuse(this.shop.say("not-stored"));
      return [];
    });
    const all = new Map(stored.map((draft) => [draft.id, draft]));
    for (const [{ id }, draft] of this.unwritten) all.set(id, { ...all.get(id), ...draft, id });
    return [...all.values()].sort((a, b) => b.changed - a.changed);
  }

  async keepPicture(picture: string): Promise<void> {
    const { hold, status } = this;
    if (status) await (await this.database).put("pictures", picture, hold.id);
  }

  async remove(id: string): Promise<void> {
    if (id === this.hold.id) this.begin({});
    const hold = this.unwrittenHold(id);
    if (hold) this.unwritten.delete(hold);
    const database = await this.database;
    await Promise.all([database.delete("drafts", id), database.delete("pictures", id)]);
  }
}
