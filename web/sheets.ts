// Rasterises a sheet of SVG art at the size that C asks for, and hands it over in bands.

import type { Engine } from "./bridge";

const latestRequest: number[] = [];

export async function decode(sheet: string): Promise<HTMLImageElement> {
  const svg = new Blob([await window.boot.file(`${sheet}.svg`)], { type: "image/svg+xml" });
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

interface Print {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
}

const printedAhead = new Map<string, Promise<Print | undefined>>();

function print(image: HTMLImageElement, width: number, height: number): Print {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(`no memory for a ${width} x ${height} picture`);
  context.drawImage(image, 0, 0, width, height);
  context.getImageData(0, 0, 1, 1); // or the browser would put the work off
  return { context, width, height };
}

/** Uses the wait for the engine, guessing what size it will ask for. A wrong guess is thrown away. */
export function printAhead(sheet: string, fineness: number): void {
  const { fround, floor, min } = Math;
  const side = (pixels: number, of: number): number =>
    fround(floor(pixels * devicePixelRatio) / of);
  const scale = fineness * min(side(innerWidth, 1280), side(innerHeight, 720));
  const sized = (length: number): number => floor(fround(length * scale));
  const printing = decode(sheet).then((image) =>
    print(image, sized(image.width), sized(image.height)),
  );
  printedAhead.set(
    sheet,
    printing.catch(() => undefined),
  );
}

export async function rasterise(
  engine: Engine,
  slot: number,
  sheet: string,
  width: number,
  height: number,
): Promise<void> {
  const request = (latestRequest[slot] ?? 0) + 1;
  latestRequest[slot] = request;
  const guess = await printedAhead.get(sheet);
  printedAhead.delete(sheet);
  const fits = guess?.width === width && guess.height === height;
  const { context } = fits ? guess : print(await decode(sheet), width, height);
  const rows = engine.bandRows(width);
  for (let top = 0; top < height && latestRequest[slot] === request; top += rows) {
    engine.takeBand(slot, top, context.getImageData(0, top, width, Math.min(rows, height - top)));
  }
  context.canvas.width = 0; // frees its pixels now, not at the next collection
}
