// Which of its two outputs the game draws with, and what it asks of them.

// Runs in the page, before the game does: whatever WebGL there is passes for a GPU.
function pretendToHaveGpu(gpu) {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
  };
  const UNMASKED_RENDERER = 0x9246;
  const gl = WebGLRenderingContext.prototype;
  const { getParameter } = gl;
  gl.getParameter = function (name) {
    return name === UNMASKED_RENDERER ? (gpu ?? "A GPU") : getParameter.call(this, name);
  };
}

function refuseWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind.includes("webgl") ? null : getContext.call(this, kind, options);
  };
}

/** Scripts that each make a page use one output, on any machine. */
export const OUTPUTS = { WebGL: pretendToHaveGpu, CPU: refuseWebGl };

/** Runs in the page, until `fill(true)`. Without a GPU, WebGL would take minutes over a room. */
export function skipFilling() {
  const gl = WebGLRenderingContext.prototype;
  const { clear, drawArrays, drawElements } = gl;
  const idle = { clear() {}, drawArrays() {}, drawElements() {} };
  window.fill = (fills) => Object.assign(gl, fills ? { clear, drawArrays, drawElements } : idle);
  window.fill(false);
}

/** Runs in the page: as `skipFilling`, but frames are still cleared, and so can be counted. */
export function skipQuads() {
  WebGLRenderingContext.prototype.drawElements = () => {};
}

/** Runs in the page: counts how often each output draws, and the bytes of WebGL's textures. */
export function watchOutputs() {
  const textures = new Map();
  const watched = { draws: 0, WebGL: 0, CPU: 0, textureBytes: 0, mostTextureBytes: 0 };
  function after(prototype, name, then) {
    const real = prototype[name];
    prototype[name] = function (...all) {
      real.apply(this, all);
      then(this, ...all);
      watched.draws = watched.WebGL + watched.CPU;
      watched.textureBytes = [...textures.values()].reduce((sum, bytes) => sum + bytes, 0);
      watched.mostTextureBytes = Math.max(watched.mostTextureBytes, watched.textureBytes);
    };
  }
  const gl = WebGLRenderingContext.prototype;
  after(CanvasRenderingContext2D.prototype, "putImageData", () => watched.CPU++);
  after(gl, "clear", () => watched.WebGL++);
  after(gl, "deleteTexture", (_, texture) => textures.delete(texture));
  after(gl, "texImage2D", (context, ...all) => {
    const { width, height } = all.at(-1);
    textures.set(context.getParameter(context.TEXTURE_BINDING_2D), 4 * width * height);
  });
  window.watched = watched;
}
