// Joins the editor to the library of drafts: each edit is stored as it is made, and another tab's
// edits show in this one.

import {
  DRAFT_STORES,
  type Draft,
  DraftLibrary,
  type Editing,
  editingOf,
  isUpToDate,
} from "../store/draft-library";
import { openStore } from "../store/store";
import type { Alert, EditorStore, Source } from "./editor-store";

export const draftStore = openStore("overprint-workshop", DRAFT_STORES);

export class Drafts {
  readonly library = new DraftLibrary(draftStore);

  private readonly editor: EditorStore;
  private editing = editingOf();
  private revision: number;
  private hasBegun = false; // the designer has edited or opened something
  private wasStuck = false;
  private readonly warning: Alert = () => this.editor.say("not-stored");

  constructor(editor: EditorStore) {
    this.editor = editor;
    this.revision = editor.view.revision;
    editor.watch(() => editor.view.revision !== this.revision && this.store());
    draftStore.watch(() => this.follow());
    addEventListener(
      "beforeunload",
      (event) => this.library.hasUnwritten && event.preventDefault(),
    );
  }

  get openId(): string {
    return this.editing.id;
  }

  get status(): "" | "saving" | "saved" | "failed" {
    const { library, editing } = this;
    if (library.isWaiting(editing) || !library.isWritten(editing.id))
      return draftStore.isStuck ? "failed" : "saving";
    const draft = library.find(editing.id);
    return draft && !draft.deletedAt && isUpToDate(editing, draft) ? "saved" : "";
  }

  /** Opens the last draft once it has been read, unless the designer has begun on something else. */
  follow(): void {
    const { editor, library, editing } = this;
    const open = this.hasBegun ? library.find(editing.id) : library.lastOpened;
    const isAtRest = editor.isEditing && !library.isWaiting(editing);
    if (open && isAtRest && !isUpToDate(editing, open)) this.load(open);

    const isStuck = draftStore.isStuck;
    if (isStuck && !this.wasStuck) editor.change({ alerts: [this.warning] });
    else editor.change(!isStuck && editor.alerts.includes(this.warning) ? { alerts: [] } : {});
    this.wasStuck = isStuck;
  }

  private store(): void {
    const { editor, library, editing } = this;
    const { revision, title, rooms, room } = editor.view;
    this.revision = revision;
    this.hasBegun = true;
    const text = editor.ask("write-draft") as string;
    const contents = { name: title || (rooms[0] ?? ""), rooms: rooms.length, room, text };
    library.write(editing, contents, (isCopy) => {
      if (!isCopy) return;
      editor.tell(editor.say("notice.forked"));
      if (editing === this.editing) library.noteOpened(editing.id);
    });
    library.noteOpened(editing.id);
  }

  // A drag or a playtest ends in an edit, which must be stored as the old draft's and not the new.
  private replaceWith(source: Source, editing: Editing): boolean {
    this.editor.ask("finish");
    if (this.editor.request("open", source).refusal) return false;
    this.editing = editing;
    this.hasBegun = true;
    this.editor.change();
    return true;
  }

  /** Opens something as a new draft. A blank room is not stored until it has been edited. */
  begin(source: Source): boolean {
    if (!this.replaceWith(source, editingOf())) return false;
    if (source.text || source.campaign) this.store();
    return true;
  }

  private load(draft: Draft): boolean {
    const { name, room, text } = draft;
    if (!this.replaceWith({ name, text }, editingOf(draft))) return false;
    if (room) this.editor.ask("switch-room", { room });
    return true;
  }

  open(draft: Draft): void {
    if (this.load(draft)) this.library.noteOpened(draft.id);
  }

  keepPicture(picture: string): void {
    if (this.status) this.library.keepPicture(this.editing.id, picture);
  }

  async setDeleted(id: string, isDeleted: boolean): Promise<void> {
    const { editor } = this;
    if (!(await this.library.setDeleted(id, isDeleted)))
      editor.change({ alerts: [() => editor.say("not-changed")] });
    else if (isDeleted && id === this.editing.id) this.begin({});
  }
}
