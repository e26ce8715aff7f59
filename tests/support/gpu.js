// These machines have no GPU, so the game draws on the CPU unless it is misled.

/** Runs in the page, before the game does: WebGL in software passes for the real thing. */
export function pretendToHaveGpu() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
  };
  const UNMASKED_RENDERER = 0x9246;
  const gl = WebGLRenderingContext.prototype;
  const { getParameter } = gl;
  gl.getParameter = function (name) {
    return name === UNMASKED_RENDERER ? "A real GPU" : getParameter.call(this, name);
  };
}
