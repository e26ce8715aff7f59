// One control under a finger, and the list of all that there are.

import type { JSX } from "preact";
import type { Pair } from "../generated/engine";
import type { Model } from "../page/model";
import { say } from "../page/text";
import { type Gesture, useFinger } from "./finger";
import { Glyph } from "./glyph";
import { placeStyle, storedLayout, type TouchLayout } from "./touch-layout";

const LARGE = ["stick", "jump", "grab", "dash", "super-dash", "first", "second"];
const SMALL = ["advance", "skip", "map", "overview", "hint", "rewind", "full-screen", "pause"];
export const TOUCH_BUTTONS = [...LARGE, ...SMALL];

interface Props {
  model: Model;
  name: string;
  state?: string;
  dragged?: TouchLayout; // in place of what is stored
  begin(at: Pair): Gesture | undefined;
}

export function TouchButton({ model, name, state = "", dragged, begin }: Props): JSX.Element {
  const handlers = useFinger((at) => {
    const gesture = begin(at);
    let pressed: HTMLElement | undefined;
    return (
      gesture && {
        move(to, element) {
          pressed = element;
          element.toggleAttribute("data-down", true);
          gesture.move?.(to, element);
        },
        end(lifted) {
          pressed?.removeAttribute("data-down");
          gesture.end?.(lifted);
        },
      }
    );
  });
  return (
    <button
      type="button"
      tabIndex={-1}
      class={`touch-${name} ${SMALL.includes(name) ? "small" : ""} ${state}`}
      style={{
        "--place": SMALL.indexOf(name),
        ...placeStyle({ ...storedLayout(model), ...dragged }, name),
      }}
      aria-label={say(model, `action.${name}`)}
      aria-hidden={state === "absent"} // and still there, to hear its finger lift
      {...handlers}
    >
      <Glyph name={name} />
    </button>
  );
}
