// The pause menu's list of what the controls do in play, for the device in use.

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

/** Whether an action does anything in this room. */
export function isOfUse(action: string, room: RoomStatus): boolean {
  if (action === "map") return room.number > 0;
  if (action === "advance" || action === "skip") return room.hasTalk;
  return isLearnt(action.startsWith("aim") ? "first" : action, room);
}

function Entry({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

interface LegendProps {
  model: Model;
  room: RoomStatus;
  without: string[]; // actions whose keys the menu shows itself
}

export function Legend({ model, room, without }: LegendProps): JSX.Element {
  return (
    <div class="controls">
      {actionGroups(model).map(([group, actions]) => (
        <div key={group}>
          <h2 class="rubric">{say(model, `legend.${group}`)}</h2>
          <dl>
            {SUMMARIES[group]
              ?.filter((name) => isOfUse(name, room))
              .map((name) => (
                <Entry key={name} name={say(model, `action.${name}`)}>
                  <WithKeys model={model} text={`legend.${name}`} />
                </Entry>
              ))}
            {actions
              .filter((action) => isOfUse(action, room) && codesOf(model, action).length)
              .filter((action) => !without.includes(action))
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
