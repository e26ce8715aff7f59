// The touch buttons as they are drawn, and which of them a finger means.

import type { JSX } from "preact";
import type { Pair } from "../generated/engine";
import type { Model } from "../page/model";
import { say } from "../page/text";
import { Glyph } from "./glyph";
import { distanceTo, NEAR_MISS, type Place, type Places, TOUCH_BUTTONS } from "./touch-places";

export { TOUCH_BUTTONS };

/** The buttons that a finger is on or has just missed, the nearest first. */
export function buttonsNear(places: Places, at: Pair): string[] {
  const distance = (name: string): number => distanceTo(places[name] as Place, at);
  return TOUCH_BUTTONS.filter((name) => distance(name) <= NEAR_MISS).sort(
    (one, other) => distance(one) - distance(other),
  );
}

interface Props {
  model: Model;
  places: Places;
  stateOf(name: string): string;
}

export function TouchButtons({ model, places, stateOf }: Props): JSX.Element {
  return (
    <div class="touch" style={{ "--near-miss": `${NEAR_MISS}px` }}>
      {TOUCH_BUTTONS.map((name) => {
        const { x, y, size } = places[name] as Place;
        return (
          <button
            key={name}
            type="button"
            tabIndex={-1}
            class={`touch-${name} ${stateOf(name)}`}
            style={{
              left: `${x - size / 2}px`,
              top: `${y - size / 2}px`,
              width: `${size}px`,
              height: `${size}px`,
            }}
            aria-label={say(model, `action.${name}`)}
            aria-hidden={stateOf(name) === "absent"}
          >
            <Glyph name={name} />
          </button>
        );
      })}
    </div>
  );
}
