// Passes the mouse, pen and fingers in the viewport to C, and tells it where the viewport is.

import type { ScreenPlace } from "../generated/workshop";
import type { EditorStore } from "./editor-store";
import { isTyping } from "./shortcuts";

const ZOOM_A_PIXEL = 0.0016;
const PINCH_BOOST = 5;
const LINE_PIXELS = 32;
const TAP_PIXELS = 8;

interface ClientPoint {
  clientX: number;
  clientY: number;
}

const canvas = document.getElementById("canvas") as HTMLElement;
let screen = canvas.getBoundingClientRect(); // less than the window, where there is a touch deck

const shares = (x: number, y: number): ScreenPlace => ({
  x: x / screen.width,
  y: y / screen.height,
});
const placeOf = (point: ClientPoint): ScreenPlace =>
  shares(point.clientX - screen.x, point.clientY - screen.y);
const gap = (a: ClientPoint, b: ClientPoint): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** The other way round, as a style. */
export const pinnedAt = ({ x, y }: ScreenPlace): Record<string, string> => ({
  left: `${screen.x + x * screen.width}px`,
  top: `${screen.y + y * screen.height}px`,
});

function pan(editor: EditorStore, from: ClientPoint, to: ClientPoint, share = 1): void {
  editor.ask(
    "pan",
    shares(share * (to.clientX - from.clientX), share * (to.clientY - from.clientY)),
  );
}

/** A mouse or a pen. Gives what to do with each of its events. */
function mouseOn(editor: EditorStore, viewport: HTMLElement): (event: PointerEvent) => void {
  let spaceIsDown = false;
  let panning: ClientPoint | undefined;

  function onSpace(event: KeyboardEvent): void {
    if (event.code !== "Space") return;
    spaceIsDown = event.type === "keydown" && editor.isEditing && !isTyping(event);
    if (spaceIsDown && viewport.matches(":hover")) viewport.focus(); // or it would press a button
  }
  addEventListener("keydown", onSpace, true);
  addEventListener("keyup", onSpace, true);
  addEventListener("blur", () => {
    spaceIsDown = false;
  });

  return (event) => {
    const { type, button, shiftKey: shift, altKey: alt } = event;
    if (type === "lostpointercapture") {
      panning = undefined;
      editor.ask("release");
    } else if (type === "pointermove") {
      // A list that has been chosen from would take the tools' keys as further choices.
      if (document.activeElement instanceof HTMLSelectElement) viewport.focus();
      if (panning) pan(editor, panning, event);
      panning &&= event;
      editor.ask("point", placeOf(event));
    } else if (button === 1 || spaceIsDown || editor.view.tool === "hand") {
      event.preventDefault();
      panning = event;
    } else {
      editor.ask("press", { ...placeOf(event), secondary: button === 2, shift, alt });
    }
  };
}

/** One finger works the tool, and two move the view. So a press waits until it moves or lifts. */
function fingersOn(editor: EditorStore): (event: PointerEvent) => void {
  const fingers = new Map<number, ClientPoint>();
  let gesture: "waiting" | "tool" | "view" = "waiting";

  function press(at: ClientPoint): void {
    gesture = "tool";
    editor.ask("press", { ...placeOf(at), finger: true });
  }

  function land(event: PointerEvent): void {
    if (fingers.size > 0 && gesture === "tool") editor.ask("cancel");
    gesture = fingers.size > 0 || editor.view.tool === "hand" ? "view" : "waiting";
    fingers.set(event.pointerId, event);
  }

  function move(event: PointerEvent, last: ClientPoint): void {
    if (gesture === "waiting" && gap(last, event) < TAP_PIXELS) return;
    if (gesture === "waiting") press(last);
    fingers.set(event.pointerId, event);
    if (gesture === "tool") return void editor.ask("point", placeOf(event));
    const other = [...fingers.values()].find((finger) => finger !== event);
    if (other) {
      const [before, now] = [gap(last, other), gap(event, other)];
      const middle = {
        clientX: (last.clientX + other.clientX) / 2,
        clientY: (last.clientY + other.clientY) / 2,
      };
      if (before > 0) editor.ask("zoom", { ...placeOf(middle), by: now / before });
    }
    pan(editor, last, event, 1 / fingers.size);
  }

  return (event) => {
    const last = fingers.get(event.pointerId);
    if (event.type === "pointerdown") land(event);
    else if (last && event.type === "pointermove") move(event, last);
    else if (last) {
      fingers.delete(event.pointerId);
      if (gesture === "waiting") press(last);
      editor.ask("release");
    }
  };
}

function onWheel(editor: EditorStore, event: WheelEvent): void {
  event.preventDefault();
  const unit = event.deltaMode ? LINE_PIXELS : 1;
  const [across, down] = [event.deltaX * unit, event.deltaY * unit];
  // A trackpad's pinch comes as small turns of the wheel with Ctrl.
  const boost = event.ctrlKey && Math.abs(down) < LINE_PIXELS ? PINCH_BOOST : 1;
  if (across || event.shiftKey) editor.ask("pan", shares(-across, -down));
  else editor.ask("zoom", { ...placeOf(event), by: Math.exp(-down * boost * ZOOM_A_PIXEL) });
  editor.ask("point", placeOf(event));
}

function watchBounds(editor: EditorStore, viewport: HTMLElement): void {
  let known = { bounds: "", screen: "" };
  const observer = new ResizeObserver(() => {
    screen = canvas.getBoundingClientRect();
    const box = viewport.getBoundingClientRect();
    const { x: left, y: top } = placeOf({ clientX: box.left, clientY: box.top });
    const { x: right, y: bottom } = placeOf({ clientX: box.right, clientY: box.bottom });
    const bounds = { left, top, right, bottom };
    const now = { bounds: JSON.stringify(bounds), screen: `${screen.width} ${screen.height}` };
    if (!box.width) return;
    if (now.screen !== known.screen) editor.ask("viewport", bounds);
    else if (now.bounds !== known.bounds)
      editor.ask("reframe", { ...bounds, showsSelection: editor.panel === "properties" });
    known = now;
    editor.change(); // the pins may have been placed while the canvas had its size for play
  });
  observer.observe(viewport);
  observer.observe(canvas);
}

export function watchViewport(editor: EditorStore, viewport: HTMLElement): void {
  const [onMouse, onFinger] = [mouseOn(editor, viewport), fingersOn(editor)];
  const onPointer = (event: PointerEvent): void =>
    event.pointerType === "touch" ? onFinger(event) : onMouse(event);
  viewport.onpointerdown = (event) => {
    viewport.focus(); // which first enters whatever was being typed
    viewport.setPointerCapture(event.pointerId);
    onPointer(event);
  };
  viewport.onpointermove = viewport.onlostpointercapture = onPointer;
  // Play hides the viewport, and the pointer is still where it was.
  viewport.onpointerleave = () => editor.isEditing && editor.ask("leave");
  viewport.oncontextmenu = (event) => event.preventDefault();
  // Or Chrome takes a quick stroke for a fling, and spends the next tap on stopping it.
  viewport.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  viewport.onwheel = (event) => onWheel(editor, event);
  watchBounds(editor, viewport);
}
