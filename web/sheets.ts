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

export async function rasterise(
  engine: Engine,
  slot: number,
  sheet: string,
  width: number,
  height: number,
): Promise<void> {
  const request = (latestRequest[slot] ?? 0) + 1;
  latestRequest[slot] = request;
  const image = await decode(sheet);
  if (latestRequest[slot] !== request) return;

  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(`no memory for a ${width} x ${height} picture`);
  context.drawImage(image, 0, 0, width, height);
  const rows = engine.bandRows(width);
  for (let top = 0; top < height; top += rows) {
    engine.takeBand(slot, top, context.getImageData(0, top, width, Math.min(rows, height - top)));
  }
  canvas.width = 0; // frees its pixels now, not at the next collection
}
