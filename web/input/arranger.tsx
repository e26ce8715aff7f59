// Moving and resizing the touch buttons.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Pair } from "../generated/engine";
import type { Model } from "../page/model";
import { say } from "../page/text";
import { Menu } from "../screens/menu";
import { type Gesture, useFingers } from "./finger";
import { buttonsNear, TouchButtons } from "./touch-button";
import { allowedSize, heldPrefix, LAYOUT_KEY, storePlace, useTouchLayout } from "./touch-layout";
import { isClearOf, keptIn, nearestFree, type Place, type Places } from "./touch-places";

const TAP_SLACK = 5; // a finger that goes no further only picks the button
const SIZE_STEP = 8;

export function Arranger({ model, done }: { model: Model; done(): void }): JSX.Element {
  const { area, moved, places, within } = useTouchLayout(model);
  const [picked, pick] = useState("jump");
  const [carried, carry] = useState<Place>();
  const isCarrying = useRef(false);
  const note = useRef<HTMLParagraphElement>(null);
  const { preferences } = model.data;
  const held = heldPrefix(area);

  /** Puts the button as near to `wanted` as it can be, off `others` and off the menu. */
  function put(name: string, wanted: Place, others: Places): void {
    const menu = note.current?.parentElement?.getBoundingClientRect() ?? new DOMRect();
    const [left, top] = within([menu.left, menu.top]);
    const isOffMenu = ({ x, y, size }: Place): boolean =>
      Math.max(left - x, x - left - menu.width, top - y, y - top - menu.height) >= size / 2;
    const taken = Object.entries(others).flatMap(([other, place]) => (other === name ? [] : place));
    const place = nearestFree(area, wanted, (it) => isOffMenu(it) && isClearOf(taken, it));
    if (place) storePlace(model, area, name, place);
  }

  function grab(from: Pair): Gesture | undefined {
    const [name] = buttonsNear(places, within(from));
    if (!name || isCarrying.current) return undefined;
    const start = places[name] as Place;
    let place: Place | undefined;
    isCarrying.current = true;
    pick(name);
    return {
      move([x, y]) {
        const [across, down] = [x - from[0], y - from[1]];
        if (!place && Math.hypot(across, down) <= TAP_SLACK) return;
        place = keptIn(area, { ...start, x: start.x + across, y: start.y + down });
        carry(place);
      },
      end(lifted) {
        isCarrying.current = false;
        carry(undefined);
        if (place && lifted) put(name, place, places);
      },
    };
  }

  // A button that grows pushes aside those that the player has not placed.
  function resizer(text: string, step: number): JSX.Element {
    const place = places[picked] as Place;
    const size = allowedSize(place.size + step, area);
    return (
      <button
        type="button"
        class="minor"
        aria-disabled={size === place.size}
        onClick={() => size !== place.size && put(picked, { ...place, size }, moved)}
      >
        {say(model, `controls.arrange.${text}`)}
      </button>
    );
  }

  return (
    <>
      <div class="touch-room arranging" {...useFingers(grab)}>
        <TouchButtons
          model={model}
          places={carried ? { ...places, [picked]: carried } : places}
          stateOf={(name) => (name === picked ? "picked" : "")}
        />
      </div>
      <Menu
        name="arranging-menu"
        label={say(model, "controls.arrange")}
        onKey={({ code }) => code === "Escape" && done()}
      >
        <p ref={note}>{say(model, "controls.arrange.note")}</p>
        <nav class="row">
          <button type="button" onClick={done}>
            {say(model, "controls.done")}
          </button>
          {resizer("smaller", -SIZE_STEP)}
          {resizer("larger", SIZE_STEP)}
          <button type="button" class="minor" onClick={() => preferences.reset(LAYOUT_KEY, held)}>
            {say(model, "controls.arrange.reset")}
          </button>
          {preferences.canBringBack(LAYOUT_KEY, held) && (
            <button
              type="button"
              class="minor"
              data-once
              onClick={() => preferences.bringBack(LAYOUT_KEY, held)}
            >
              {say(model, "controls.arrange.bring-back")}
            </button>
          )}
        </nav>
      </Menu>
    </>
  );
}
