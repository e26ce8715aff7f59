// The journal's illustrated scenes: a page of small prints, and one of them large with its lines.

import type { JSX } from "preact";
import type { StillView } from "../generated/engine";
import type { Model } from "../page/model";
import { lineOf, roomName, say, speakerOf } from "../page/text";
import { Menu } from "./menu";
import { Picture } from "./pictures";

const titleOf = (model: Model, { picture, room }: StillView): string =>
  say(model, `scene.${picture}`, say(model, picture.replace("-", "."), roomName(model, room)));

interface ScenesProps {
  model: Model;
  scenes: StillView[];
  last?: StillView; // the one that has just been closed, which takes the focus back
  open(scene: StillView): void;
}

export function Scenes({ model, scenes, last, open }: ScenesProps): JSX.Element {
  return (
    <ol class="prints">
      {scenes.map((scene, index) =>
        scene.picture ? (
          <li key={index}>
            <button
              type="button"
              data-first={scene.picture === last?.picture || undefined}
              onClick={() => open(scene)}
            >
              <Picture name={scene.picture} />
              {titleOf(model, scene)}
            </button>
          </li>
        ) : (
          <li key={index} class="missing">
            {say(model, "journal.unseen")}
          </li>
        ),
      )}
    </ol>
  );
}

export function Scene(props: { model: Model; scene: StillView; close(): void }): JSX.Element {
  const { model, scene, close } = props;
  const title = titleOf(model, scene);
  function onKey({ code }: KeyboardEvent): void {
    if (model.bindings.pause?.includes(code)) close();
    else if (model.bindings.journal?.includes(code)) model.command("back");
  }
  return (
    <Menu name="journal print wide" label={title} onKey={onKey}>
      <header class="head">
        <button type="button" class="back" onClick={close}>
          {say(model, "menu.back")}
        </button>
        <h1>{title}</h1>
        <div>{roomName(model, scene.room)}</div>
      </header>
      <div class="spread">
        <Picture name={scene.picture} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
        <section class="leaf" tabIndex={0} aria-label={say(model, "journal.log")}>
          {scene.lines.map((line, index) => (
            <p key={line.line}>
              {line.speaker !== scene.lines[index - 1]?.speaker && (
                <small class="rubric">{speakerOf(model, line)}</small>
              )}
              {lineOf(model, line)}
            </p>
          ))}
        </section>
      </div>
    </Menu>
  );
}
