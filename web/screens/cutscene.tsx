// What a cutscene puts on the page: its speaker, its picture, and a choice.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { DialogView, LineView, SceneView } from "../generated/engine";
import type { Model } from "../page/model";
import { lineOf, say, speakerOf, WithKeys } from "../page/text";
import { closeOn, Menu } from "./menu";
import { Portrait, pictureUrl } from "./pictures";

interface DialogProps {
  model: Model;
  dialog: DialogView;
  keys?: string; // the text that says how to go on
}

export function Dialog(props: DialogProps): JSX.Element {
  const { model, dialog, keys = dialog.locked && "dialog.keys" } = props;
  const { said } = dialog;
  const words = lineOf(model, said);
  return (
    <p class={`dialog ${dialog.locked ? "locked" : ""}`}>
      {!said.literal && <Portrait speaker={said.speaker} mood={dialog.mood} />}
      <span>
        {said.speaker && <b class="rubric">{speakerOf(model, said)}</b>}
        <span class={dialog.typed ? "" : "typing"} style={{ "--letters": [...words].length }}>
          <span>{words}</span>
        </span>
      </span>
      {keys && (
        <small>
          <WithKeys model={model} text={keys} />
        </small>
      )}
    </p>
  );
}

export function Stage({ scene }: { scene?: SceneView }): JSX.Element {
  const picture = scene?.picture ? pictureUrl(scene.picture) : undefined;
  const last = useRef(picture); // so that there is something to fade out
  last.current = picture ?? last.current;
  const state = scene?.dimmed ? "dimmed" : "shown";
  return (
    <div class={`stage ${scene?.faded || picture ? "covered" : ""}`}>
      {last.current && (
        <img key={last.current} class={picture ? state : ""} src={last.current} alt="" />
      )}
    </div>
  );
}

export function Choice({ model, options }: { model: Model; options: LineView[] }): JSX.Element {
  // The gamepad's B, which skips the talk, would come here as Esc.
  const pause = (event: KeyboardEvent) =>
    event.isTrusted && closeOn(model, "pause", "pause")(event);
  return (
    <Menu name="choice" label={say(model, "choice")} onKey={pause} waits>
      <Portrait speaker="pica" />
      <nav>
        {options.map((option, index) => (
          <button
            key={option.line}
            type="button"
            onClick={() => model.command("choose", index + 1)}
          >
            {lineOf(model, option)}
          </button>
        ))}
      </nav>
    </Menu>
  );
}
