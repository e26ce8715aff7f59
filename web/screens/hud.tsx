// What is printed over play: the running head, a prompt, and whoever is speaking.

import type { JSX } from "preact";
import type { Model } from "../model";
import { Slips, Timer } from "../speedrun/overlay";
import { roomName, say, WithKeys } from "../text";
import type { RoomView, View } from "../view";
import { Captions } from "./captions";
import { Choice, Dialog, Stage } from "./cutscene";
import { Toast } from "./toast";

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
      <Timer model={model} view={view} />
      <Stage scene={view.scene} />
      {view.captions && <Captions model={model} list={view.captions} />}
      <div aria-live="polite">
        <div class="toasts">
          {view.notices?.map((notice) => (
            <Toast key={notice.name} model={model} notice={notice} />
          ))}
        </div>
        {view.prompt && (
          <p class="prompt" key={view.prompt}>
            <WithKeys model={model} text={view.prompt} />
          </p>
        )}
        <Slips model={model} view={view} />
        {view.dialog && <Dialog key={view.dialog.line} model={model} dialog={view.dialog} />}
      </div>
      {view.scene?.options[0] && (
        <Choice key={view.scene.options[0].line} model={model} options={view.scene.options} />
      )}
    </div>
  );
}
