import type { JSX } from "preact";
import type { Model } from "../model";
import { Key, roomName, say } from "../text";
import type { RoomView } from "../view";
import { Button, closeOn, Figures, Sheet } from "./menu";

const MOUSE: Record<string, string> = { first: "MouseLeft", second: "MouseRight" };

// An action named after an ability is not listed until the player has it.
const EARNED = ["dash", "super-dash"];

function Controls({ model, room }: { model: Model; room: RoomView }): JSX.Element {
  const known = Object.entries(model.bindings).filter(
    ([action]) => !EARNED.includes(action) || room.abilities.includes(action),
  );
  return (
    <dl class="controls">
      {known.map(([action, codes]) => (
        <div key={action} class={action}>
          <dt>{say(model, `action.${action}`)}</dt>
          <dd>
            {[MOUSE[action] ?? [], codes].flat().map((code) => (
              <Key key={code} model={model} code={code} />
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Pause({ model, room }: { model: Model; room: RoomView }): JSX.Element {
  return (
    <Sheet name="pause" label={say(model, "pause")} onKey={closeOn(model, "pause", "resume")}>
      <div>
        <h1>{say(model, "pause")}</h1>
        <p class="tagline">{roomName(model, room.id)}</p>
        <nav>
          <Button model={model} command="resume" />
          <Button model={model} command="hint" />
          {room.number > 0 && <Button model={model} command="map" />}
          <Button model={model} command="journal" />
          <Button model={model} command="restart" />
          {room.hasBench && <Button model={model} command="last-bench" />}
          <Button model={model} command="trials" />
          <Button model={model} command="settings" />
          <Button model={model} command="title" />
        </nav>
        <Figures model={model} room={room} />
      </div>
      <Controls model={model} room={room} />
    </Sheet>
  );
}
