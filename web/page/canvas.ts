// Whether the canvas is best drawn on through WebGL, and what takes its place where it is not.

import { letFramesThrough } from "./next-task";

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;
const STRIP_PIXELS = 1 << 17;

let answer: boolean | undefined;

// Chromium gives its own software WebGL in spite of the caveat, so the name is looked at too.
function probe(): boolean {
  const options: WebGLContextAttributes = {
    failIfMajorPerformanceCaveat: true,
    antialias: false,
    depth: false,
  };
  const canvas = document.createElement("canvas");
  const gl = canvas.getContext("webgl", options);
  if (!gl) return false;
  const name = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  const isSoftware = SOFTWARE.test(gl.getParameter(name));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return !isSoftware;
}

export function hasGpu(): boolean {
  answer ??= probe();
  return answer;
}

/**
 * Hands over the pixels a strip at a time, not premultiplied, until `take` gives false. A large sheet
 * at once would hold up a frame.
 */
export async function readPixels(
  bitmap: ImageBitmap,
  take: (strip: Uint8ClampedArray, offset: number) => boolean,
): Promise<void> {
  const { width, height } = bitmap;
  const rows = Math.ceil(STRIP_PIXELS / width);
  const reader = new OffscreenCanvas(width, rows).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  reader.globalCompositeOperation = "copy";
  for (let y = 0; y < height; y += rows) {
    reader.drawImage(bitmap, 0, -y);
    const { data } = reader.getImageData(0, 0, width, Math.min(rows, height - y));
    if (!take(data, 4 * y * width)) break;
    await letFramesThrough();
  }
  reader.canvas.width = 0; // frees its memory, which would bring on a long garbage collection
}

export interface CanvasWriter {
  openCanvas(): boolean;
  /** `changed` has four numbers for each box, and is a view of the heap that holds the pixels. */
  putPixels(start: number, width: number, height: number, changed: Int32Array<ArrayBuffer>): void;
}

export function canvasWriter(canvas: HTMLCanvasElement): CanvasWriter {
  let context: CanvasRenderingContext2D | null = null;
  let image: ImageData | undefined; // a view of the heap, which is emptied if the heap grows
  return {
    openCanvas() {
      context = canvas.getContext("2d", { alpha: false });
      return context !== null;
    },
    putPixels(start, width, height, changed) {
      const length = 4 * width * height;
      if (image?.width !== width || image.data.length !== length || image.data.byteOffset !== start)
        image = new ImageData(new Uint8ClampedArray(changed.buffer, start, length), width, height);
      for (let at = 0; at < changed.length; at += 4) {
        const [x = 0, y = 0, w = 0, h = 0] = changed.subarray(at);
        context?.putImageData(image, 0, 0, x, y, w, h);
      }
    },
  };
}
