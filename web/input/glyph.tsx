// The marks on the touch buttons and the menus. Each is a stroke in a square of 20.

import type { JSX } from "preact";
import { STROKES } from "../screens/icons";

const ONWARD = "M-3-5l7 5-7 5z";

const GLYPHS: Record<string, string | undefined> = {
  stick: "M-4-3l-3 3 3 3M4-3l3 3-3 3M-.1 0h.2",
  down: "M-5-2l5 5 5-5",
  jump: "M0 3V-6M-4.5-1.5L0-6l4.5 4.5M-5 6.5H5",
  dash: STROKES.dash,
  "super-dash": STROKES["super-dash"],
  grab: "M-3.5-6.5h7v7h-7zM-7 1l3 4.5h8L7 1",
  first: "M0-6a6 6 0 1 0 .01 0z",
  second: "M0-7l7 7-7 7-7-7z",
  advance: ONWARD,
  skip: "M-5-5l6 5-6 5zM5-5V5",
  rewind: "M-1-4.5L-7 0l6 4.5zM6-4.5L0 0l6 4.5z",
  hint: STROKES.exit,
  overview: "M-1.5-6.5a5 5 0 1 0 .01 0M2.2 2.2L6.5 6.5M-3.5-1.5h4",
  map: "M-7-4l4.5-2 5 2L7-6V4L2.5 6l-5-2L-7 6zM-2.5-6V4M2.5-4V6",
  pause: "M-3-5V5M3-5V5",
  "full-screen": "M-6-2v-4h4M2-6h4v4M6 2v4H2M-2 6h-4V2",
  resume: ONWARD,
  journal: "M0-4Q-3-6-7-5V5Q-3 4 0 6 3 4 7 5V-5Q3-6 0-4V6",
  restart: "M-6 2a6 6 0 1 0 1-5.5M-6-7v4h4",
  "last-bench": STROKES.bench,
  trials: "M0-4.5a5.5 5.5 0 1 0 .01 0M-2-7h4M0 1l2-2",
  "leave-trial": "M-5-5L5 5M5-5L-5 5",
  settings: "M-6-3H6M-6 3H6M-2-5.5v5M2 .5v5",
  controls: "M-7-4.5H7v9H-7zM-3 1.5h6M-4-1.5h.1M0-1.5h.1M4-1.5h.1",
  title: "M1-6h-6V6h6M-1 0h8M4-3l3 3-3 3",
  watch: "M-7.5 0Q0-9 7.5 0 0 9-7.5 0M0-1.5a1.5 1.5 0 1 0 .01 0",
};

export const hasGlyph = (name: string): boolean => Object.hasOwn(GLYPHS, name);

export function Glyph({ name, label }: { name: string; label?: string }): JSX.Element {
  return (
    <svg
      class={`glyph glyph-${name}`}
      viewBox="-10 -10 20 20"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={GLYPHS[name]} />
    </svg>
  );
}
