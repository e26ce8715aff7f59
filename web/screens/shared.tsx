// What is printed over a room that came by a link, and at its end.

import type { JSX } from "preact";
import { linkData } from "../link";
import type { Model } from "../model";
import { say } from "../text";
import type { SharedView } from "../view";
import { Passed } from "./end";
import { Button, WorkshopButton } from "./menu";

interface SharedProps {
  model: Model;
  shared: SharedView;
}

export const inSeconds = (model: Model, seconds: number): string =>
  `${seconds.toFixed(2)} ${say(model, "shared.seconds")}`;

export function Byline({ model, shared }: SharedProps): JSX.Element | null {
  if (linkData() === null) return null; // the workshop plays packs too
  return (
    <p class="byline">
      <bdi>{shared.title}</bdi>
      <b class={shared.verified ? "stamp verified" : "stamp"}>
        {say(model, shared.verified ? "shared.verified" : "shared.unproven")}
      </b>
      {shared.verified && (
        <span>{`${say(model, "figure.to-beat")} ${inSeconds(model, shared.toBeat)}`}</span>
      )}
    </p>
  );
}

export function SharedEnd({ model, shared }: SharedProps): JSX.Element {
  const time = inSeconds(model, shared.seconds);
  return (
    <Passed
      model={model}
      name={shared.title}
      figures={shared.verified ? { time, "to-beat": inSeconds(model, shared.toBeat) } : { time }}
      stamp={shared.beaten ? "shared.beaten" : undefined}
    >
      <button type="button" onClick={() => dispatchEvent(new HashChangeEvent("hashchange"))}>
        {say(model, "shared.again")}
      </button>
      <WorkshopButton model={model} text="shared.remix" hash={`#copy=${linkData()}`} />
      <Button model={model} command="title" />
    </Passed>
  );
}
