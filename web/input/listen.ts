// Hears the key or button that an action is to be given.

import { isOnPad, MOUSE_BUTTONS } from "./keys";
import { take } from "./steering";

export type Family = "desk" | "pad";

export const familyOf = (code: string): Family => (isOnPad(code) ? "pad" : "desk");

/** These two always pause, whatever else does, so they are the way out of rebinding. */
export const isWayOut = (code: string): boolean => code === "Escape" || code === "Pad9";

/** Takes the next key or button from everything else on the page. No code calls it off. */
export function listen(family: Family, heard: (code?: string) => void): () => void {
  function onKey(event: KeyboardEvent): void {
    const { code, isTrusted, repeat } = event;
    take(event);
    if (repeat || (!isTrusted && !isOnPad(code))) return; // a held key, or a stick
    // Or Space would press the button that has the focus.
    if (isTrusted) addEventListener("keyup", take, { capture: true, once: true });
    heard(familyOf(code) === family && !isWayOut(code) ? code : undefined);
  }
  // On the release, so that all of the click has been taken.
  function onClick(event: MouseEvent): void {
    take(event);
    const cancels = (event.target as Element).closest(".cancel");
    const byMouse = document.documentElement.dataset.device === "mouse";
    heard(family === "desk" && byMouse && !cancels ? MOUSE_BUTTONS[event.button] : undefined);
  }
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("keydown", onKey, options);
  addEventListener("click", onClick, options);
  addEventListener("auxclick", onClick, options);
  addEventListener("mousedown", take, options);
  addEventListener("contextmenu", take, options);
  return () => listening.abort();
}
