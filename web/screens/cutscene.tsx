// What a cutscene puts on the page: its speaker, its picture, and a choice.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Model } from "../model";
import { lineOf, say, speakerOf, WithKeys } from "../text";
import type { DialogView, Line, SceneView } from "../view";
import { Sheet } from "./menu";

export function Dialog({ model, dialog }: { model: Model; dialog: DialogView }): JSX.Element {
  const words = lineOf(model, dialog);
  const letters = [...words];
  const name = `portrait-${dialog.speaker}`;
  const portrait =
    !dialog.literal &&
    (window.boot.url(`${name}-${dialog.mood}.svg`) ?? window.boot.url(`${name}.svg`));
  return (
    <p class={`dialog ${dialog.locked ? "locked" : ""}`}>
      {portrait && <img src={portrait} alt="" />}
      <span>
        {dialog.speaker && <b>{speakerOf(model, dialog)}</b>}
        <span class={dialog.typed ? "" : "typing"} style={{ "--letters": letters.length }}>
          <span>{words}</span>
        </span>
      </span>
      {dialog.locked && (
        <small>
          <WithKeys model={model} text="dialog.keys" />
        </small>
      )}
    </p>
  );
}

export function Stage({ scene }: { scene?: SceneView }): JSX.Element {
  const picture = scene?.picture ? window.boot.url(`${scene.picture}.svg`) : undefined;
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

export function Choice({ model, options }: { model: Model; options: Line[] }): JSX.Element {
  return (
    <Sheet name="choice" label={say(model, "choice")} waits>
      <nav>
        {options.map((option, index) => (
          <button
            key={option.line}
            type="button"
            onClick={() => model.command("choose", String(index + 1))}
          >
            {lineOf(model, option)}
          </button>
        ))}
      </nav>
    </Sheet>
  );
}
