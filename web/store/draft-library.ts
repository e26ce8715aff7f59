// The workshop's drafts, as this tab stores them.

import { type Deletable, removeExpired } from "./bin";
import { type Store, uniqueId } from "./store";

export interface DraftContents {
  name: string;
  rooms: number;
  room?: number; // that was last edited
  text: string;
}

export interface Draft extends DraftContents, Deletable {
  id: string;
  stamp: string; // differs with each write, and begins with its editing's name
  changed: number;
}

/** One draft, from when this tab opens it until it opens another. */
export interface Editing {
  name: string;
  id: string;
  openedStamp?: string;
}

const DRAFTS = "drafts/";
const PICTURES = "pictures/";
const LAST_OPENED = "last/opened";

export const DRAFT_STORES = ["drafts", "pictures", "last"];

/** Of a new draft, without `draft`. */
export const editingOf = (draft?: Draft): Editing => ({
  name: uniqueId(),
  id: draft?.id ?? uniqueId(),
  openedStamp: draft?.stamp,
});

/** Whether the editing has all that is in the draft. */
export const isUpToDate = (editing: Editing, { stamp }: Draft): boolean =>
  stamp === editing.openedStamp || stamp.startsWith(editing.name);

export class DraftLibrary {
  private readonly store: Store;
  private lastChanged = 0;

  constructor(store: Store) {
    this.store = store;
    void store.started.then(() => removeExpired(store, DRAFTS, PICTURES));
  }

  /** The deleted too, and the latest first. */
  get all(): Draft[] {
    const drafts = this.store.under(DRAFTS).map(([, draft]) => draft as Draft);
    return drafts.sort((a, b) => (b.deletedAt ?? b.changed) - (a.deletedAt ?? a.changed));
  }

  get lastOpened(): Draft | undefined {
    const draft = this.find(String(this.store.values.get(LAST_OPENED)));
    return draft?.deletedAt ? undefined : draft;
  }

  get hasUnwritten(): boolean {
    return this.store.isWaiting(DRAFTS);
  }

  find = (id: string): Draft | undefined => this.store.values.get(DRAFTS + id) as Draft | undefined;

  isWritten = (id: string): boolean => this.store.isWritten(DRAFTS + id);

  isWaiting = (editing: Editing): boolean => this.store.isWaiting(DRAFTS + editing.name);

  pictureOf = (id: string): string | undefined =>
    this.store.values.get(PICTURES + id) as string | undefined;

  /** If another tab has changed the draft meanwhile, this goes on as a copy. */
  write(editing: Editing, contents: DraftContents, written: (isCopy: boolean) => void): void {
    // Two can be written in one millisecond, and the later must be listed first.
    this.lastChanged = Math.max(Date.now(), this.lastChanged + 1);
    const draft = {
      ...contents,
      stamp: `${editing.name} ${uniqueId()}`,
      changed: this.lastChanged,
    };
    this.store.change({
      name: DRAFTS + editing.name,
      revise(read) {
        const isTaken = (id: string): boolean => {
          const stored = read(DRAFTS + id) as Draft | undefined;
          return stored !== undefined && !isUpToDate(editing, stored);
        };
        let { id } = editing;
        for (let copy = 1; isTaken(id); copy++) id = `${editing.name}-${copy}`;
        return { [DRAFTS + id]: { ...draft, id } };
      },
      written: (values) => {
        const [{ id }] = [...values.values()] as [Draft];
        const isCopy = id !== editing.id;
        editing.id = id;
        written(isCopy);
      },
    });
  }

  noteOpened(id: string): void {
    if (this.store.values.get(LAST_OPENED) !== id)
      this.store.change({ name: LAST_OPENED, revise: () => ({ [LAST_OPENED]: id }) });
  }

  /** It is only a picture, so it is not tried again. */
  keepPicture(id: string, picture: string): void {
    if (this.pictureOf(id) === picture) return;
    this.store.change({
      name: PICTURES + id,
      revise: (read) => (read(DRAFTS + id) ? { [PICTURES + id]: picture } : {}),
      refused() {},
    });
  }

  /** Resolves with whether that was stored. */
  setDeleted(id: string, isDeleted: boolean): Promise<boolean> {
    const deletedAt = isDeleted ? Date.now() : undefined;
    return new Promise((resolve) =>
      this.store.change({
        revise(read) {
          const draft = read(DRAFTS + id) as Draft | undefined;
          return draft ? { [DRAFTS + id]: { ...draft, deletedAt } } : {};
        },
        written: () => resolve(true),
        refused: () => resolve(false),
      }),
    );
  }
}
