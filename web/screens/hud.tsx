// What is printed over play. Each part has a cell of one grid, and so has the room, so that none
// covers another.

import type { JSX } from "preact";
import type { Pair, PlayView, RoomStatus, View } from "../generated/engine";
import type { Model } from "../page/model";
import { roomName, say, WithKeys } from "../page/text";
import { twoDigits } from "../page/time";
import { HintLine } from "../speedrun/hint";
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

const WITHOUT_TALK: View["mode"][] = ["practice", "trial"];

function RoomName({ model, room }: { model: Model; room: RoomStatus }): JSX.Element {
  return (
    <h1 class="plate">
      {room.number > 0 && <b>{twoDigits(room.number)}</b>}
      <span class="name">{roomName(model, room.id)}</span>
      {room.health && <Pips kind="health" label={say(model, "health")} share={room.health.share} />}
    </h1>
  );
}

function Zone({ model, room }: { model: Model; room: RoomStatus }): JSX.Element {
  return (
    <p class="plate zone">
      <span>{say(model, PLACES[model.view?.mode ?? "story"] ?? `zone.${room.zone}`)}</span>
      <button
        type="button"
        aria-label={say(model, "action.pause")}
        onClick={() => model.command("pause")}
      />
    </p>
  );
}

interface Props {
  model: Model;
  view: View;
  room: RoomStatus;
  play: PlayView;
}

/** Where there is space for only one of them, it is the first that has anything to say. */
function Messages({ model, view, room, play }: Props): JSX.Element {
  const { dialog, scene, prompt } = play;
  const [notice] = play.notices;
  const isQuiet = !(prompt || dialog || scene || notice || play.hint || play.rewind);
  return (
    <>
      <div class={dialog?.locked ? "message talk" : "message talk in-play"} aria-live="polite">
        {dialog && <Dialog key={dialog.said.line} model={model} dialog={dialog} />}
        {!dialog && play.hint?.line && <HintLine model={model} line={play.hint.line} />}
      </div>
      <div class="message toasts" aria-live="polite">
        {notice && <Toast key={notice.kind + notice.name} model={model} notice={notice} />}
      </div>
      <div class="message slips" aria-live="polite">
        <Slips model={model} play={play} />
      </div>
      <div class="message cues" aria-live="polite">
        {prompt && (
          <p class="prompt" key={prompt}>
            <WithKeys model={model} text={prompt} />
          </p>
        )}
        {view.pack?.teaches && isQuiet && <Primer model={model} room={room} />}
      </div>
    </>
  );
}

export function Hud(props: Props): JSX.Element {
  const { model, view, room, play } = props;
  const { boss, scene } = play;
  const silent = WITHOUT_TALK.includes(view.mode) ? "silent" : "";
  const choosing = scene?.options[0] ? "choosing" : "";
  const crowded = boss || view.timer ? "crowded" : ""; // the head has no space for a prompt
  return (
    <div class="hud">
      <Stage scene={scene} />
      <div class="margins">
        <div class={`imposition ${silent} ${crowded} ${choosing}`}>
          <RoomName model={model} room={room} />
          {boss && (
            <p class="plate boss">
              <span class="name">{say(model, `boss.${boss.name}`)}</span>
              <Pips kind="hits" label={say(model, "boss.hits")} share={boss.hits} />
            </p>
          )}
          <Messages {...props} />
          <Zone model={model} room={room} />
          <div class="sidelines">
            {view.pack && view.mode === "link" && <Byline model={model} pack={view.pack} />}
            {view.timer && <Timer model={model} timer={view.timer} />}
            {view.settings.captions?.value === 1 && <Captions model={model} list={play.captions} />}
          </div>
          <div class="clear" />
        </div>
      </div>
      {scene?.options[0] && (
        <Choice key={scene.options[0].line} model={model} options={scene.options} />
      )}
    </div>
  );
}
