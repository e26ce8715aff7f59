// What is printed over play. Each part has a cell of one grid, so that none covers another.

import type { JSX } from "preact";
import type { Pair, PlayView, RoomStatus, View } from "../generated/engine";
import type { Model } from "../page/model";
import { roomName, say, WithKeys } from "../page/text";
import { twoDigits } from "../page/time";
import { Slips, Timer } from "../speedrun/overlay";
import { Captions } from "./captions";
import { Choice, Dialog, Stage } from "./cutscene";
import { Byline, Primer } from "./pack";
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

/** What is printed in place of the zone's name. */
const PLACES: Partial<Record<View["mode"], string>> = {
  practice: "practice",
  link: "practice",
  stage: "practice",
  playtest: "playtest",
  trial: "trials.running",
};

function RunningHead({ model, room }: { model: Model; room: RoomStatus }): JSX.Element {
  const place = PLACES[model.view?.mode ?? "story"] ?? `zone.${room.zone}`;
  return (
    <>
      <h1 class="plate">
        {room.number > 0 && <b>{twoDigits(room.number)}</b>}
        {roomName(model, room.id)}
        {room.health && (
          <Pips kind="health" label={say(model, "health")} share={room.health.share} />
        )}
      </h1>
      <p class="plate zone">
        <span>{say(model, place)}</span>
        <button
          type="button"
          aria-label={say(model, "action.pause")}
          onClick={() => model.command("pause")}
        />
      </p>
    </>
  );
}

export function Hud(props: {
  model: Model;
  view: View;
  room: RoomStatus;
  play: PlayView;
}): JSX.Element {
  const { model, view, room, play } = props;
  const { boss, dialog, scene, prompt } = play;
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
          {view.pack && view.mode === "link" && <Byline model={model} pack={view.pack} />}
          {view.timer && <Timer model={model} timer={view.timer} />}
          {view.settings.captions?.value === 1 && <Captions model={model} list={play.captions} />}
        </div>
        <div class="cues" aria-live="polite">
          {prompt && (
            <p class="prompt" key={prompt}>
              <WithKeys model={model} text={prompt} />
            </p>
          )}
          {view.pack?.teaches && !prompt && !dialog && !scene && (
            <Primer model={model} room={room} />
          )}
          <Slips model={model} play={play} />
        </div>
        <div class="toasts" aria-live="polite">
          {play.notices.map((notice) => (
            <Toast key={notice.kind + notice.name} model={model} notice={notice} />
          ))}
        </div>
        <div class={dialog?.locked ? "talk" : "talk in-play"} aria-live="polite">
          {dialog && <Dialog key={dialog.said.line} model={model} dialog={dialog} />}
        </div>
      </div>
      {scene?.options[0] && (
        <Choice key={scene.options[0].line} model={model} options={scene.options} />
      )}
    </div>
  );
}
