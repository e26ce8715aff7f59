// Where everything goes on the map. Marks give way to the rooms' numbers and to each other.

import { CELL, type MapRoom, type MapView, type MarkView, type Pair } from "../generated/engine";
import { PADLOCK_SIZE } from "./icons";

export const SLOT: Pair = [120, 92];
const PAGE: Pair = [106, 66];
const LARGEST_CELL = 3.2;
const LEAST_SLOTS: Pair = [5, 2.4];
const ROOMY_WIDTH = 1300; // on a wider map, marks grow so as to stay legible
const MOST_GROWTH = 1.3;
const OUTWARD: Record<string, Pair> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const BADGE = 22; // across, with its outline
const PIN_HEIGHT = 21; // of the middle of Pica's face, above where she is
const NUDGE = 4;
const MOST_NUDGES = 10;
const SHRINKING = [1, 0.7, 0.5, 0.3]; // for a mark that finds no room nearby

export interface Box {
  at: Pair; // its centre
  size: Pair;
}

/** A mark's badge, its padlocks, or all of them in a row. */
export interface PlacedMark {
  mark: MarkView;
  scale: number;
  badge?: Pair;
  padlocks: { need: string; at: Pair }[];
}

export interface Layout {
  frame: number[];
  passages: string;
  tabs: Box[]; // for each room's number
  marks: PlacedMark[][];
  you?: { at: Pair; face: Pair; scale: number };
}

export const cellOf = ({ size }: MapRoom): number =>
  Math.min(LARGEST_CELL, PAGE[0] / size[0], PAGE[1] / size[1]);

/** A pixel of a room, on the map. */
export function onMap(room: MapRoom, [x, y]: Pair): Pair {
  const cell = cellOf(room);
  return [
    room.place[0] * SLOT[0] + (x / CELL - room.size[0] / 2) * cell,
    room.place[1] * SLOT[1] + (y / CELL - room.size[1] / 2) * cell,
  ];
}

function beyond(room: MapRoom, exit: MarkView, distance: number): Pair {
  const [x, y] = onMap(room, exit.at);
  const [across, down] = OUTWARD[exit.facing ?? "right"] ?? [0, 0];
  return [x + across * distance, y + down * distance];
}

function passage(rooms: Map<string, MapRoom>, room: MapRoom, exit: MarkView): string {
  const [id = "", entrance] = exit.to?.split("/") ?? [];
  const other = rooms.get(id);
  const back = other?.marks.find((it) => it.id === entrance);
  const from = beyond(room, exit, 0);
  if (!other || !back) return `M${from}L${beyond(room, exit, 10)}`;
  const to = beyond(other, back, 0);
  const bend = Math.hypot(to[0] - from[0], to[1] - from[1]) / 2.2;
  return `M${from}C${beyond(room, exit, bend)} ${beyond(other, back, bend)} ${to}`;
}

function passagesOf(rooms: MapRoom[]): string {
  const byId = new Map(rooms.map((room) => [room.id, room]));
  const exits = (room: MapRoom): MarkView[] => room.marks.filter((mark) => mark.kind === "exit");
  return rooms.flatMap((room) => exits(room).map((exit) => passage(byId, room, exit))).join("");
}

function frameOf(rooms: MapRoom[]): number[] {
  const span = (axis: 0 | 1): Pair => {
    const places = rooms.map((room) => room.place[axis]);
    const [low, high] = [Math.min(...places), Math.max(...places)];
    const slots = Math.max(high - low + 1.7, LEAST_SLOTS[axis]);
    return [((low + high - slots) / 2) * SLOT[axis], slots * SLOT[axis]];
  };
  const [[x, width], [y, height]] = [span(0), span(1)];
  return [x, y, width, height];
}

// On top of the room at the left, or at the right if a passage leaves through that corner.
function tabOf(room: MapRoom): Box {
  const size: Pair = [room.number > 99 ? 33 : 24, 14];
  const [left, top] = onMap(room, [0, 0]);
  const isInTheWay = (mark: MarkView): boolean =>
    mark.facing === "up" && onMap(room, mark.at)[0] < left + size[0] + BADGE / 2;
  const x = room.marks.some(isInTheWay) ? left + room.size[0] * cellOf(room) - size[0] : left;
  return { at: [x + size[0] / 2, top - size[1] / 2], size };
}

const overlap = (a: Box, b: Box): boolean =>
  2 * Math.abs(a.at[0] - b.at[0]) < a.size[0] + b.size[0] &&
  2 * Math.abs(a.at[1] - b.at[1]) < a.size[1] + b.size[1];

const STEPS = Array.from({ length: 2 * MOST_NUDGES + 1 }, (_, at) => (at - MOST_NUDGES) * NUDGE);
const NEAREST_FIRST = STEPS.flatMap((x) => STEPS.map((y): Pair => [x, y])).sort(
  (a, b) => a[0] ** 2 + a[1] ** 2 - b[0] ** 2 - b[1] ** 2,
);

/** What has been put on the map, by the column of rooms that it is in. */
class Taken {
  private columns = new Map<number, Box[]>();

  private column = ({ at }: Box, beside = 0): number => Math.round(at[0] / SLOT[0]) + beside;

  add(box: Box): void {
    this.columns.set(this.column(box), [...(this.columns.get(this.column(box)) ?? []), box]);
  }

  /** Takes the nearest free place. Gives its centre, and the share of its size that fits there. */
  claim(wanted: Box): [Pair, number] {
    const near = [-2, -1, 0, 1, 2]
      .flatMap((beside) => this.columns.get(this.column(wanted, beside)) ?? [])
      .filter(({ at }) => Math.abs(at[1] - wanted.at[1]) < SLOT[1]);
    for (const share of SHRINKING) {
      const size: Pair = [wanted.size[0] * share, wanted.size[1] * share];
      for (const [x, y] of NEAREST_FIRST) {
        const box: Box = { at: [wanted.at[0] + x, wanted.at[1] + y], size };
        if (near.some((other) => overlap(box, other))) continue;
        this.add(box);
        return [box.at, share];
      }
    }
    return [wanted.at, 1];
  }
}

/** All that keeps the player from a mark. */
export const locksOf = ({ needs, shut, kind }: MarkView): string[] =>
  kind === "bench" ? [] : [...needs, ...(shut ? ["shut"] : [])];

export const isCollected = ({ had, kind }: MarkView): boolean =>
  had && kind !== "bench" && kind !== "exit";

export const hasBadge = (mark: MarkView): boolean =>
  mark.kind !== "exit" || !(mark.had || locksOf(mark).length);

function place(taken: Taken, room: MapRoom, mark: MarkView, growth: number): PlacedMark[] {
  const locks = locksOf(mark);
  const scale = (isCollected(mark) ? 0.5 : 0.8) * growth;
  const badge = hasBadge(mark) ? BADGE * scale : 0;
  const padlock = PADLOCK_SIZE[0] * scale;
  const width = badge + locks.length * padlock;
  if (!width) return [];
  const [x, y] = mark.kind === "exit" ? beyond(room, mark, 8) : onMap(room, mark.at);
  const inwards = x > room.place[0] * SLOT[0] && badge ? -1 : 1; // the side that its padlocks are on
  const [[middle, level], share] = taken.claim({
    at: [badge ? x + (inwards * (width - badge)) / 2 : x, y],
    size: [width, (locks.length ? PADLOCK_SIZE[1] : BADGE) * scale],
  });
  const along = (distance: number): Pair => [
    middle + inwards * share * (distance - width / 2),
    level,
  ];
  const padlocks = locks.map((need, index) => ({
    need,
    at: along(badge + (index + 0.5) * padlock),
  }));
  return [{ mark, scale: scale * share, badge: badge ? along(badge / 2) : undefined, padlocks }];
}

function placeYou(taken: Taken, room: MapRoom, where: Pair, growth: number): Layout["you"] {
  const at = onMap(room, where);
  const scale = 1.2 * growth;
  taken.add({ at, size: [12, 12] }); // so that the pin always has a point
  const size: Pair = [BADGE * scale, BADGE * scale];
  const [face, share] = taken.claim({ at: [at[0], at[1] - PIN_HEIGHT * growth], size });
  return { at, face, scale: scale * share };
}

export function layoutOf({ rooms, room: id, at }: MapView): Layout {
  const frame = frameOf(rooms);
  const growth = Math.min(Math.max(1, (frame[2] ?? 0) / ROOMY_WIDTH), MOST_GROWTH);
  const taken = new Taken();
  const tabs = rooms.map(tabOf);
  for (const tab of tabs) taken.add(tab);
  const marks = rooms.map((room) => room.marks.flatMap((mark) => place(taken, room, mark, growth)));
  const here = rooms.find((room) => room.id === id);
  const you = here && placeYou(taken, here, at, growth);
  return { frame, passages: passagesOf(rooms), tabs, marks, you };
}
