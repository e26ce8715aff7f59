// What is printed over a room that came by a link, and at its end.

import type { JSX } from "preact";
import { linkData } from "../page/link";
import type { Model } from "../page/model";
import { say, sayWith, WithKeys } from "../page/text";
import type { Pair, RoomView, SharedView } from "../page/view";
import { withAssists } from "../speedrun/assisted";
import { Passed } from "./end";
import { Button, WorkshopButton } from "./menu";

interface SharedProps {
  model: Model;
  shared: SharedView;
}

export const inSeconds = (model: Model, seconds: number): string =>
  `${seconds.toFixed(2)} ${say(model, "shared.seconds")}`;

/** Says so, if the run that proves a pack leaves out some of its rooms. */
export const coverage = (model: Model, [entered, all]: Pair): string =>
  entered < all ? ` · ${sayWith(model, "shared.rooms", `${entered}/${all}`)}` : "";

export function Byline({ model, shared }: SharedProps): JSX.Element | null {
  if (shared.playtest) return null;
  const toBeat = `${say(model, "figure.to-beat")} ${inSeconds(model, shared.toBeat)}`;
  return (
    <p class="byline">
      <bdi>{shared.title}</bdi>
      <b class={shared.verified ? "stamp verified" : "stamp"}>
        {say(model, shared.verified ? "shared.verified" : "shared.unproven")}
      </b>
      {shared.verified && <span>{toBeat + coverage(model, shared.rooms)}</span>}
      {shared.assists.length > 0 && <span>{say(model, "assisted")}</span>}
    </p>
  );
}

const PROMPT_OF_ABILITY: Record<string, string> = {
  "first-portal": "first",
  "second-portal": "second",
};

/** Whoever follows a link may never have played. */
export function Primer({ model, room }: { model: Model; room: RoomView }): JSX.Element {
  const abilities = room.abilities.map((name) => PROMPT_OF_ABILITY[name] ?? name);
  // A touch screen shows its buttons, and has little room to spare.
  const prompts =
    model.inputDevices.device === "touch"
      ? ["move", ...abilities.filter((name) => name === "first")]
      : ["move", "jump", "grab", ...abilities];
  return (
    <ul class="primer" aria-label={say(model, "menu.controls")}>
      {prompts.map((name) => (
        <li key={name}>
          <WithKeys model={model} text={`prompt.${name}`} />
        </li>
      ))}
    </ul>
  );
}

function stampOf({ assists, verdict }: SharedView): string | undefined {
  if (assists.length > 0) return "assisted";
  return ["faster", "level", "slower"].includes(verdict) ? `shared.${verdict}` : undefined;
}

function noteOn({ model, shared }: SharedProps): string | undefined {
  const { assists, verdict, seconds, toBeat } = shared;
  const shown = (time: number): number => Number(time.toFixed(2)); // so that the figures add up
  if (assists.length > 0) return withAssists(model, assists);
  if (verdict === "slower")
    return sayWith(model, "shared.slower-by", inSeconds(model, shown(seconds) - shown(toBeat)));
  return verdict === "elsewhere" ? say(model, "shared.elsewhere") : undefined;
}

export function SharedEnd({ model, shared }: SharedProps): JSX.Element {
  const time = inSeconds(model, shared.seconds);
  return (
    <Passed
      model={model}
      name={shared.title}
      figures={shared.verified ? { time, "to-beat": inSeconds(model, shared.toBeat) } : { time }}
      stamp={stampOf(shared)}
      note={noteOn({ model, shared })}
    >
      <button type="button" onClick={() => dispatchEvent(new HashChangeEvent("hashchange"))}>
        {say(model, "shared.again")}
      </button>
      <WorkshopButton model={model} text="shared.remix" hash={`#copy=${linkData()}`} />
      <Button model={model} command="title" />
    </Passed>
  );
}
