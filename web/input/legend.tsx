// The pause menu's list of controls, for the device in use.

import type { ComponentChildren, JSX } from "preact";
import type { RoomStatus } from "../generated/engine";
import type { Model } from "../page/model";
import { codesFor, Key, say, WithKeys } from "../page/text";
import { actionGroups, isLearnt } from "./actions";
import { TOUCH_BUTTONS } from "./touch-button";

// Two entries, "move" and "aim", stand for these.
const SUMMED_UP = /^(left|right|aim-(up|left|down|right))$/;
const SUMMARIES: Record<string, string[]> = { moves: ["move", "aim"] };

function codesOf(model: Model, action: string): string[] {
  const { device } = model.inputDevices;
  if (SUMMED_UP.test(action) || (action === "aim-next" && device === "mouse")) return [];
  if (device !== "touch") return codesFor(model, action);
  return action === "down" ? ["stick", action] : TOUCH_BUTTONS.filter((name) => name === action);
}

function Entry({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function Legend({ model, room }: { model: Model; room: RoomStatus }): JSX.Element {
  return (
    <div class="controls">
      {actionGroups(model).map(([group, actions]) => (
        <div key={group}>
          <h2 class="rubric">{say(model, `controls.${group}`)}</h2>
          <dl>
            {SUMMARIES[group]?.map((name) => (
              <Entry key={name} name={say(model, `action.${name}`)}>
                <WithKeys model={model} text={`legend.${name}`} />
              </Entry>
            ))}
            {actions
              .filter((action) => isLearnt(action, room) && codesOf(model, action).length)
              .map((action) => (
                <Entry key={action} name={say(model, `action.${action}`)}>
                  {codesOf(model, action).map((code) => (
                    <Key key={code} model={model} code={code} />
                  ))}
                </Entry>
              ))}
          </dl>
        </div>
      ))}
    </div>
  );
}
