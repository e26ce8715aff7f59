// Whether the canvas is best drawn on through WebGL, and what takes its place where it is not.

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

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

export interface CanvasWriter {
  openCanvas(): boolean;
  putPixels(heap: Uint8Array<ArrayBuffer>, start: number, width: number, height: number): void;
}

export function canvasWriter(canvas: HTMLCanvasElement): CanvasWriter {
  let context: CanvasRenderingContext2D | null = null;
  let image: ImageData | undefined; // a view of the heap, which is emptied if the heap grows
  return {
    openCanvas() {
      context = canvas.getContext("2d", { alpha: false });
      return context !== null;
    },
    putPixels(heap, start, width, height) {
      const length = 4 * width * height;
      if (image?.width !== width || image.data.length !== length || image.data.byteOffset !== start)
        image = new ImageData(new Uint8ClampedArray(heap.buffer, start, length), width, height);
      context?.putImageData(image, 0, 0);
    },
  };
}
