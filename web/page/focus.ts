// Keeps the game in step with the browser: focus, visibility, and the canvas's context.

import { guardMouse, releaseButtons } from "../input/mouse";
import type { Engine } from "./bridge";

// A menu takes the focus as it opens. In a frame, that would pull it back from the page outside.
function withoutTakingFocus(open: () => void): void {
  const screens = document.getElementById("screens") as HTMLElement;
  const { inert } = screens;
  screens.inert = inert || window !== top;
  open();
  screens.inert = inert;
}

export function watchBrowser(
  canvas: HTMLCanvasElement,
  engine: Engine,
  isPlaying: () => boolean,
): void {
  function letGo(): void {
    engine.command("release-keys");
    releaseButtons();
  }
  function pause(): void {
    letGo();
    engine.command("pause");
  }
  function takeFocusBack(): void {
    if (isPlaying()) canvas.focus();
    else if (document.activeElement === canvas)
      document.querySelector<HTMLElement>(".menu button")?.focus();
  }
  canvas.addEventListener("blur", letGo);
  addEventListener("blur", () => withoutTakingFocus(pause));
  addEventListener("focus", takeFocusBack);
  // macOS sends no keyup for keys released while Command is down.
  addEventListener("keyup", (event) => event.key === "Meta" && letGo(), true);
  document.addEventListener("visibilitychange", () =>
    engine.command(document.hidden ? "pause" : "redraw"),
  );
  guardMouse(canvas, pause, isPlaying);
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // or the browser will not restore it
    engine.command("context-lost");
    engine.command("pause");
  });
  canvas.addEventListener("webglcontextrestored", () => engine.command("context-restored"));
  // SDL sets the canvas's size again, which clears it even if that is the same.
  addEventListener("resize", () => engine.command("redraw"));
  canvas.addEventListener("contextrestored", () => engine.command("redraw"));
}
