// Follows one finger on one element, whatever the other fingers do.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Pair } from "../generated/engine";

export interface Gesture {
  /** Called where the finger lands, and wherever it moves to. */
  move?(at: Pair, element: HTMLElement): void;
  /** `lifted` is false if the browser took the finger away, or the element went. */
  end?(lifted: boolean): void;
}

/** Handlers for an element. `begin` may return nothing, to ignore the finger. */
export function useFinger(begin: (at: Pair) => Gesture | undefined) {
  const finger = useRef<Gesture & { id: number }>();
  function end(lifted: boolean): void {
    const ended = finger.current;
    finger.current = undefined;
    ended?.end?.(lifted);
  }
  // Later, since a command draws the screens again, and they are being drawn now.
  useLayoutEffect(() => () => queueMicrotask(() => end(false)), []);

  function move(event: PointerEvent): void {
    if (event.pointerId !== finger.current?.id) return;
    finger.current.move?.([event.clientX, event.clientY], event.currentTarget as HTMLElement);
  }
  return {
    onPointerDown(event: PointerEvent): void {
      const gesture = finger.current ? undefined : begin([event.clientX, event.clientY]);
      if (!gesture) return;
      finger.current = { ...gesture, id: event.pointerId };
      const element = event.currentTarget as HTMLElement;
      if (element.isConnected) element.setPointerCapture(event.pointerId);
      move(event);
    },
    onPointerMove: move,
    onPointerUp: (event: PointerEvent) => event.pointerId === finger.current?.id && end(true),
    onPointerCancel: (event: PointerEvent) => event.pointerId === finger.current?.id && end(false),
    // A click would follow, take the focus from the canvas, and land on any menu that has opened.
    // In lower case, since Preact takes onTouchStart only where elements have `ontouchstart`, and
    // on a laptop with a touch screen they have not.
    ontouchstart: (event: TouchEvent) => event.cancelable && event.preventDefault(),
  };
}
