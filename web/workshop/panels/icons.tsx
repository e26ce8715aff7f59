// The workshop's icons, by the names of what they do.

import type { JSX } from "preact";

// Strokes, on a square of 20.
const ICONS: Record<string, string> = {
  select: "M5 3v13l3.500-3.500 2.500 5 2-1-2.500-5H15z",
  paint: "M17 3l-8 7 2 2 6-9zM8 11c-3 0-2 4-5 5 3 2 8 1 7-3",
  rectangle: "M3 5h14v10H3z",
  fill: "M8 2l7 7-6 6-6-6 6-6M3 9h12M17 13c-2 3-1 4 0 4s2-1 0-4",
  erase: "M8 16l-5-4 8-9 6 5-7 8zM7 8l6 5M8 16h9",
  pick: "M3 17l1-4 8-8 3 3-8 8zM10 3l7 7M13 5l2-2 2 2-2 2",
  wire: "M2 3h4v4H2zM14 13h4v4h-4zM4 7v8h10",
  path: "M2 14h3v3H2zM15 3h3v3h-3zM5 14l3-7 4 6 3-7",
  hand: "M10 2v16M2 10h16M7 5l3-3 3 3M7 15l3 3 3-3M5 7l-3 3 3 3M15 7l3 3-3 3",
  undo: "M7 4L3 8l4 4M3 8h9a4 4 0 010 8H9",
  redo: "M13 4l4 4-4 4M17 8H8a4 4 0 000 8h3",
  "flip-across": "M10 2v16M7 6v9H2zM13 6v9h5z",
  "flip-over": "M2 10h16M6 7h9V2zM6 13h9v5z",
  duplicate: "M7 7h10v10H7zM4 13H3V3h10v1",
  delete: "M3 5h14M8 5V3h4v2M5 5l1 12h8l1-12",
  earlier: "M5 12l5-5 5 5",
  later: "M5 8l5 5 5-5",
  close: "M5 5l10 10M15 5L5 15",
  "zoom-in": "M4 10h12M10 4v12",
  "zoom-out": "M4 10h12",
  fit: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4",
  play: "M6 3l11 7-11 7z",
  back: "M12 4l-6 6 6 6",
  properties: "M3 6h7M14 6h3M10 4h4v4h-4zM3 14h3M10 14h7M6 12h4v4H6z",
  checks: "M3 11l5 5 9-12",
  draft: "M4 2h8l4 4v12H4zM12 2v4h4M7 10h6M7 14h6",
  keys: "M7 7a3 3 0 115 2c-2 1-2 2-2 3M10 16v.1",
};

export function Icon({ name }: { name: string }): JSX.Element {
  return (
    <svg viewBox="0 0 20 20" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
