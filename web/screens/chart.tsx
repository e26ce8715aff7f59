// The map's drawing: each room's outline in its place.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { CELL, type MapRoom, type MapView, type MarkView, type Pair } from "../generated/engine";
import { twoDigits } from "../page/time";
import { Badge } from "./icons";

const SLOT: Pair = [120, 92];
const PAGE: Pair = [106, 66];
const LARGEST_CELL = 3.2;
const LEAST_SLOTS: Pair = [5, 2.4];
const ROOMY_WIDTH = 1300; // on a wider map, marks grow so as to stay legible
const LEAST_SHARES = 3;
const MOST_IN_A_SHARE = 125; // rooms
const OUTWARD: Record<string, Pair> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

const cellOf = ({ size }: MapRoom): number =>
  Math.min(LARGEST_CELL, PAGE[0] / size[0], PAGE[1] / size[1]);

/** A pixel of a room, on the map. */
function onMap(room: MapRoom, [x, y]: Pair): Pair {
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

function passages({ rooms }: MapView): string {
  const byId = new Map(rooms.map((room) => [room.id, room]));
  const exits = (room: MapRoom): MarkView[] => room.marks.filter((mark) => mark.kind === "exit");
  return rooms.flatMap((room) => exits(room).map((exit) => passage(byId, room, exit))).join("");
}

export const lockOf = (mark: MarkView): string | undefined =>
  mark.needs.at(-1) ?? (mark.shut ? "shut" : undefined);

const isPlainExit = (mark: MarkView): boolean => mark.kind === "exit" && mark.had && !lockOf(mark);

function Marked({
  room,
  mark,
  size,
}: {
  room: MapRoom;
  mark: MarkView;
  size: number;
}): JSX.Element {
  const lock = lockOf(mark);
  if (mark.kind === "exit") {
    return (
      <Badge
        name={lock ?? "exit"}
        at={beyond(room, mark, 8)}
        size={0.85 * size}
        state={mark.fresh ? "fresh" : ""}
      />
    );
  }
  const at = onMap(room, mark.at);
  const collected = mark.had && mark.kind !== "bench";
  const state = mark.fresh ? "fresh" : collected && "had";
  return (
    <>
      <Badge name={mark.kind} at={at} size={(collected ? 0.5 : 0.8) * size} state={state || ""} />
      {lock && mark.kind !== "bench" && (
        <Badge name={lock} at={[at[0] + 10 * size, at[1] - 6 * size]} size={0.6 * size} />
      )}
    </>
  );
}

function frame(rooms: MapRoom[]): number[] {
  const span = (axis: 0 | 1): Pair => {
    const places = rooms.map((room) => room.place[axis]);
    const [low, high] = [Math.min(...places), Math.max(...places)];
    const slots = Math.max(high - low + 1.2, LEAST_SLOTS[axis]);
    return [((low + high - slots) / 2) * SLOT[axis], slots * SLOT[axis]];
  };
  const [[x, width], [y, height]] = [span(0), span(1)];
  return [x, y, width, height];
}

/** One room of each zone that has been seen. */
export const zonesOf = ({ rooms }: MapView): MapRoom[] => [
  ...new Map(rooms.map((room) => [room.zone, room])).values(),
];

// A zone's rooms lie on one patch of its ink.
function patchOf({ rooms }: MapView, zone: string): string {
  const slotOf = ({ place: [x, y] }: MapRoom): string =>
    `M${(x - 0.45) * SLOT[0]} ${(y - 0.47) * SLOT[1]}h${0.9 * SLOT[0]}v${0.88 * SLOT[1]}h${-0.9 * SLOT[0]}z`;
  return rooms.flatMap((room) => (room.zone === zone ? slotOf(room) : [])).join("");
}

function Ground({ map }: { map: MapView }): JSX.Element {
  return (
    <>
      {zonesOf(map).map(({ zone, ink }) => (
        <path key={zone} class="patch" fill={ink} stroke={ink} d={patchOf(map, zone)} />
      ))}
      <path class="passage" d={passages(map)} />
    </>
  );
}

interface PageProps {
  room: MapRoom;
  isChosen: boolean;
  onPoint(room: string): void;
}

function Page({ room, isChosen, onPoint }: PageProps): JSX.Element {
  return useMemo(() => {
    const [x, y] = onMap(room, [0, 0]);
    return (
      <g class={`page ${isChosen ? "chosen" : ""}`} onPointerEnter={() => onPoint(room.id)}>
        <g transform={`translate(${x} ${y}) scale(${cellOf(room)})`}>
          <rect width={room.size[0]} height={room.size[1]} />
          <path d={room.outline} fill={room.ink} />
        </g>
        <text x={x} y={y - 2.5}>
          {twoDigits(room.number)}
        </text>
      </g>
    );
  }, [room, isChosen]);
}

const marksOf = (room: MapRoom, size: number): JSX.Element[] =>
  room.marks
    .filter((mark) => !isPlainExit(mark))
    .map((mark) => <Marked key={room.id + mark.id} room={room} mark={mark} size={size} />);

interface ChartProps {
  map: MapView;
  label: string;
  chosen: string;
  step: number; // how much of it to draw, from 1 to stepsOf(map)
  onPoint(room: string): void;
}

// The ground comes first, with the chosen room, on which the map is centred. Each later step adds an
// equal share of the rooms.
export const stepsOf = ({ rooms }: MapView): number =>
  1 + Math.max(LEAST_SHARES, Math.ceil(rooms.length / MOST_IN_A_SHARE));

// Pointing at a room draws only that room again.
export function Chart({ map, label, chosen, step, onPoint }: ChartProps): JSX.Element {
  const box = useMemo(() => frame(map.rooms), [map]);
  const [, , width = 0, height] = box;
  const size = Math.max(1, width / ROOMY_WIDTH);
  const ground = useMemo(() => <Ground map={map} />, [map]);
  const marks = useMemo(() => map.rooms.map((room) => marksOf(room, size)), [map]);
  const count = Math.ceil((map.rooms.length * (step - 1)) / (stepsOf(map) - 1));
  const rooms = map.rooms.filter((room, index) => index < count || room.id === chosen);
  const here = step === stepsOf(map) && map.rooms.find((room) => room.id === map.room);
  return (
    <svg
      class="chart"
      style={{ "--width": `${width}`, "--height": `${height}` }}
      viewBox={box.join(" ")}
      role="img"
      aria-label={label}
    >
      {ground}
      {rooms.map((room) => (
        <Page key={room.id} room={room} isChosen={room.id === chosen} onPoint={onPoint} />
      ))}
      {marks.slice(0, count).flat()}
      {here && <Badge name="you" at={onMap(here, map.at)} size={1.15 * size} />}
    </svg>
  );
}
