// Decides which keys SDL sees, and learns what is printed on the player's own.

import type { Bindings } from "../generated/engine";
import { isShortcut } from "./steering";

export type KeyLabels = Record<string, string>;

/** By a MouseEvent's `button`. */
export const MOUSE_BUTTONS = ["MouseLeft", "MouseMiddle", "MouseRight"];

export const isOnPad = (code: string): boolean => code.startsWith("Pad");

/** It moves about a menu or presses its buttons, whatever else it is bound to. */
export const worksMenus = (code: string): boolean =>
  /^(Arrow.+|Key[WASD]|(Numpad)?Enter|Space|Pad(0|1[2-5]))$/.test(code);

/** What an American keyboard has on the keys that are neither letters nor digits. */
export const PUNCTUATION: KeyLabels = {
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  IntlBackslash: "<",
  Semicolon: ";",
  Quote: "'",
  Backquote: "`",
  Comma: ",",
  Period: ".",
  Slash: "/",
};

const DASH_KEY = "KeyX";

interface KeyboardApi {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

/** SDL would swallow Tab, function keys and shortcuts, so it is shown only the game's keys. */
export function guardKeys(
  canvas: HTMLCanvasElement,
  bindings: () => Bindings,
  isPlaying: () => boolean,
): void {
  const isBound = (code: string): boolean => Object.values(bindings()).flat().includes(code);
  // Firefox opens its menu on a right click with Shift, so the game does not offer Shift for the
  // dash. Many hands go there anyway, so while it has no other use it stands in for the usual key.
  const standsIn = (code: string): boolean =>
    code === "ShiftLeft" && !isBound(code) && Boolean(bindings().dash?.includes(DASH_KEY));
  // A direction held through a pause takes hold again; a held Esc must not pause again.
  const repeats = (code: string): boolean =>
    [bindings().left, bindings().right].flat().includes(code);

  // In play, a game key still works when focus has strayed to the page or to a button that has no
  // use for it.
  function hasStrayed({ target, code, type }: KeyboardEvent): boolean {
    const unused = target instanceof HTMLButtonElement && code !== "Enter" && code !== "Space";
    const isGames = isBound(code) || standsIn(code);
    return type === "keydown" && isPlaying() && isGames && (unused || target === document.body);
  }

  function guard(event: KeyboardEvent): void {
    if (hasStrayed(event)) {
      canvas.focus();
      if (!canvas.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
    }
    if (event.target !== canvas) return;
    const down = event.type !== "keyup";
    const { type, code, key, repeat } = event;
    if (down && isShortcut(event)) {
      event.stopPropagation();
    } else if (isBound(code)) {
      event.preventDefault();
      if (repeat && !repeats(code)) event.stopPropagation();
    } else {
      event.stopPropagation();
      if (standsIn(code)) canvas.dispatchEvent(new KeyboardEvent(type, { code: DASH_KEY, repeat }));
      // A finger that slips to / or ' would open Firefox's quick find, which then takes every key.
      if (key.length === 1 && isPlaying()) event.preventDefault();
    }
  }
  for (const type of ["keydown", "keyup", "keypress"] as const) addEventListener(type, guard, true);
}

/** Only some browsers tell the layout; in the others each key is learnt when it is pressed. */
export function watchKeyLabels(changed: (labels: KeyLabels) => void): void {
  let known: KeyLabels = {};
  function learn(labels: KeyLabels): void {
    if (Object.entries(labels).some(([code, label]) => known[code] !== label)) {
      known = { ...known, ...labels };
      changed(known);
    }
  }
  (navigator as KeyboardApi).keyboard
    ?.getLayoutMap()
    .then((layout) => learn(Object.fromEntries(layout)))
    .catch(() => {}); // refused inside frames
  addEventListener(
    "keydown",
    ({ code, key, altKey, shiftKey, repeat }) => {
      const printed = code.startsWith("Key") || (code in PUNCTUATION && !shiftKey);
      if (printed && key.length === 1 && !altKey && !repeat) learn({ [code]: key.toLowerCase() });
    },
    true,
  );
}
