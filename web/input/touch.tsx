// Playing with two thumbs: a stick, buttons, and the room itself to tap.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Pair, View } from "../generated/engine";
import { isPlayedIn, type Model } from "../page/model";
import { isLearnt } from "./actions";
import { type Gesture, useFinger } from "./finger";
import { TOUCH_BUTTONS, TouchButton } from "./touch-button";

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

function steer(model: Model): Gesture {
  return {
    move([x, y], element) {
      const { left, top, width } = element.getBoundingClientRect();
      const reach = width / 3;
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
function aimByDrag(model: Model, portal: string, from: Pair): Gesture {
  let aims = false;
  model.command("finger", portal, true);
  return {
    move([x, y], element) {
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
  const aiming = useRef(false);

  // There is one aim, so a second finger waits its turn.
  function aimWith(begin: () => Gesture): Gesture | undefined {
    if (aiming.current) return undefined;
    aiming.current = true;
    const { move, end } = begin();
    return {
      move,
      end(lifted) {
        aiming.current = false;
        end?.(lifted);
      },
    };
  }

  function begin(name: string, at: Pair): Gesture | undefined {
    if (name === "stick") return steer(model);
    if (name === "full-screen") return onLift(toggleFullScreen);
    if (name === "pause" || name === "map") return onLift(() => model.command(name));
    if (name !== "first" && name !== "second") return hold(model, name);
    pick(name);
    return aimWith(() => aimByDrag(model, name, at));
  }

  // Below an upright room, a thumb that misses its button must not move a portal.
  const touchRoom = ([, y]: Pair): Gesture | undefined =>
    view.play?.scene || y < canvasBox().bottom
      ? aimWith(() => aimAtFinger(model, portal))
      : undefined;

  const stateOf = (name: string): string =>
    isOffered(name, view) ? (name === portal ? "picked" : "") : "absent";
  return (
    <>
      <div class="touch-room" {...useFinger(touchRoom)} />
      <div class="touch">
        {TOUCH_BUTTONS.map((name) => (
          <TouchButton
            key={name}
            model={model}
            name={name}
            state={stateOf(name)}
            begin={(at) => begin(name, at)}
          />
        ))}
      </div>
    </>
  );
}

export function TouchControls({ model }: { model: Model }): JSX.Element | null {
  const [picked, pick] = useState("first");
  const { view, inputDevices } = model;
  return view && isPlayedIn(view) && inputDevices.device === "touch" ? (
    <Thumbs model={model} view={view} picked={picked} pick={pick} />
  ) : null;
}
