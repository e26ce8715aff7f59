// Moving the touch buttons.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Model } from "../page/model";
import { say } from "../page/text";
import { Menu } from "../screens/menu";
import type { Gesture } from "./finger";
import { TOUCH_BUTTONS, TouchButton } from "./touch-button";
import { heldPrefix, LAYOUT_KEY, type TouchLayout } from "./touch-layout";

export function Arranger({ model, done }: { model: Model; done(): void }): JSX.Element {
  const [dragged, drag] = useState<TouchLayout>();
  const [held, hold] = useState(heldPrefix);
  const { preferences } = model.data;
  useEffect(() => {
    const follow = (): void => hold(heldPrefix());
    addEventListener("resize", follow);
    return () => removeEventListener("resize", follow);
  }, []);

  function carry(name: string): Gesture {
    let moved: TouchLayout = {};
    return {
      move([x, y], element) {
        const { left, top, width, height } = (
          element.parentElement as HTMLElement
        ).getBoundingClientRect();
        moved = { [heldPrefix() + name]: [(100 * (x - left)) / width, (100 * (y - top)) / height] };
        drag(moved);
      },
      end() {
        drag(undefined);
        preferences.revise(LAYOUT_KEY, JSON.stringify(moved));
      },
    };
  }

  return (
    <>
      <div class="touch">
        {TOUCH_BUTTONS.map((name) => (
          <TouchButton
            key={name}
            model={model}
            dragged={dragged}
            name={name}
            begin={() => (dragged ? undefined : carry(name))}
          />
        ))}
      </div>
      <Menu
        name="arranger"
        label={say(model, "controls.arrange")}
        onKey={({ code }) => code === "Escape" && done()}
      >
        <p>{say(model, "controls.arrange.note")}</p>
        <nav class="row">
          <button type="button" onClick={done}>
            {say(model, "controls.done")}
          </button>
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
