// Works whatever is on the page with a gamepad. A menu is first offered the key that the button
// stands for; what it does not take is done here, so a new screen needs nothing for the gamepad.

import type { Pair } from "../generated/engine";
import type { Reading } from "./gamepads";
import { moveFocus } from "./steering";

const WAYS = [
  { button: "Pad12", key: "ArrowUp", axis: 1, sign: -1 },
  { button: "Pad13", key: "ArrowDown", axis: 1, sign: 1 },
  { button: "Pad14", key: "ArrowLeft", axis: 0, sign: -1 },
  { button: "Pad15", key: "ArrowRight", axis: 0, sign: 1 },
] as const;
type Way = (typeof WAYS)[number];

const CONFIRM = "Pad0";
export const BACK = "Pad1";
const TILTED = 0.6;
const FIRST_REPEAT_MS = 380;
const REPEAT_MS = 110;
const SCROLL_PIXELS = 14; // a frame, at full tilt
const FOCUSABLE = 'button:enabled, a[href], input:enabled, select, summary, [tabindex="0"]';

const focused = (): HTMLElement => (document.activeElement ?? document.body) as HTMLElement;
const openDialog = (): HTMLDialogElement | null => document.querySelector("dialog[open]");
const scope = (): Element => openDialog() ?? document.body;

/** True if the page took the key. */
function offer(code: string): boolean {
  const init = { code, key: code, bubbles: true, cancelable: true };
  return !focused().dispatchEvent(new KeyboardEvent("keydown", init));
}

function step({ key, sign }: Way): void {
  const before = focused();
  const taken = offer(key);
  // The menu under a dialog may take the key, and be unable to move the focus.
  const stuck = openDialog() && before === focused() && before.role !== "slider";
  if (taken && !stuck) return;
  const all = [...scope().querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (it) => it.getClientRects().length,
  );
  moveFocus(all, sign < 0 ? "left" : "right");
}

function scroll([x, y]: Pair): void {
  for (const element of scope().querySelectorAll(".screen, .leaf, .chart-frame, .sidenotes"))
    element.scrollBy(x * SCROLL_PIXELS, y * SCROLL_PIXELS);
}

export class PadMenus {
  private way?: Way;
  private repeatAt = Number.POSITIVE_INFINITY;
  private taken?: string; // a button that the page wanted for itself, as when it is being bound
  private wasInMenu = false;

  press(code: string): void {
    if (offer(code)) {
      this.taken = code;
    } else if (code === CONFIRM) {
      const target = focused();
      if (!offer("Enter") && scope().contains(target)) target.click();
    } else if (code === BACK) {
      const dialog = openDialog();
      if (!dialog) offer("Escape");
      else if (dialog.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
    }
  }

  /** Once a frame, with nothing while the game has the gamepad. */
  follow(reading?: Reading): void {
    const fresh = !this.wasInMenu; // a direction that is still held from play does nothing
    this.wasInMenu = Boolean(reading);
    if (!reading) return;
    const { buttons, move, aim } = reading;
    if (this.taken && !buttons.has(this.taken)) this.taken = undefined;
    const way = WAYS.find(
      ({ button, axis, sign }) =>
        (buttons.has(button) && button !== this.taken) || move[axis] * sign > TILTED,
    );
    const now = performance.now();
    const turned = way !== this.way;
    this.way = way;
    if (fresh) this.repeatAt = Number.POSITIVE_INFINITY;
    else if (way && (turned || now >= this.repeatAt)) {
      this.repeatAt = now + (turned ? FIRST_REPEAT_MS : REPEAT_MS);
      step(way);
    }
    if (aim[0] || aim[1]) scroll(aim);
  }
}
