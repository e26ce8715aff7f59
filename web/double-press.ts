// The first press of a double click or tap can put something else under the second, which was never
// meant for it: a question's answer, the next row's bin, the room behind a sheet.

const CONTROLS = "button, a, summary";
const DOUBLE_MS = 450;
const MOUSE_SLACK = 8;
const FINGER_SLACK = 32;

// Every event by which a press reaches a control or SDL.
const FOLLOWERS = ["touchstart", "mousedown", "click"];

const controlAt = ({ clientX, clientY }: PointerEvent): Element | null | undefined =>
  document.elementFromPoint(clientX, clientY)?.closest(CONTROLS);

// The same element may have become another button, or be waiting for a press to bind.
const nameOf = (control?: Element | null): string =>
  `${control?.getAttribute("aria-label") ?? control?.textContent} ${control?.getAttribute("aria-pressed")}`;

export function dropStrayPresses(): void {
  let first: { press: PointerEvent; control: Element; name: string } | undefined;
  let isDropping = false;

  function isStray(press: PointerEvent): boolean {
    if (!first || press.timeStamp - first.press.timeStamp > DOUBLE_MS) return false;
    const apart = Math.hypot(
      press.clientX - first.press.clientX,
      press.clientY - first.press.clientY,
    );
    if (apart > (press.pointerType === "mouse" ? MOUSE_SLACK : FINGER_SLACK)) return false;
    const control = controlAt(first.press);
    return control !== first.control || nameOf(control) !== first.name;
  }

  function drop(event: Event): void {
    if (!isDropping || !event.isTrusted) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    isDropping = event.type !== "click";
  }

  function onPress(press: PointerEvent): void {
    isDropping = isStray(press);
    drop(press);
    if (isDropping) return;
    const control = controlAt(press);
    first = control ? { press, control, name: nameOf(control) } : undefined;
  }

  addEventListener("pointerdown", onPress, true);
  for (const type of FOLLOWERS) addEventListener(type, drop, { capture: true, passive: false });
  addEventListener(
    "keydown",
    () => {
      isDropping = false; // a key's click follows no press
      first = undefined;
    },
    true,
  );
}
