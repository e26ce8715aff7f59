// Has the browser rasterise a sheet of SVG art at the size that C asks for, into C's texture.
// The pixels are made off the main thread. Reading SVG and uploading are not, so a change of zone
// goes a sprite at a time, in short tasks. All at once is quicker, and serves for the rest.

import type { Engine } from "./bridge";
import { nextTask } from "./next-task";

export type Size = [width: number, height: number];
type Box = [x: number, y: number, ...Size];

/** The whole sheet, or one of its sprites. tools/pack-art.ts gives each a line. */
interface Part {
  box: Box;
  svg: string;
}

const BAND_PIXELS = 1 << 17;

const latestRequest: { sheet: string }[] = [];
const printedAhead = new Map<string, Promise<ImageBitmap | undefined>>();

const source = async (sheet: string): Promise<string> =>
  (await window.boot.file(`${sheet}.svg`)).text();

function partOf(svg: string): Part {
  const [, box = ""] = svg.match(/data-box="(.*?)"/) ?? [];
  return { box: box.split(" ").map(Number) as Box, svg };
}

async function read(sheet: string): Promise<{ whole: Part; sprites: Part[] }> {
  const [head = "", ...sprites] = (await source(sheet)).split("\n").slice(0, -1);
  return { whole: { ...partOf(head), svg: sprites.join("") }, sprites: sprites.map(partOf) };
}

async function decode(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

export const wholeSheet = (sheet: string): Promise<HTMLImageElement> => source(sheet).then(decode);

// SDL's renderer draws no texture with alpha but BGRA, and it is cheaper to swap inks than pixels.
const asBgra = (svg: string): string =>
  svg.replace(/(fill|stroke|color)="#(..)(..)(..)"/g, '$1="#$4$3$2"');

/** A part, and where it lies in a texture of `size` that holds the whole. */
async function layOut({ box, svg }: Part, whole: Part, size: Size) {
  const [across, down] = [size[0] / whole.box[2], size[1] / whole.box[3]];
  const [left, top] = [Math.round(box[0] * across), Math.round(box[1] * down)];
  const width = Math.round((box[0] + box[2]) * across) - left;
  const height = Math.round((box[1] + box[3]) * down) - top;
  const view = [left / across, top / down, width / across, height / down];
  const frame = `width="${width}" height="${height}" viewBox="${view}" preserveAspectRatio="none"`;
  const image = await decode(
    `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${asBgra(svg)}</svg>`,
  );
  return { left, top, image };
}

const print = (image: HTMLImageElement, top = 0, rows = image.height): Promise<ImageBitmap> =>
  createImageBitmap(image, 0, top, image.width, rows, { premultiplyAlpha: "premultiply" });

const printWhole = async (whole: Part, size: Size): Promise<ImageBitmap> =>
  print((await layOut(whole, whole, size)).image);

/** Uses the wait for the engine, guessing what size it will ask for. A wrong guess is thrown away. */
export function printAhead(sheet: string, fineness: number): void {
  if (matchMedia("(orientation: portrait), (pointer: coarse)").matches) return; // laid out otherwise
  const { fround, floor, min } = Math;
  const side = (pixels: number, of: number): number =>
    fround(floor(pixels * devicePixelRatio) / of);
  const scale = fineness * min(side(innerWidth, 1280), side(innerHeight, 720));
  const sized = (length: number): number => floor(fround(length * scale));
  const printing = read(sheet).then(({ whole }) =>
    printWhole(whole, [sized(whole.box[2]), sized(whole.box[3])]),
  );
  printedAhead.set(
    sheet,
    printing.catch(() => undefined),
  );
}

async function takePrintedAhead(sheet: string, size: Size): Promise<ImageBitmap | undefined> {
  const printing = printedAhead.get(sheet);
  printedAhead.delete(sheet);
  const guess = await printing;
  if (guess?.width === size[0] && guess.height === size[1]) return guess;
  guess?.close();
  return undefined;
}

export async function rasterise(
  engine: Engine,
  slot: number,
  sheet: string,
  size: Size,
): Promise<void> {
  const changesZone = (latestRequest[slot]?.sheet ?? sheet) !== sheet;
  const request = { sheet };
  latestRequest[slot] = request;
  const isWanted = (): boolean => latestRequest[slot] === request;
  const { whole, sprites } = await read(sheet);

  function upload(left: number, top: number, pixels: ImageBitmap): void {
    if (isWanted()) engine.fillSheet(slot, left, top, pixels);
    pixels.close();
  }
  async function supplyInBands(sprite: Part): Promise<void> {
    await nextTask();
    if (!isWanted()) return;
    const { left, top, image } = await layOut(sprite, whole, size);
    await nextTask();
    const rows = Math.ceil(BAND_PIXELS / image.width);
    for (let row = 0; row < image.height && isWanted(); row += rows)
      upload(left, top + row, await print(image, row, Math.min(rows, image.height - row)));
  }

  const ahead = await takePrintedAhead(sheet, size);
  if (changesZone && !ahead) await Promise.all(sprites.map(supplyInBands));
  else upload(0, 0, ahead ?? (await printWhole(whole, size)));
  if (isWanted()) engine.showSheet(slot);
}
