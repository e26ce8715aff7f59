// The first of two quick presses can put something else under the second, which was never meant for
// it: a question's answer, the room behind a menu. That press is dropped. So is a second on a
// control marked `data-once`, such as a bin, whose place the next row's may have taken.

import { take } from "../input/steering";

const CONTROLS = "button, a, summary";
const DOUBLE_MS = 500;
const MOUSE_SLACK = 8;
const FINGER_SLACK = 32;
const CONFIRMS = ["Enter", "NumpadEnter", "Space", "Pad0"];

// Every event by which a press reaches a control or SDL.
const FOLLOWERS = ["touchstart", "mousedown", "click"];

interface Press<Kind extends Event> {
  event: Kind;
  name: string;
  isOnce: boolean;
}

// A control may also have begun to wait for a press to bind.
function nameOf(element: Element | null): string {
  const control = element?.closest(CONTROLS);
  const words = control?.getAttribute("aria-label") ?? control?.textContent;
  return `${words} ${control?.getAttribute("aria-pressed")}`;
}

function pressOn<Kind extends Event>(
  element: Element | null,
  event: Kind,
): Press<Kind> | undefined {
  const control = element?.closest(CONTROLS);
  const isOnce = Boolean(control?.hasAttribute("data-once"));
  return control ? { event, name: nameOf(control), isOnce } : undefined;
}

const isUsedUp = (first: Press<Event>, now: Element | null): boolean =>
  first.isOnce || nameOf(now) !== first.name;

const isSoonAfter = (first: Press<Event>, { timeStamp }: Event): boolean =>
  timeStamp - first.event.timeStamp <= DOUBLE_MS;

const under = ({ clientX, clientY }: PointerEvent): Element | null =>
  document.elementFromPoint(clientX, clientY);

function guardPointers(): void {
  let first: Press<PointerEvent> | undefined;
  let isDropping = false;

  function isStray(event: PointerEvent): boolean {
    if (!first || !isSoonAfter(first, event)) return false;
    const { clientX, clientY } = first.event;
    const apart = Math.hypot(event.clientX - clientX, event.clientY - clientY);
    const slack = event.pointerType === "mouse" ? MOUSE_SLACK : FINGER_SLACK;
    return apart <= slack && isUsedUp(first, under(first.event));
  }
  function drop(event: Event): void {
    if (!isDropping || !event.isTrusted) return;
    take(event);
    isDropping = event.type !== "click";
  }
  function onPress(event: PointerEvent): void {
    isDropping = isStray(event);
    if (isDropping) drop(event);
    else first = pressOn(under(event), event);
  }
  function forget(): void {
    isDropping = false; // a key's click follows no press
    first = undefined;
  }
  addEventListener("pointerdown", onPress, true);
  for (const type of FOLLOWERS) addEventListener(type, drop, { capture: true, passive: false });
  addEventListener("keydown", forget, true);
}

function guardKeys(): void {
  let first: Press<KeyboardEvent> | undefined;

  function isStray(event: KeyboardEvent): boolean {
    const focused = document.activeElement;
    // In play, the same key jumps.
    if (first?.event.code !== event.code || focused instanceof HTMLCanvasElement) return false;
    return (event.repeat || isSoonAfter(first, event)) && isUsedUp(first, focused);
  }
  function onKey(event: KeyboardEvent): void {
    const { code, isTrusted } = event;
    if (code === "Enter" && !isTrusted) return; // a gamepad's button, which has come as itself too
    if (isStray(event)) {
      take(event);
      // Or Space would press the button that has the focus.
      if (code === "Space") addEventListener("keyup", take, { capture: true, once: true });
    } else first = CONFIRMS.includes(code) ? pressOn(document.activeElement, event) : undefined;
  }
  function forget(): void {
    first = undefined;
  }
  addEventListener("keydown", onKey, true);
  addEventListener("pointerdown", forget, true);
}

export function dropStrayPresses(): void {
  guardPointers();
  guardKeys();
}
