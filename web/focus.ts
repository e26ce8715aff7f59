// Keeps the game in step with the browser: focus, visibility, and the WebGL context.

import type { Engine } from "./bridge";

export function watchBrowser(
  canvas: HTMLCanvasElement,
  engine: Engine,
  isPlaying: () => boolean,
): void {
  function letGo(): void {
    engine.command("release-keys");
    // SDL has no call for this, and would ignore the next click of a button that it thinks is down.
    for (const button of [0, 1, 2]) document.dispatchEvent(new MouseEvent("mouseup", { button }));
  }
  canvas.addEventListener("blur", letGo);
  addEventListener("blur", letGo);
  // macOS sends no keyup for keys released while Command is down.
  addEventListener("keyup", (event) => event.key === "Meta" && letGo(), true);
  addEventListener("focus", () => isPlaying() && canvas.focus());
  document.addEventListener("visibilitychange", () => document.hidden && engine.command("pause"));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault()); // or it scrolls
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // or the browser will not restore it
    engine.command("context-lost");
    engine.command("pause");
  });
  canvas.addEventListener("webglcontextrestored", () => engine.command("context-restored"));
}
