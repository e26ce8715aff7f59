// The records of the three slots, and where a save can go without replacing another game's.

import { SLOT_COUNT } from "../generated/engine";
import type { Deletable } from "./bin";
import type { Revise } from "./database";

export interface SaveRecord extends Deletable {
  revision: number;
  text: string;
  previous?: string; // the last good save before it
  writer?: string; // the sitting, copy or import that wrote it
  deleted?: true; // the slot is empty, and there is no text
}

/** As src/progress/stored.h. It gives "" where they cannot be joined. */
export type JoinSaves = (stored: string, base: string, mine: string) => string;

/** Whoever writes saves: a sitting of play, from opening a slot to leaving it; a copy; an import. */
export interface Writer {
  id: string;
  slot: number; // where it last wrote, or would like to
  base?: string; // the text that it opened there, or last had written
}

type Read = Parameters<Revise>[0];

export const SLOTS = [...Array(SLOT_COUNT).keys()];
export const SET_ASIDE = "saves/set aside ";
export const DELETED = "saves/deleted ";
export const slotPath = (slot: number): string => `saves/${slot + 1}`;

/** Whatever is stored there counts as a save, however damaged. */
export function saveAt(read: Read, path: string): SaveRecord | undefined {
  const record = read(path) as SaveRecord | undefined;
  return record === undefined || record?.deleted
    ? undefined
    : { ...record, text: `${record?.text}` };
}

export const nextRevision = (read: Read, slot: number): number =>
  (Number((read(slotPath(slot)) as SaveRecord | undefined)?.revision) || 0) + 1;

export const emptySlot = (read: Read, wanted = 0): number | undefined =>
  [wanted, ...SLOTS].find((slot) => !saveAt(read, slotPath(slot)));

/** The slot that holds the writer's game: as it left it, or as another tab has in the same room. */
export function slotOf(
  read: Read,
  { id, slot, base }: Writer,
  join: JoinSaves,
): number | undefined {
  const written = [slot, ...SLOTS].find((it) => saveAt(read, slotPath(it))?.writer === id);
  const text = saveAt(read, slotPath(slot))?.text;
  const isSameGame = (): boolean =>
    text !== undefined && base !== undefined && (text === base || join(text, base, base) !== "");
  return written ?? (isSameGame() ? slot : undefined);
}

/** Into the writer's own slot; or else an empty one; or else it is set aside. */
export function saving(writer: Writer, mine: string, join: JoinSaves): Revise {
  return (read) => {
    const { id, base } = writer;
    const slot = slotOf(read, writer, join) ?? emptySlot(read, writer.slot);
    if (slot === undefined) return { [SET_ASIDE + id]: { revision: 1, text: mine, writer: id } };

    const old = saveAt(read, slotPath(slot));
    const isAsLeft = !old || (old.writer === id && old.text === base);
    const text = isAsLeft ? mine : join(old.text, old.text, mine);
    const record = { revision: nextRevision(read, slot), writer: id };
    if (text)
      return {
        [slotPath(slot)]: { ...record, text, previous: old?.text },
        [SET_ASIDE + id]: undefined,
      };
    // It was damaged, and this game went on from the save before it.
    return {
      [slotPath(slot)]: { ...record, text: mine, previous: old?.previous },
      [`${SET_ASIDE}damaged ${id}`]: read(slotPath(slot)),
    };
  };
}
