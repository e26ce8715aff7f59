// Playing with two thumbs: a stick, buttons, and the room itself to tap.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Pair, View } from "../generated/engine";
import { isPlayedIn, type Model } from "../page/model";
import { isLearnt } from "./actions";
import { endingWith, type Gesture, useFingers } from "./finger";
import { buttonsNear, TouchButtons } from "./touch-button";
import { useTouchLayout } from "./touch-layout";
import { edgesOf } from "./touch-places";

const DRAG_PIXELS = 16; // from where a finger landed on a portal's button, before it aims

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen({ navigationUI: "hide" });
  change.catch(() => {}); // refused, and the page stays as it is
}

function isOffered(name: string, { room, play }: View): boolean {
  if (name === "advance" || name === "skip") return Boolean(play?.dialog || play?.scene);
  if (name === "full-screen") return document.fullscreenEnabled;
  if (name === "pause") return true;
  if (name === "map" && !room?.number) return false;
  return !play?.scene && isLearnt(name, room);
}

/** Moves a button's mark with the finger, as far as its rim. */
function tiltMark(element: HTMLElement, [x, y]: Pair): void {
  const beyond = Math.max(1, Math.hypot(x, y));
  element.style.setProperty("--tilt-x", String(x / beyond));
  element.style.setProperty("--tilt-y", String(y / beyond));
}

function steer(model: Model, element: HTMLElement): Gesture {
  const { left, top, width } = element.getBoundingClientRect();
  const reach = width / 3;
  return {
    move([x, y]) {
      const tilt: Pair = [(x - left - width / 2) / reach, (y - top - width / 2) / reach];
      tiltMark(element, tilt);
      model.command("move-stick", ...tilt);
    },
    end: () => model.command("move-stick", 0, 0),
  };
}

function hold(model: Model, action: string): Gesture {
  model.command("finger", action, true);
  return { end: () => model.command("finger", action, false) };
}

function endAim(model: Model, portal: string, fires: boolean): void {
  if (!fires) model.command("stop-aiming");
  model.command("finger", portal, false);
  model.command("stop-aiming");
}

const canvasBox = (): DOMRect =>
  (document.getElementById("canvas") as HTMLElement).getBoundingClientRect();

function aimAtFinger(model: Model, portal: string): Gesture {
  const { left, top } = canvasBox();
  model.command("finger", portal, true);
  return {
    move: ([x, y]) => model.command("aim-at", x - left, y - top),
    end: (lifted) => endAim(model, portal, lifted),
  };
}

/** A drag from a portal's button aims that way. Coming back to where it began calls the shot off. */
function aimByDrag(model: Model, portal: string, from: Pair, element: HTMLElement): Gesture {
  let aims = false;
  model.command("finger", portal, true);
  return {
    move([x, y]) {
      const way: Pair = [(x - from[0]) / DRAG_PIXELS, (y - from[1]) / DRAG_PIXELS];
      aims = Math.hypot(...way) >= 1;
      tiltMark(element, aims ? way : [0, 0]);
      if (aims) model.command("aim-stick", ...way);
    },
    end: (lifted) => endAim(model, portal, lifted && aims),
  };
}

interface ThumbsProps {
  model: Model;
  view: View;
  picked: string; // the portal that a tap on the room fires
  pick(portal: string): void;
}

const onLift = (act: () => void): Gesture => ({ end: (lifted) => lifted && act() });

function Thumbs({ model, view, picked, pick }: ThumbsProps): JSX.Element {
  const portal = isLearnt(picked, view.room) ? picked : "first";
  const { area, places, within } = useTouchLayout(model);
  const surface = useRef<HTMLDivElement>(null);
  const aiming = useRef(false);

  // The page's text keeps within these, even while a choice has taken the buttons away.
  useLayoutEffect(() => {
    for (const [side, depth] of Object.entries(edgesOf(area, places)))
      document.documentElement.style.setProperty(`--thumbs-${side}`, `${Math.ceil(depth)}px`);
  }, [places]);

  // There is one aim, so a second finger waits its turn.
  function aimWith(begin: () => Gesture): Gesture | undefined {
    if (aiming.current) return undefined;
    aiming.current = true;
    return endingWith(begin(), () => {
      aiming.current = false;
    });
  }

  function gestureOn(name: string, at: Pair, element: HTMLElement): Gesture | undefined {
    if (name === "stick") return steer(model, element);
    if (name === "full-screen") return onLift(toggleFullScreen);
    if (name === "pause" || name === "map") return onLift(() => model.command(name));
    if (name !== "first" && name !== "second") return hold(model, name);
    pick(name);
    return aimWith(() => aimByDrag(model, name, at, element));
  }

  function press(name: string, at: Pair): Gesture | undefined {
    const element = surface.current?.querySelector(`.touch-${name}`) as HTMLElement;
    const gesture = element.hasAttribute("data-down") ? undefined : gestureOn(name, at, element);
    if (!gesture) return undefined;
    element.toggleAttribute("data-down", true);
    return endingWith(gesture, () => element.removeAttribute("data-down"));
  }

  // A thumb must not move a portal by missing its button, or by finding that it has just gone.
  function begin(at: Pair): Gesture | undefined {
    const near = buttonsNear(places, within(at));
    const name = near.find((it) => isOffered(it, view));
    if (name) return press(name, at);
    const isOnRoom = near.length === 0 && at[1] < canvasBox().bottom;
    return isOnRoom || view.play?.scene ? aimWith(() => aimAtFinger(model, portal)) : undefined;
  }

  const stateOf = (name: string): string =>
    isOffered(name, view) ? (name === portal ? "picked" : "") : "absent";
  return (
    <div class="touch-room" ref={surface} {...useFingers(begin)}>
      <TouchButtons model={model} places={places} stateOf={stateOf} />
    </div>
  );
}

export function TouchControls({ model }: { model: Model }): JSX.Element | null {
  const [picked, pick] = useState("first");
  const { view, inputDevices } = model;
  return view && isPlayedIn(view) && inputDevices.device === "touch" ? (
    <Thumbs model={model} view={view} picked={picked} pick={pick} />
  ) : null;
}
