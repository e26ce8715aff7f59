// The part of the page through which the room is seen. It passes the pointer to C.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Pair } from "../../view";
import type { Shop } from "../shop";
import { isTyping } from "../shortcuts";

const ZOOM_A_PIXEL = 0.0016;
const PINCH_BOOST = 5;
const LINE_PIXELS = 32;

const placeOf = (event: MouseEvent) => ({
  x: event.clientX / innerWidth,
  y: event.clientY / innerHeight,
});
const pinned = ([x, y]: Pair) => ({ left: `${100 * x}%`, top: `${100 * y}%` });

function watchDesk(shop: Shop, desk: HTMLElement): void {
  let spaceIsDown = false;
  let panning: { x: number; y: number } | undefined;

  desk.onpointerdown = (event) => {
    desk.focus(); // which first enters whatever was being typed
    if (!event.isPrimary) return;
    desk.setPointerCapture(event.pointerId);
    if (event.button === 1 || spaceIsDown || shop.view.tool === "hand") {
      event.preventDefault();
      panning = placeOf(event);
    } else {
      const { button, shiftKey: shift, altKey: alt } = event;
      shop.ask("press", { ...placeOf(event), secondary: button === 2, shift, alt });
    }
  };
  desk.onpointermove = (event) => {
    const place = placeOf(event);
    if (!event.isPrimary) return;
    if (panning) shop.ask("pan", { x: place.x - panning.x, y: place.y - panning.y });
    panning &&= place;
    shop.ask("point", place);
  };
  desk.onlostpointercapture = () => {
    panning = undefined;
    shop.ask("release");
  };
  // Play hides the desk, and the pointer is still where it was.
  desk.onpointerleave = () => shop.isEditing && shop.ask("leave");
  desk.oncontextmenu = (event) => event.preventDefault();
  desk.onwheel = (event) => {
    event.preventDefault();
    const unit = event.deltaMode ? LINE_PIXELS : 1;
    const [across, down] = [event.deltaX * unit, event.deltaY * unit];
    // A trackpad's pinch comes as small turns of the wheel with Ctrl.
    const boost = event.ctrlKey && Math.abs(down) < LINE_PIXELS ? PINCH_BOOST : 1;
    if (across || event.shiftKey)
      shop.ask("pan", { x: -across / innerWidth, y: -down / innerHeight });
    else shop.ask("zoom", { ...placeOf(event), by: Math.exp(-down * boost * ZOOM_A_PIXEL) });
    shop.ask("point", placeOf(event));
  };

  function onSpace(event: KeyboardEvent): void {
    if (event.code !== "Space") return;
    spaceIsDown = event.type === "keydown" && shop.isEditing && !isTyping(event);
    if (spaceIsDown && desk.matches(":hover")) desk.focus(); // or it would press a button
  }
  addEventListener("keydown", onSpace, true);
  addEventListener("keyup", onSpace, true);

  let known = "";
  new ResizeObserver(() => {
    const { left, top, right, bottom, width } = desk.getBoundingClientRect();
    const bounds = {
      left: left / innerWidth,
      top: top / innerHeight,
      right: right / innerWidth,
      bottom: bottom / innerHeight,
    };
    if (!width || JSON.stringify(bounds) === known) return;
    known = JSON.stringify(bounds);
    shop.ask("desk", bounds);
  }).observe(desk);
}

export function Desk({ shop }: { shop: Shop }): JSX.Element {
  const desk = useRef<HTMLDivElement>(null);
  const { tags, faults, tool } = shop.view;
  useLayoutEffect(() => watchDesk(shop, desk.current as HTMLElement), []);
  useLayoutEffect(() => {
    if (shop.isEditing) desk.current?.focus();
  }, [shop.isEditing]);
  return (
    <div
      class={`desk with-${tool}`}
      ref={desk}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrows and the tools' keys
      tabIndex={0}
      role="application"
      aria-label={shop.say("desk")}
    >
      {tags.map(({ kind, at }, index) => (
        <span key={index} class="tag" style={pinned(at)}>
          {shop.call("kind", kind)}
        </span>
      ))}
      {faults.map(
        ({ at, isAdvice }, index) =>
          at && (
            <b key={`fault ${index}`} class={isAdvice ? "pin advice" : "pin"} style={pinned(at)}>
              {index + 1}
            </b>
          ),
      )}
    </div>
  );
}
