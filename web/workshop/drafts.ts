// The library of drafts, in a database of its own. Each edit is written as it is made.

import { type DBSchema, openDB } from "idb";
import type { Shop } from "./shop";
import type { Source } from "./view";

export interface Draft {
  id: string;
  stamp: string; // differs with each write, which shows if another tab has made one
  name: string;
  rooms: number;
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
  stamp?: string;
}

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
  private hold: Hold = { id: unique() };
  private revision: number;
  private writes = 0;

  constructor(shop: Shop) {
    this.shop = shop;
    this.revision = shop.view.revision;
    shop.watch(() => shop.view.revision !== this.revision && this.store());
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
    const { revision, title, rooms } = this.shop.view;
    this.revision = revision;
    const text = this.shop.ask("write-draft") as string;
    const draft = { name: title || (rooms[0] ?? ""), rooms: rooms.length, text };
    const write = ++this.writes;
    this.report("saving");
    this.write(this.hold, draft).then(
      () => write === this.writes && this.report("saved"),
      () => this.report("failed"),
    );
  }

  private async write(hold: Hold, draft: Pick<Draft, "name" | "rooms" | "text">): Promise<void> {
    const work = (await this.database).transaction(["drafts", "last"], "readwrite", {
      durability: "strict",
    });
    const replace = async (): Promise<void> => {
      const stored = await work.objectStore("drafts").get(hold.id);
      if (stored && stored.stamp !== hold.stamp) {
        hold.id = unique();
        this.shop.tell(this.shop.say("notice.forked"));
      }
      hold.stamp = unique();
      const record = { ...draft, id: hold.id, stamp: hold.stamp, changed: Date.now() };
      await work.objectStore("drafts").put(record, hold.id);
      await work.objectStore("last").put(hold.id, "opened");
    };
    await Promise.all([replace(), work.done]);
  }

  /** Opens something as a new draft. A blank room is not stored until it has been edited. */
  begin(source: Source): boolean {
    if (this.shop.request("open", source).refusal) return false;
    this.hold = { id: unique() };
    if (source.text || source.campaign) this.store();
    else this.report("");
    return true;
  }

  open({ id, stamp, name, text }: Draft): void {
    if (this.shop.request("open", { name, text }).refusal) return;
    this.hold = { id, stamp };
    this.database.then((database) => database.put("last", id, "opened")).catch(() => {});
    this.report("saved");
  }

  async openLast(): Promise<void> {
    const database = await this.database;
    const draft = await database.get("drafts", (await database.get("last", "opened")) ?? "");
    if (draft && this.writes === 0) this.open(draft);
  }

  async list(): Promise<Listing[]> {
    const database = await this.database;
    const drafts = (await database.getAll("drafts")).sort((a, b) => b.changed - a.changed);
    return Promise.all(
      drafts.map(async (draft) => ({
        ...draft,
        picture: await database.get("pictures", draft.id),
      })),
    );
  }

  async keepPicture(picture: string): Promise<void> {
    const { hold, status } = this;
    if (status) await (await this.database).put("pictures", picture, hold.id);
  }

  async remove(id: string): Promise<void> {
    const database = await this.database;
    await Promise.all([database.delete("drafts", id), database.delete("pictures", id)]);
    if (id === this.hold.id) this.begin({});
  }
}
