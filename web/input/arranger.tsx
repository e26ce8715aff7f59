// Moving the touch buttons.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Model } from "../model";
import { Sheet } from "../screens/menu";
import { say } from "../text";
import type { Gesture } from "./finger";
import { TOUCH_BUTTONS, TouchButton } from "./touch-button";
import { type TouchLayout, withPlace } from "./touch-layout";

export function Arranger({ model, done }: { model: Model; done(): void }): JSX.Element {
  const [dragged, drag] = useState<TouchLayout>();
  const { layout, arrange } = model.hands;

  function carry(name: string): Gesture {
    let moved = layout;
    return {
      move([x, y], element) {
        const { left, top, width, height } = (
          element.parentElement as HTMLElement
        ).getBoundingClientRect();
        moved = withPlace(layout, name, [(100 * (x - left)) / width, (100 * (y - top)) / height]);
        drag(moved);
      },
      end() {
        drag(undefined);
        arrange(moved);
      },
    };
  }

  const shown = { ...model, hands: { ...model.hands, layout: dragged ?? layout } };
  return (
    <>
      <div class="touch">
        {TOUCH_BUTTONS.map((name) => (
          <TouchButton
            key={name}
            model={shown}
            name={name}
            begin={() => (dragged ? undefined : carry(name))}
          />
        ))}
      </div>
      <Sheet
        name="arranger"
        label={say(model, "controls.arrange")}
        onKey={({ code }) => code === "Escape" && done()}
      >
        <p>{say(model, "controls.arrange.note")}</p>
        <nav class="row">
          <button type="button" onClick={done}>
            {say(model, "controls.done")}
          </button>
          <button type="button" class="minor" onClick={() => arrange({})}>
            {say(model, "controls.arrange.reset")}
          </button>
        </nav>
      </Sheet>
    </>
  );
}
