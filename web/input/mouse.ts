// Keeps the browser's own uses of the mouse's buttons out of play.

import { advise } from "../screens/advice";

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const SHOT_MS = 100; // for the click's portal to be fired before the pause

// SDL hears a press on the canvas, and a release anywhere.
function release(button: number): void {
  document.dispatchEvent(new MouseEvent("mouseup", { button }));
}

/** SDL has no call for this, and would ignore the next click of a button that it thinks is down. */
export function releaseButtons(): void {
  for (const button of [LEFT, MIDDLE, RIGHT]) release(button);
}

// On a Mac, a click with Control is the right click, but comes as the left button.
function takeControlClicks(canvas: HTMLCanvasElement): void {
  addEventListener(
    "mousedown",
    (event) => {
      const { target, button, ctrlKey, clientX, clientY } = event;
      if (target !== canvas || button !== LEFT || !ctrlKey) return;
      event.stopPropagation();
      canvas.dispatchEvent(new MouseEvent("mousedown", { button: RIGHT, clientX, clientY }));
      // It is a menu's click to the browser, which may never report its release.
      const held = new AbortController();
      function end(): void {
        held.abort();
        release(RIGHT);
      }
      const options = { capture: true, signal: held.signal };
      addEventListener("mouseup", end, options);
      addEventListener("keyup", ({ key }) => key === "Control" && end(), options);
    },
    true,
  );
}

// Firefox opens its menu on a right click with Shift, and the page is neither asked nor told. The
// menu then takes the keys, their releases included, while the window keeps the focus.
function pauseForForcedMenus(pause: () => void, isPlaying: () => boolean): void {
  let isForced = true; // unless the player has turned that off
  addEventListener("contextmenu", ({ shiftKey, button }) => {
    if (shiftKey && button === RIGHT) isForced = false;
  });
  addEventListener("mousedown", ({ shiftKey, button }) => {
    if (!shiftKey || button !== RIGHT || !isPlaying()) return;
    setTimeout(() => {
      if (!isForced) return;
      pause();
      advise("advice.shift-click");
    }, SHOT_MS);
  });
}

export function guardMouse(
  canvas: HTMLCanvasElement,
  pause: () => void,
  isPlaying: () => boolean,
): void {
  // In play, a shot may land on something that is printed over the canvas.
  addEventListener("contextmenu", (event) => {
    if (event.target === canvas || isPlaying()) event.preventDefault();
  });
  canvas.addEventListener("mousedown", (event) => {
    if (event.button === MIDDLE) event.preventDefault(); // or it scrolls
  });
  if (navigator.platform.startsWith("Mac")) takeControlClicks(canvas);
  if (navigator.userAgent.includes("Firefox/")) pauseForForcedMenus(pause, isPlaying);
}
