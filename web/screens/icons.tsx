// The small marks of the map, the saves and the toasts. Each is a stroke on a disc of radius 10.

import type { JSX } from "preact";

export const STROKES: Record<string, string> = {
  "first-portal": "M0-5.5a3 5.5 0 0 1 0 11 3 5.5 0 0 1 0-11",
  "second-portal": "M0-6l3.5 6-3.5 6-3.5-6z",
  dash: "M-6 0H5M1-4l4 4-4 4",
  "double-jump": "M-4-1l4-4 4 4M-4 5l4-4 4 4",
  "wall-jump": "M-5-6V6M1 5l-3-3 7-6M1-5h4v4",
  "super-dash": "M-6-4l3 4-3 4M-2-4l3 4-3 4M2-4l3.5 4L2 4",
  shut: "M0-4.5a2.2 2.2 0 1 0 .01 0M0 0v5",
  exit: "M-3-2.5a3 3 0 1 1 4.5 2.6Q0 1 0 2.3M0 5.5v.1",
  bench: "M-5-4H5M-6 1H6M-4-4v9M4-4v9",
  pickup: "M0-6V6M-6 0H6M-4-4l8 8M4-4l-8 8",
  erratum: "M-4-5.5h8v11h-8zM-1.5-2h3M-1.5 1.5h3",
  lamp: "M-5 1a5 5 0 0 1 10 0zM0 4v1.5M-4 4l-.5 1M4 4l.5 1",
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
      {state === "fresh" && <circle class="pulse" r="16" />}
      <circle r="10" />
      <path d={STROKES[name]} />
    </g>
  );
}

export const PADLOCK_SIZE = [22, 30] as const;

interface Placing {
  at?: number[];
  size?: number;
}

const SHACKLE = "M-5.5-3v-4a5.5 5.5 0 0 1 11 0v4";

/** What a way needs, in one ink on a padlock, so that it is not taken for the thing itself. */
export function Padlock({ need, at = [0, 0], size = 1 }: Placing & { need: string }): JSX.Element {
  return (
    <g class={`padlock needs-${need}`} transform={`translate(${at.join(" ")}) scale(${size})`}>
      <path class="outline" d={SHACKLE} />
      <path class="shackle" d={SHACKLE} />
      <rect class="case" x="-10" y="-3" width="20" height="17" rx="3.5" />
      <path d={STROKES[need]} transform="translate(0 5.5) scale(.9)" />
    </g>
  );
}

/** Pica's face under her paper hat. */
export function Face({ at = [0, 0], size = 1 }: Placing): JSX.Element {
  return (
    <g class="badge you" transform={`translate(${at.join(" ")}) scale(${size})`}>
      <circle class="pulse" r="16" />
      <circle r="10" />
      <path class="skin" d="M0-3a6 5.4 0 1 0 .01 0zM-7.5-2.5l4-.3L0-9l4 4.8 3.5-1.3-2 5-11 1.4z" />
      <path class="eyes" d="M0 2.4v1.4M3 2.2v1.4" />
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
