// Has the browser rasterise an atlas of SVG art at the size that C asks for, into C's texture.
// The pixels are made off the main thread. Reading SVG and uploading are not, so once the game is
// running they go a sprite at a time, in short tasks. Many at once is quicker, and serves otherwise.

import { cameraScale } from "../generated/engine";
import type { Engine } from "./bridge";
import { nextTask } from "./next-task";

export type Size = [width: number, height: number];
type Box = [x: number, y: number, ...Size];

/** One sprite or several, and where they lie on the atlas. */
interface Part {
  box: Box;
  svg: string;
}

interface Atlas {
  size: Size;
  opening: Part; // its top, which is all that the title and the first room need of it
  rest: Part[];
  sprites: Part[];
}

const BAND_PIXELS = 1 << 17;

const latestRequest: { name: string }[] = [];
const rasterisedAhead = new Map<string, Promise<{ size: Size; pixels: ImageBitmap } | undefined>>();

const source = async (atlas: string): Promise<string> =>
  (await window.boot.file(`${atlas}.svg`)).text();

const boxIn = (svg: string, name = "box"): Box =>
  svg.match(`data-${name}="(.*?)"`)?.[1]?.split(" ").map(Number) as Box;

const together = (box: Box, parts: Part[]): Part => ({
  box,
  svg: parts.map((it) => it.svg).join(""),
});

// tools/pack-art.ts gives each sprite a line.
async function read(name: string): Promise<Atlas> {
  const [head = "", ...lines] = (await source(name)).split("\n").slice(0, -1);
  const sprites = lines.map((svg) => ({ box: boxIn(svg), svg }));
  const [[, , ...size], top] = [boxIn(head), boxIn(head, "opening")];
  const rest = sprites.filter(({ box }) => box[1] >= top[3]);
  return {
    size,
    opening: together(
      top,
      sprites.filter((it) => !rest.includes(it)),
    ),
    rest,
    sprites,
  };
}

async function decode(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  return image;
}

export const wholeAtlas = (atlas: string): Promise<HTMLImageElement> => source(atlas).then(decode);

// SDL's renderer draws no texture with alpha but BGRA, and it is cheaper to swap inks than pixels.
const asBgra = (svg: string): string =>
  svg.replace(/(fill|stroke|color)="#(..)(..)(..)"/g, '$1="#$4$3$2"');

/** A part, and where it lies in a texture of `size` that holds the whole atlas. */
async function layOut({ box, svg }: Part, atlas: Atlas, size: Size) {
  const [across, down] = [size[0] / atlas.size[0], size[1] / atlas.size[1]];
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

const pixelsOf = (image: HTMLImageElement, top = 0, rows = image.height): Promise<ImageBitmap> =>
  createImageBitmap(image, 0, top, image.width, rows, { premultiplyAlpha: "premultiply" });

/** Uses the wait for the engine, guessing what size it will ask for. A wrong guess is thrown away. */
export function rasteriseAhead(name: string, fineness: number): void {
  if (matchMedia("(orientation: portrait), (pointer: coarse)").matches) return; // laid out otherwise
  const { fround, floor } = Math;
  const scale =
    fineness *
    fround(
      cameraScale(floor(innerWidth * devicePixelRatio), floor(innerHeight * devicePixelRatio)),
    );
  const sized = (length: number): number => floor(fround(length * scale));
  const rasterising = read(name).then(async (atlas) => {
    const size = atlas.size.map(sized) as Size;
    return { size, pixels: await pixelsOf((await layOut(atlas.opening, atlas, size)).image) };
  });
  rasterisedAhead.set(
    name,
    rasterising.catch(() => undefined),
  );
}

async function takeRasterisedAhead(atlas: string, size: Size): Promise<ImageBitmap | undefined> {
  const rasterising = rasterisedAhead.get(atlas);
  rasterisedAhead.delete(atlas);
  const guess = await rasterising;
  if (String(guess?.size) === String(size)) return guess?.pixels;
  guess?.pixels.close();
  return undefined;
}

/** The game is waiting for the top `share` of it. */
export async function rasterise(
  engine: Engine,
  slot: number,
  name: string,
  size: Size,
  share: number,
): Promise<void> {
  const earlier = latestRequest[slot];
  const request = { name };
  latestRequest[slot] = request;
  const isWanted = (): boolean => latestRequest[slot] === request;
  const atlas = await read(name);

  function upload(left: number, top: number, pixels: ImageBitmap): void {
    if (isWanted()) engine.fillAtlas(slot, left, top, pixels);
    pixels.close();
  }
  async function supply(part: Part): Promise<void> {
    const { left, top, image } = await layOut(part, atlas, size);
    upload(left, top, await pixelsOf(image));
  }
  async function supplyInBands(sprite: Part): Promise<void> {
    await nextTask();
    if (!isWanted()) return;
    const { left, top, image } = await layOut(sprite, atlas, size);
    await nextTask();
    const rows = Math.ceil(BAND_PIXELS / image.width);
    for (let row = 0; row < image.height && isWanted(); row += rows)
      upload(left, top + row, await pixelsOf(image, row, Math.min(rows, image.height - row)));
  }
  async function supplyOpeningFirst({
    opening,
    rest,
    size: [width, height],
  }: Atlas): Promise<void> {
    const top = opening.box[3];
    const isEnough = share <= top / height;
    await Promise.all([
      takeRasterisedAhead(name, size).then((ahead) =>
        ahead ? upload(0, 0, ahead) : supply(opening),
      ),
      !isEnough && supply(together([0, top, width, height - top], rest)),
    ]);
    if (!isEnough || !isWanted()) return;
    engine.showAtlas(slot, top / height);
    for (const sprite of rest) await supplyInBands(sprite);
  }

  if (earlier && earlier.name !== name) await Promise.all(atlas.sprites.map(supplyInBands));
  else await supplyOpeningFirst(atlas);
  if (isWanted()) engine.showAtlas(slot, 1);
}
