// Packs one folder of assets/art into an atlas: an SVG that the browser rasterises, and its index.
// usage: pack-art FOLDER OUT.svg OUT.json

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import potpack from "potpack";
import { optimize } from "svgo";
import { inkedParts, type Rectangle } from "./inked-parts";

// Art may overflow its viewBox by BLEED, so that tiles meet without a seam.
const BLEED = 2;
const MARGIN = BLEED + 2;
const MOST_ZONE_SPRITES = 127; // each is a sheet of its own: see src/draw/paint/atlas.h

interface Sprite extends Box {
  name: string;
  body: string;
  width: number;
  height: number;
  pivot: number[];
}
type Box = { w: number; h: number; x?: number; y?: number };

function parse(name: string, svg: string): Sprite {
  const [, attributes = "", body = ""] = svg.match(/<svg([^>]*)>(.*)<\/svg>/s) ?? [];
  const size = attributes.match(/viewBox="0 0 (\d+) (\d+)"/);
  if (!size) throw new Error(`${name}.svg: the <svg> needs viewBox="0 0 WIDTH HEIGHT"`);
  const [width, height] = [Number(size[1]), Number(size[2])];
  const pivot = attributes
    .match(/data-pivot="([^"]+)"/)?.[1]
    ?.split(" ")
    .map(Number);
  const box = { w: width + 2 * MARGIN, h: height + 2 * MARGIN };
  return { name, body, width, height, pivot: pivot ?? [width / 2, height / 2], ...box };
}

// One line, with just the shared patterns that it uses, so that the page can print it alone.
function place({ name, x = 0, y = 0, w, h, width, height, body }: Sprite, defs: string): string {
  const [across, down] = [width + 2 * BLEED, height + 2 * BLEED];
  const frame = `x="${x + MARGIN - BLEED}" y="${y + MARGIN - BLEED}" width="${across}" height="${down}"`;
  const view = `viewBox="${-BLEED} ${-BLEED} ${across} ${down}"`;
  const svg = `<svg data-box="${x} ${y} ${w} ${h}" ${frame} ${view}>${defs}${body}</svg>`;
  const { data } = optimize(svg, {
    path: `${name}.svg`,
    multipass: true,
    plugins: [
      "removeComments",
      { name: "inlineStyles", params: { onlyMatchedOnce: false } },
      "convertStyleToAttrs",
      { name: "convertColors", params: { shorthex: false, shortname: false } },
      { name: "cleanupIds", params: { minify: false } },
      "removeUselessDefs",
    ],
  });
  for (const [, id] of data.matchAll(/(?:href="|url\()#([^")]+)/g)) {
    if (!data.includes(` id="${id}"`))
      throw new Error(`${name}.svg: "${id}" is neither in it nor in defs.svg`);
  }
  return data.replace(/\s+/g, " ");
}

function checkIds(svg: string): void {
  const ids = [...svg.matchAll(/ id="([^"]+)"/g)].map((match) => match[1]);
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
  if (repeated) throw new Error(`the id "${repeated}" is used twice in one atlas`);
}

const inked = (svg: string, inks: Record<string, string>): string =>
  svg.replace(/(?<=(?:fill|stroke|color)=")(?!none"|currentColor"|url\()[^"]*/g, (colour) => {
    const ink = colour.match(/^var\(--(.*)\)$/)?.[1];
    const hex = (ink ? inks[ink] : colour)?.replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
    if (!hex) throw new Error(`the ink "${ink}" is not in inks.json`);
    if (!/^#[0-9a-f]{6}$/i.test(hex)) throw new Error(`"${hex}" is neither an ink nor #rrggbb`);
    return hex;
  });

const [folder = "", atlasFile = "", indexFile = ""] = process.argv.slice(2);
const read = (file: string): string => readFileSync(join(folder, file), "utf8");
const inks: Record<string, string> = JSON.parse(read("inks.json"));
const defs = existsSync(join(folder, "defs.svg")) ? parse("defs", read("defs.svg")).body : "";
const sprites = readdirSync(folder)
  .filter((file) => file.endsWith(".svg") && file !== "defs.svg")
  .sort()
  .map((file) => parse(basename(file, ".svg"), read(file)));
const isZone = basename(folder) !== "play";
if (isZone && sprites.length > MOST_ZONE_SPRITES)
  throw new Error(`${folder} has more than ${MOST_ZONE_SPRITES} sprites`);
const { w, h } = potpack([...sprites]);
checkIds(defs + sprites.map(({ body }) => body).join(""));

const lines = sprites.map((sprite) => inked(place(sprite, defs), inks));
const places = sprites.map(({ name, x = 0, y = 0, width, height, pivot }, index) => {
  const box: Rectangle = [x + MARGIN, y + MARGIN, width, height];
  const parts = isZone ? inkedParts(lines[index] ?? "", box) : [];
  return [name, [...box, ...pivot, ...parts.flat()]];
});
const head = `<svg xmlns="http://www.w3.org/2000/svg" data-box="0 0 ${w} ${h}" width="${w}" height="${h}">`;
writeFileSync(atlasFile, [head, ...lines, "</svg>"].join("\n"));
writeFileSync(
  indexFile,
  JSON.stringify({ version: 1, size: [w, h], inks, sprites: Object.fromEntries(places) }),
);
