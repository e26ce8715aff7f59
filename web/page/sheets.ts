// Has the browser print the sheets of art that C orders: parts of an SVG atlas, as pixels. It does
// that off the main thread, but not reading the SVG, so each sheet takes several short tasks.

import { cameraScale, playDensity } from "../generated/engine";
import type { Engine } from "./bridge";
import { letFramesThrough } from "./next-task";

type Box = [x: number, y: number, width: number, height: number];

export interface SheetOrder {
  ticket: number;
  atlas: string;
  box: Box;
  density: number;
}

interface Atlas {
  box: Box;
  sprites: { box: Box; svg: string }[];
}

const atlases = new Map<string, Promise<Atlas>>();
let ahead: { density: number; pixels: Promise<ImageBitmap | undefined> } | undefined;

const source = async (atlas: string): Promise<string> =>
  (await window.boot.file(`${atlas}.svg`)).text();

const boxIn = (svg: string): Box =>
  svg
    .match(/data-box="(.*?)"/)?.[1]
    ?.split(" ")
    .map(Number) as Box;

const overlap = (a: Box, b: Box): boolean =>
  a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];

// tools/pack-art.ts gives each sprite a line.
function read(name: string): Promise<Atlas> {
  const reading =
    atlases.get(name) ??
    source(name).then((text) => {
      const [head = "", ...lines] = text.split("\n").slice(0, -1);
      return { box: boxIn(head), sprites: lines.map((svg) => ({ box: boxIn(svg), svg })) };
    });
  atlases.set(name, reading);
  reading.catch(() => atlases.delete(name));
  return reading;
}

async function decode(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  return image;
}

export const wholeAtlas = (atlas: string): Promise<HTMLImageElement> => source(atlas).then(decode);

async function print({ sprites }: Atlas, box: Box, density: number): Promise<ImageBitmap> {
  const [width, height] = [box[2], box[3]].map((side) => Math.max(2, Math.floor(side * density)));
  const frame = `width="${width}" height="${height}" viewBox="${box}" preserveAspectRatio="none"`;
  const body = sprites.flatMap((sprite) => (overlap(sprite.box, box) ? sprite.svg : [])).join("");
  const image = await decode(`<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${body}</svg>`);
  await letFramesThrough();
  return createImageBitmap(image, { premultiplyAlpha: "premultiply" });
}

/** Uses the wait for the engine, guessing how it will order the play atlas. */
export function printAhead(): void {
  if (matchMedia("(orientation: portrait), (pointer: coarse)").matches) return; // laid out otherwise
  const [width, height] = [innerWidth * devicePixelRatio, innerHeight * devicePixelRatio];
  const density = playDensity(cameraScale(Math.floor(width), Math.floor(height)));
  const printing = read("play").then((atlas) => print(atlas, atlas.box, density));
  ahead = { density, pixels: printing.catch(() => undefined) };
}

function takePrintedAhead({
  atlas,
  density,
}: SheetOrder): Promise<ImageBitmap | undefined> | undefined {
  if (atlas !== "play") return undefined;
  const guess = ahead;
  ahead = undefined;
  return guess && Math.abs(guess.density - density) < 0.001 ? guess.pixels : undefined;
}

export async function supplySheet(engine: Engine, order: SheetOrder): Promise<void> {
  const atlas = await read(order.atlas);
  await letFramesThrough();
  if (!engine.awaitsSheet(order.ticket)) return;
  const pixels = (await takePrintedAhead(order)) ?? (await print(atlas, order.box, order.density));
  await engine.fillSheet(order.ticket, pixels);
  pixels.close();
}
