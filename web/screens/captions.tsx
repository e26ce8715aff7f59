// Captions for sounds, each with an arrow towards where it came from.

import type { JSX } from "preact";
import type { CaptionView } from "../generated/engine";
import type { Model } from "../page/model";
import { say } from "../page/text";

export function Captions({ model, list }: { model: Model; list: CaptionView[] }): JSX.Element {
  return (
    <div class="captions" role="log" aria-label={say(model, "setting.captions")}>
      {list.map(({ name, way }) => (
        <p key={name + way}>
          {way && <i class={way} role="img" aria-label={say(model, `way.${way}`)} />}
          {say(model, `caption.${name}`)}
        </p>
      ))}
    </div>
  );
}
