// The pause sheet's list of controls, for the device in use.

import type { JSX } from "preact";
import type { Model } from "../model";
import { codesFor, Key, say, WithKeys } from "../text";
import type { RoomView } from "../view";
import { hasGlyph } from "./glyph";

// An action named after an ability is not listed until the player has it.
const EARNED = ["dash", "super-dash"];
// These are told together, in the rows "move" and "aim".
const TOGETHER = /^(left|right|aim-(up|left|down|right))$/;

const touchCodes = (action: string): string[] =>
  action === "down" ? ["stick", action] : [action].filter(hasGlyph);

export function Legend({ model, room }: { model: Model; room: RoomView }): JSX.Element {
  const { device } = model.hands;
  const rows = Object.keys(model.bindings)
    .filter((action) => !TOGETHER.test(action) && (action !== "aim-next" || device !== "mouse"))
    .filter((action) => !EARNED.includes(action) || room.abilities.includes(action))
    .map((action) => ({
      action,
      codes: device === "touch" ? touchCodes(action) : codesFor(model, action),
    }))
    .filter(({ codes }) => codes.length);
  return (
    <dl class="controls">
      {["move", "aim"].map((name) => (
        <div key={name}>
          <dt>{say(model, `action.${name}`)}</dt>
          <dd>
            <WithKeys model={model} text={`legend.${name}`} />
          </dd>
        </div>
      ))}
      {rows.map(({ action, codes }) => (
        <div key={action}>
          <dt>{say(model, `action.${action}`)}</dt>
          <dd>
            {codes.map((code) => (
              <Key key={code} model={model} code={code} />
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
