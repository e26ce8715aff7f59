// What is printed over a room that came by a link, and at its end.

import type { JSX } from "preact";
import { linkData } from "../link";
import type { Model } from "../model";
import { say } from "../text";
import type { SharedView } from "../view";
import { Button, Sheet } from "./menu";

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
      <b class={shared.verified ? "verified" : ""}>
        {say(model, shared.verified ? "shared.verified" : "shared.unproven")}
      </b>
      {shared.verified && (
        <span>{`${say(model, "shared.to-beat")} ${inSeconds(model, shared.toBeat)}`}</span>
      )}
    </p>
  );
}

export function SharedEnd({ model, shared }: SharedProps): JSX.Element {
  const heading = say(model, "end.room");
  return (
    <Sheet name="end shared" label={heading} waits>
      <p class="stamp">{say(model, shared.beaten ? "shared.beaten" : "end.stamp")}</p>
      <h1>{heading}</h1>
      <p class="tagline">{shared.title}</p>
      <dl class="figures">
        <div>
          <dt>{say(model, "figure.time")}</dt>
          <dd>{inSeconds(model, shared.seconds)}</dd>
        </div>
        {shared.verified && (
          <div>
            <dt>{say(model, "shared.to-beat")}</dt>
            <dd>{inSeconds(model, shared.toBeat)}</dd>
          </div>
        )}
      </dl>
      <nav>
        <button type="button" onClick={() => dispatchEvent(new HashChangeEvent("hashchange"))}>
          {say(model, "shared.again")}
        </button>
        <WorkshopButton model={model} text="shared.remix" hash={`#copy=${linkData()}`} />
        <Button model={model} command="title" />
      </nav>
    </Sheet>
  );
}

export function WorkshopButton(props: { model: Model; text?: string; hash?: string }): JSX.Element {
  const { model, text = "menu.workshop", hash = "" } = props;
  return (
    <button type="button" onClick={() => location.assign(`workshop.html${hash}`)}>
      {say(model, text)}
    </button>
  );
}
