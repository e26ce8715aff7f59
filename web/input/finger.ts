// Follows each finger on one element, whatever the other fingers do.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Pair } from "../generated/engine";

export interface Gesture {
  /** Called where the finger lands, and wherever it moves to. */
  move?(at: Pair): void;
  /** `lifted` is false if the browser took the finger away, or the element went. */
  end?(lifted: boolean): void;
}

interface Handlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onPointerCancel(event: PointerEvent): void;
  ontouchstart(event: TouchEvent): void;
}

/** `begin` may return nothing, to ignore the finger. */
export function useFingers(begin: (at: Pair) => Gesture | undefined): Handlers {
  const [fingers] = useState(() => new Map<number, Gesture>());
  function end(id: number, lifted: boolean): void {
    const ended = fingers.get(id);
    fingers.delete(id);
    ended?.end?.(lifted);
  }
  function loseAll(): void {
    for (const id of fingers.keys()) end(id, false);
  }
  // Later, since a command draws the screens again, and they are being drawn now.
  useLayoutEffect(() => () => queueMicrotask(loseAll), []);

  function move({ pointerId, clientX, clientY }: PointerEvent): void {
    fingers.get(pointerId)?.move?.([clientX, clientY]);
  }
  return {
    onPointerDown(event) {
      end(event.pointerId, false); // if its lifting was never reported
      const gesture = begin([event.clientX, event.clientY]);
      if (!gesture) return;
      fingers.set(event.pointerId, gesture);
      const element = event.currentTarget as HTMLElement;
      if (element.isConnected) element.setPointerCapture(event.pointerId);
      move(event);
    },
    onPointerMove: move,
    onPointerUp: (event) => end(event.pointerId, true),
    onPointerCancel: (event) => end(event.pointerId, false),
    // A click would follow, take the focus from the canvas, and land on any menu that has opened.
    // In lower case, since Preact takes onTouchStart only where elements have `ontouchstart`, and
    // on a laptop with a touch screen they have not.
    ontouchstart: (event) => event.cancelable && event.preventDefault(),
  };
}

/** The same gesture, with something more to do as it ends. */
export const endingWith = ({ move, end }: Gesture, also: () => void): Gesture => ({
  move,
  end(lifted) {
    also();
    end?.(lifted);
  },
});
