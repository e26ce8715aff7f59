// SVG to pixels, for the build.

import { readFileSync } from "node:fs";
import { initWasm, Resvg, type ResvgRenderOptions } from "@resvg/resvg-wasm";

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));

export const render = (
  svg: string,
  options?: ResvgRenderOptions,
): ReturnType<InstanceType<typeof Resvg>["render"]> => new Resvg(svg, options).render();
