// The small marks of the map, the saves and the toasts. Each is a stroke on a disc of radius 10.

import type { JSX } from "preact";

export const STROKES: Record<string, string> = {
  "first-portal": "M0-5.5a3 5.5 0 0 1 0 11 3 5.5 0 0 1 0-11",
  "second-portal": "M0-6l3.5 6-3.5 6-3.5-6z",
  dash: "M-6 0H5M1-4l4 4-4 4",
  "double-jump": "M-4-1l4-4 4 4M-4 5l4-4 4 4",
  "wall-jump": "M-5-6V6M1 5l-3-3 7-6M1-5h4v4",
  "super-dash": "M-6-4l3 4-3 4M-2-4l3 4-3 4M2-4l3.5 4L2 4",
  shut: "M-4-1h8v6h-8zM-2.5-1v-2a2.5 2.5 0 0 1 5 0v2",
  exit: "M-3-2.5a3 3 0 1 1 4.5 2.6Q0 1 0 2.3M0 5.5v.1",
  bench: "M-5-4H5M-6 1H6M-4-4v9M4-4v9",
  pickup: "M0-6V6M-6 0H6M-4-4l8 8M4-4l-8 8",
  erratum: "M-4-5.5h8v11h-8zM-1.5-2h3M-1.5 1.5h3",
  lamp: "M-5 1a5 5 0 0 1 10 0zM0 4v1.5M-4 4l-.5 1M4 4l.5 1",
  you: "M-6 1L0-6l6 7zM-3 4.5h6",
};

export function Badge({
  name,
  at = [0, 0],
  size = 1,
  state = "",
}: {
  name: string;
  at?: number[];
  size?: number;
  state?: string;
}): JSX.Element {
  return (
    <g class={`badge ${name} ${state}`} transform={`translate(${at.join(" ")}) scale(${size})`}>
      {(state === "fresh" || name === "you") && <circle class="pulse" r="16" />}
      <circle r="10" />
      <path d={STROKES[name]} />
    </g>
  );
}

export function Icon({ name, state }: { name: string; state?: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="-12 -12 24 24" aria-hidden="true">
      <Badge name={name} state={state} />
    </svg>
  );
}
