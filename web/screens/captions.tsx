// Captions for sounds, each with an arrow towards where it came from.

import type { JSX } from "preact";
import type { Model } from "../page/model";
import { say } from "../page/text";

export interface Caption {
  name: string;
  way: "up" | "left" | "down" | "right" | "";
}

export function Captions({ model, list }: { model: Model; list: Caption[] }): JSX.Element {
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
