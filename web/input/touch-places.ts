// Where each touch button lies, and how much of the screen they leave. All in CSS pixels, from the
// top left of the safe area.

import type { Pair } from "../generated/engine";

export interface Place {
  x: number; // of its centre
  y: number;
  size: number;
}

export type Places = Record<string, Place>;
export type Edges = Record<"up" | "left" | "down" | "right", number>;

export const LEAST_SIZE = 44;
export const NEAR_MISS = 24;

const MARGIN = NEAR_MISS / 2; // the wall round a room makes up the rest
const LEAST_SHARE_LEFT = 0.6; // of the width and the height that the usual places leave

/** A negative x is from the right, and a negative y from the bottom. */
type Usual = Record<string, [x: number, y: number, size: number]>;

// A narrow column under each thumb.
const SIDEWAYS: Usual = {
  stick: [57, -64, 104],
  jump: [-34, -42, 60],
  grab: [-87, -28, 44],
  second: [-29, -106, 48],
  first: [-84, -92, 48],
  dash: [-29, -162, 44],
  "super-dash": [-84, -148, 44],
  pause: [-28, 26, 44],
  "full-screen": [-82, 26, 44],
  overview: [28, 26, 44],
  map: [82, 26, 44],
  rewind: [28, 78, 44],
  hint: [82, 78, 44],
  advance: [28, 130, 44],
  skip: [82, 130, 44],
};

// A deck, as deep as --deck in styles/touch.css, with the small buttons in a row along its top.
const UPRIGHT: Usual = {
  stick: [68, -64, 108],
  jump: [-40, -40, 64],
  grab: [-104, -30, 46],
  second: [-34, -101, 48],
  first: [-92, -90, 48],
  dash: [-158, -30, 46],
  "super-dash": [-148, -86, 46],
};
const ROW = ["advance", "skip", "map", "overview", "hint", "rewind", "full-screen", "pause"];
const ROW_Y = -152;

export const TOUCH_BUTTONS = Object.keys(SIDEWAYS);
export const isUpright = ([width, height]: Pair): boolean => height >= width;

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

function usualPlace(name: string, area: Pair): Place {
  const [width, height] = area;
  const scale = clamp(Math.min(width, height) / 390, 1, 1.3);
  const usual = (isUpright(area) ? UPRIGHT : SIDEWAYS)[name];
  if (!usual) {
    const pitch = Math.min(width / ROW.length, 56 * scale);
    const x = width / 2 + pitch * (ROW.indexOf(name) - (ROW.length - 1) / 2);
    return { x, y: height + ROW_Y * scale, size: LEAST_SIZE * scale };
  }
  const [x, y, size] = usual;
  return {
    x: x * scale + (x < 0 ? width : 0),
    y: y * scale + (y < 0 ? height : 0),
    size: size * scale,
  };
}

export const keptIn = ([width, height]: Pair, { x, y, size }: Place): Place => ({
  x: clamp(x, size / 2, width - size / 2),
  y: clamp(y, size / 2, height - size / 2),
  size,
});

/** From the button's rim, and negative within it. */
export const distanceTo = ({ x, y, size }: Place, at: Pair): number =>
  Math.hypot(at[0] - x, at[1] - y) - size / 2;

export const isClearOf = (others: Place[], { x, y, size }: Place): boolean =>
  others.every((other) => distanceTo(other, [x, y]) >= size / 2);

/** The nearest place to `wanted` that is free, if any is. */
export function nearestFree(
  area: Pair,
  wanted: Place,
  isFree: (place: Place) => boolean,
): Place | undefined {
  const WAYS = 32;
  for (let away = 0; away < Math.max(...area); away += 2) {
    for (let way = 0; way < WAYS; way++) {
      const angle = (2 * Math.PI * way) / WAYS;
      const [x, y] = [wanted.x + away * Math.cos(angle), wanted.y + away * Math.sin(angle)];
      const place = keptIn(area, { ...wanted, x, y });
      if (isFree(place)) return place;
    }
  }
  return undefined;
}

/** Those that the player has moved stay where they were put, and the rest give way to them. */
export function placeButtons(area: Pair, moved: Places): Places {
  const places = { ...moved };
  for (const name of TOUCH_BUTTONS.filter((it) => !moved[it])) {
    const usual = usualPlace(name, area);
    const taken = Object.values(places);
    places[name] = nearestFree(area, usual, (place) => isClearOf(taken, place)) ?? usual;
  }
  return places;
}

/** How deep each edge would have to be, to hold the button. */
function depthsOf([width, height]: Pair, { x, y, size }: Place): Edges {
  const reach = size / 2 + MARGIN;
  return { up: y + reach, left: x + reach, down: height - y + reach, right: width - x + reach };
}

/**
 * How deep the buttons lie along each edge. One that has been moved counts for the edge where it
 * costs least, unless it is so far in that too little would be left to play in.
 */
export function edgesOf(area: Pair, places: Places): Edges {
  const leftBy = ({ up, left, down, right }: Edges): Pair => [
    area[0] - left - right,
    area[1] - up - down,
  ];
  let edges: Edges = { up: 0, left: 0, down: 0, right: 0 };
  const deepened = (side: keyof Edges, place: Place): Edges => ({
    ...edges,
    [side]: Math.max(edges[side], depthsOf(area, place)[side]),
  });
  for (const name of TOUCH_BUTTONS) {
    const usual = usualPlace(name, area);
    edges = deepened(isUpright(area) ? "down" : usual.x < area[0] / 2 ? "left" : "right", usual);
  }
  const usuallyLeft = leftBy(edges);
  function shareLeft(by: Edges): number {
    const [width, height] = leftBy(by);
    const shares: Pair = [width / usuallyLeft[0], height / usuallyLeft[1]];
    return Math.min(...shares) < LEAST_SHARE_LEFT ? 0 : shares[0] * shares[1];
  }
  for (const place of Object.values(places)) {
    const [best] = (Object.keys(edges) as (keyof Edges)[])
      .map((side) => deepened(side, place))
      .sort((one, other) => shareLeft(other) - shareLeft(one));
    if (best && shareLeft(best) > 0) edges = best;
  }
  return edges;
}
