// Covers a sprite's ink with a few rectangles, so that drawing it can leave out what is empty.

import { render } from "./render-svg";

export type Rectangle = [x: number, y: number, width: number, height: number];

const CELL = 16;
const SPREAD = 2; // how far smooth scaling may carry ink
const COST_OF_A_PART = 5; // in cells: one more must save at least this much

type IsInked = (x: number, y: number) => boolean;

/** The least rectangle within this one that holds all of its ink. */
function tightened([x, y, width, height]: Rectangle, isInked: IsInked): Rectangle {
  let [left, top, right, bottom] = [x + width, y + height, x, y];
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) {
      if (!isInked(column, row)) continue;
      [left, right] = [Math.min(left, column), Math.max(right, column + 1)];
      [top, bottom] = [Math.min(top, row), row + 1];
    }
  }
  return [left, top, right - left, bottom - top];
}

function halves([x, y, width, height]: Rectangle, cut: number): [Rectangle, Rectangle] {
  return cut > 0
    ? [
        [x, y, cut, height],
        [x + cut, y, width - cut, height],
      ]
    : [
        [x, y, width, -cut],
        [x, y - cut, width, height + cut],
      ];
}

/** The cheapest cover that straight cuts from side to side can give. */
function cover(columns: number, rows: number, isInked: IsInked): Rectangle[] {
  const costs = new Int32Array((columns * rows) ** 2).fill(-1);
  const cuts = new Int16Array(costs.length); // from the left or, if less than 0, from the top
  const keyOf = (x: number, y: number, width: number, height: number): number =>
    ((y * columns + x) * rows + height - 1) * columns + width - 1;

  function cost(x: number, y: number, width: number, height: number): number {
    const key = keyOf(x, y, width, height);
    if (costs[key] !== -1) return costs[key] as number;
    let least = width * height === 1 && !isInked(x, y) ? 0 : width * height + COST_OF_A_PART;
    for (let cut = 1 - height; cut < width; cut++) {
      if (cut === 0) continue;
      const sum =
        cut > 0
          ? cost(x, y, cut, height) + cost(x + cut, y, width - cut, height)
          : cost(x, y, width, -cut) + cost(x, y - cut, width, height + cut);
      if (sum >= least) continue;
      least = sum;
      cuts[key] = cut;
    }
    costs[key] = least;
    return least;
  }
  function partsOf(cells: Rectangle): Rectangle[] {
    if (cost(...cells) === 0) return [];
    const cut = cuts[keyOf(...cells)];
    return cut ? halves(cells, cut).flatMap(partsOf) : [cells];
  }
  return partsOf([0, 0, columns, rows]);
}

/** `svg` is a line of an atlas, and `box` the sprite's place in it. The parts are within the box. */
export function inkedParts(svg: string, box: Rectangle): Rectangle[] {
  const [, , width, height] = box;
  const frame = `width="${width}" height="${height}" viewBox="${box.join(" ")}"`;
  const { pixels } = render(`<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${svg}</svg>`);
  const reached = new Uint8Array(width * height);
  for (let at = 0; at < reached.length; at++) {
    if (!pixels[4 * at + 3]) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    for (let row = Math.max(y - SPREAD, 0); row <= Math.min(y + SPREAD, height - 1); row++)
      reached.fill(
        1,
        row * width + Math.max(x - SPREAD, 0),
        row * width + Math.min(x + SPREAD + 1, width),
      );
  }
  const hasInk: IsInked = (x, y) => x < width && reached[y * width + x] === 1;
  const inPixels = (cells: Rectangle): Rectangle =>
    tightened(cells.map((side) => side * CELL) as Rectangle, hasInk);
  const cellHasInk: IsInked = (x, y) => inPixels([x, y, 1, 1])[2] > 0;
  return cover(Math.ceil(width / CELL), Math.ceil(height / CELL), cellHasInk).map(inPixels);
}
