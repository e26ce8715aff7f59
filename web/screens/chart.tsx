// The map's drawing: each room's outline in its place.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { MapRoom, MapView, Pair } from "../generated/engine";
import { twoDigits } from "../page/time";
import {
  type Box,
  cellOf,
  isCollected,
  type Layout,
  layoutOf,
  onMap,
  type PlacedMark,
  SLOT,
} from "./chart-layout";
import { Badge, Face, Padlock } from "./icons";

const LEAST_SHARES = 3;
const MOST_IN_A_SHARE = 125; // rooms
const PIN_WIDTH = 6; // either side of its middle, where it meets the face

function Marked({ mark, scale, badge, padlocks }: PlacedMark): JSX.Element {
  const state = mark.fresh ? "fresh" : isCollected(mark) ? "had" : "";
  return (
    <>
      {badge && <Badge name={mark.kind} at={badge} size={scale} state={state} />}
      {padlocks.map((padlock) => (
        <Padlock key={padlock.need} {...padlock} size={scale} />
      ))}
    </>
  );
}

function Pin({ at, face, scale }: NonNullable<Layout["you"]>): JSX.Element {
  const [across, down] = [at[0] - face[0], at[1] - face[1]];
  const share = (PIN_WIDTH * scale) / Math.hypot(across, down);
  const side = (sign: number): Pair => [
    face[0] + sign * down * share,
    face[1] - sign * across * share,
  ];
  return <path class="pin" d={`M${side(1)}L${at}L${side(-1)}z`} />;
}

/** One room of each zone that has been seen. */
export const zonesOf = ({ rooms }: MapView): MapRoom[] => [
  ...new Map(rooms.map((room) => [room.zone, room])).values(),
];

const slotOf = ({ place: [x, y] }: MapRoom): string =>
  `M${(x - 0.45) * SLOT[0]} ${(y - 0.47) * SLOT[1]}h${0.9 * SLOT[0]}v${0.88 * SLOT[1]}h${-0.9 * SLOT[0]}z`;

// A zone's rooms lie on one patch of its ink.
function patchOf({ rooms }: MapView, zone: string): string {
  return rooms.flatMap((room) => (room.zone === zone ? slotOf(room) : [])).join("");
}

function Ground({ map, passages }: { map: MapView; passages: string }): JSX.Element {
  return (
    <>
      <pattern id="mesh" width="2" height="2" patternUnits="userSpaceOnUse">
        <path class="holes" d="M0 0h2v2H0z" />
        <path class="wires" d="M0 0h1v2h1V1H0z" />
      </pattern>
      {zonesOf(map).map(({ zone, ink }) => (
        <path key={zone} class="patch" fill={ink} stroke={ink} d={patchOf(map, zone)} />
      ))}
      <path class="passage" d={passages} />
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
        <path class="reach" d={slotOf(room)} />
        <g transform={`translate(${x} ${y}) scale(${cellOf(room)})`}>
          <rect width={room.size[0]} height={room.size[1]} />
          <path d={room.outline} fill={room.ink} />
          {room.mesh && <path class="mesh" d={room.mesh} fill="url(#mesh)" />}
        </g>
      </g>
    );
  }, [room, isChosen]);
}

function Tab({ room, box: { at, size } }: { room: MapRoom; box: Box }): JSX.Element {
  return (
    <g class="tab">
      <rect x={at[0] - size[0] / 2} y={at[1] - size[1] / 2} width={size[0]} height={size[1]} />
      <text x={at[0]} y={at[1] + 6}>
        {twoDigits(room.number)}
      </text>
    </g>
  );
}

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
  const layout = useMemo(() => layoutOf(map), [map]);
  const [, , width, height] = layout.frame;
  const ground = useMemo(() => <Ground map={map} passages={layout.passages} />, [map]);
  const [marks, tabs] = useMemo(
    () => [
      layout.marks.map((all, room) =>
        all.map((it) => <Marked key={`${room} ${it.mark.id}`} {...it} />),
      ),
      map.rooms.map((room, at) => <Tab key={room.id} room={room} box={layout.tabs[at] as Box} />),
    ],
    [map],
  );
  const count = Math.ceil((map.rooms.length * (step - 1)) / (stepsOf(map) - 1));
  const rooms = map.rooms.filter((room, index) => index < count || room.id === chosen);
  const you = step === stepsOf(map) && layout.you;
  return (
    <svg
      class="chart"
      style={{ "--width": `${width}`, "--height": `${height}` }}
      viewBox={layout.frame.join(" ")}
      role="img"
      aria-label={label}
    >
      {ground}
      {rooms.map((room) => (
        <Page key={room.id} room={room} isChosen={room.id === chosen} onPoint={onPoint} />
      ))}
      {you && <Pin {...you} />}
      {marks.slice(0, count).flat()}
      {you && <Face at={you.face} size={you.scale} />}
      {tabs.slice(0, count)}
    </svg>
  );
}
