// What is printed over play: the running head, a prompt, and whoever is speaking.

import type { JSX } from "preact";
import type { DialogView, RoomView, View } from "../bridge";
import type { Model } from "../model";
import { roomName, say, WithKeys } from "../text";

function Health({
  model,
  health: [left, full],
}: {
  model: Model;
  health: [number, number];
}): JSX.Element {
  return (
    <span class="health" role="img" aria-label={`${say(model, "health")} ${left} / ${full}`}>
      {[...Array(full).keys()].map((drop) => (
        <i key={drop} class={drop < left ? "full" : ""} />
      ))}
    </span>
  );
}

function Dialog({ model, dialog }: { model: Model; dialog: DialogView }): JSX.Element {
  return (
    <p class="dialog">
      {dialog.speaker && (
        <b>{dialog.literal ? dialog.speaker : say(model, `speaker.${dialog.speaker}`)}</b>
      )}
      <span>{dialog.literal ? dialog.line : say(model, dialog.line)}</span>
      {dialog.locked && (
        <small>
          <WithKeys model={model} text="dialog.keys" />
        </small>
      )}
    </p>
  );
}

export function Hud({
  model,
  view,
  room,
}: {
  model: Model;
  view: View;
  room: RoomView;
}): JSX.Element {
  return (
    <div class="hud">
      <header>
        <h1 key={room.id}>
          {room.number > 0 && <b>{String(room.number).padStart(2, "0")}</b>}
          {roomName(model, room.id)}
          {room.health && <Health model={model} health={room.health} />}
        </h1>
        <p>
          {say(model, room.practice ? "practice" : `zone.${room.zone}`)}
          <button
            type="button"
            aria-label={say(model, "action.pause")}
            onClick={() => model.command("pause")}
          />
        </p>
      </header>
      <div aria-live="polite">
        {view.prompt && (
          <p class="prompt" key={view.prompt}>
            <WithKeys model={model} text={view.prompt} />
          </p>
        )}
        {view.dialog && <Dialog key={view.dialog.line} model={model} dialog={view.dialog} />}
      </div>
    </div>
  );
}
