// Finds a place for a tag beside its part, where it covers nothing.

/** Left, top, width and height. */
export type Box = [number, number, number, number];

const GAPS = [8, 26, 50, 80];
const WAYS = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
] as const;
const CHOICES = GAPS.flatMap((gap) => WAYS.map(([x, y]) => ({ gap, x, y })));
const AIR = 3;

const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(value, high));

const overlaps = ([x, y, w, h]: Box, [left, top, width, height]: Box): boolean =>
  x < left + width + AIR && left < x + w + AIR && y < top + height + AIR && top < y + h + AIR;

/** The point of `box` that is nearest to the middle of `other`. */
export const nearestPoint = ([x, y, w, h]: Box, other: Box): [number, number] => [
  clamp(other[0] + other[2] / 2, x, x + w),
  clamp(other[1] + other[3] / 2, y, y + h),
];

export interface Place {
  box: Box;
  choice: number;
}

/** `last` is the choice that it had, which it keeps if it can, so that it does not hop about. */
export function placeTag(
  [width, height]: [number, number],
  [x, y, w, h]: Box,
  { space, taken, last = 0 }: { space: Box; taken: Box[]; last?: number },
): Place | undefined {
  for (const choice of [last, ...CHOICES.keys()]) {
    const way = CHOICES[choice] as (typeof CHOICES)[number];
    const left = x + (w - width) / 2 + way.x * ((w + width) / 2 + way.gap);
    const top = y + (h - height) / 2 + way.y * ((h + height) / 2 + way.gap);
    const box: Box = [
      Math.round(clamp(left, space[0] + AIR, space[0] + space[2] - width - AIR)),
      Math.round(clamp(top, space[1] + AIR, space[1] + space[3] - height - AIR)),
      width,
      height,
    ];
    if (!taken.some((other) => overlaps(box, other))) return { box, choice };
  }
  return undefined;
}
