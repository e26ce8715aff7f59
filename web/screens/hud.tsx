// What is printed over play. Each part has a cell of one grid, so that none covers another.

import type { JSX } from "preact";
import type { Model } from "../page/model";
import { roomName, say, twoDigits, WithKeys } from "../page/text";
import type { Pair, RoomView, View } from "../page/view";
import { Slips, Timer } from "../speedrun/overlay";
import { Captions } from "./captions";
import { Choice, Dialog, Stage } from "./cutscene";
import { Byline, Primer } from "./shared";
import { Toast } from "./toast";

function Pips({ kind, label, share }: { kind: string; label: string; share: Pair }): JSX.Element {
  const [left, full] = share;
  return (
    <span class={kind} role="img" aria-label={`${label} ${left} / ${full}`}>
      {[...Array(full).keys()].map((pip) => (
        <i key={pip} class={pip < left ? "full" : ""} />
      ))}
    </span>
  );
}

function RunningHead({ model, room }: { model: Model; room: RoomView }): JSX.Element {
  const unsaved = model.view?.shared?.playtest ? "playtest" : "practice";
  const place = room.practice ? unsaved : `zone.${room.zone}`;
  return (
    <>
      <h1 class="plate">
        {room.number > 0 && <b>{twoDigits(room.number)}</b>}
        {roomName(model, room.id)}
        {room.health && <Pips kind="health" label={say(model, "health")} share={room.health} />}
      </h1>
      <p class="plate zone">
        <span>{say(model, model.view?.trial ? "trials.running" : place)}</span>
        <button
          type="button"
          aria-label={say(model, "action.pause")}
          onClick={() => model.command("pause")}
        />
      </p>
    </>
  );
}

export function Hud(props: { model: Model; view: View; room: RoomView }): JSX.Element {
  const { model, view, room } = props;
  const { boss, dialog, scene } = view;
  return (
    <div class="hud">
      <Stage scene={scene} />
      <div class="imposition">
        <RunningHead model={model} room={room} />
        {boss && (
          <p class="plate boss">
            {say(model, `boss.${boss.name}`)}
            <Pips kind="hits" label={say(model, "boss.hits")} share={boss.hits} />
          </p>
        )}
        <div class="sidelines">
          {view.shared && <Byline model={model} shared={view.shared} />}
          <Timer model={model} view={view} />
          {view.captions && <Captions model={model} list={view.captions} />}
        </div>
        <div class="cues" aria-live="polite">
          {view.prompt && (
            <p class="prompt" key={view.prompt}>
              <WithKeys model={model} text={view.prompt} />
            </p>
          )}
          {view.shared?.teaches && !view.prompt && !dialog && !scene && (
            <Primer model={model} room={room} />
          )}
          <Slips model={model} view={view} />
        </div>
        <div class="toasts" aria-live="polite">
          {view.notices?.map((notice) => (
            <Toast key={notice.kind + notice.name} model={model} notice={notice} />
          ))}
        </div>
        <div class={dialog?.locked ? "talk" : "talk in-play"} aria-live="polite">
          {dialog && <Dialog key={dialog.line} model={model} dialog={dialog} />}
        </div>
      </div>
      {scene?.options[0] && (
        <Choice key={scene.options[0].line} model={model} options={scene.options} />
      )}
    </div>
  );
}
