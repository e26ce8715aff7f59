// What is printed over a room that came by a link, and at its end.

import type { JSX } from "preact";
import type { PackView, Pair, RoomStatus } from "../generated/engine";
import type { Model } from "../page/model";
import { say, sayWith, WithKeys } from "../page/text";
import { hundredthsOf, secondsOf } from "../page/time";
import { withAssists } from "../speedrun/assisted";
import { Passed } from "./end";
import { Button, WorkshopButton } from "./menu";

interface PackProps {
  model: Model;
  pack: PackView;
}

export const inSeconds = (model: Model, hundredths: number): string =>
  `${secondsOf(hundredths)} ${say(model, "shared.seconds")}`;

/** Says so, if the run that proves a pack leaves out some of its rooms. */
export const coverage = (model: Model, [entered, all]: Pair): string =>
  entered < all ? ` · ${sayWith(model, "shared.rooms", `${entered}/${all}`)}` : "";

export function Byline({ model, pack }: PackProps): JSX.Element {
  const toBeat = `${say(model, "figure.to-beat")} ${inSeconds(model, hundredthsOf(pack.toBeat))}`;
  return (
    <p class="byline">
      <bdi>{pack.title}</bdi>
      <b class={pack.verified ? "stamp verified" : "stamp"}>
        {say(model, pack.verified ? "shared.verified" : "shared.unproven")}
      </b>
      {pack.verified && <span>{toBeat + coverage(model, pack.rooms)}</span>}
      {pack.assists.length > 0 && <span>{say(model, "assisted")}</span>}
    </p>
  );
}

const PROMPT_OF_ABILITY: Record<string, string> = {
  "first-portal": "first",
  "second-portal": "second",
};

/** Whoever follows a link may never have played. */
export function Primer({ model, room }: { model: Model; room: RoomStatus }): JSX.Element {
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

function stampOf({ assists, verdict }: PackView): string | undefined {
  if (assists.length > 0) return "assisted";
  return ["faster", "level", "slower"].includes(verdict) ? `shared.${verdict}` : undefined;
}

function noteOn({ model, pack }: PackProps): string | undefined {
  const { assists, verdict, ticks, toBeat } = pack;
  if (assists.length > 0) return withAssists(model, assists);
  if (verdict === "slower")
    return sayWith(
      model,
      "shared.slower-by",
      inSeconds(model, hundredthsOf(ticks) - hundredthsOf(toBeat)),
    );
  return verdict === "elsewhere" ? say(model, "shared.elsewhere") : undefined;
}

export function PackEnd({ model, pack }: PackProps): JSX.Element {
  const time = inSeconds(model, hundredthsOf(pack.ticks));
  function playAgain(): void {
    history.replaceState(null, "", `#stage=${encodeURIComponent(model.link ?? "")}`);
    dispatchEvent(new HashChangeEvent("hashchange"));
  }
  return (
    <Passed
      model={model}
      name={pack.title}
      figures={
        pack.verified ? { time, "to-beat": inSeconds(model, hundredthsOf(pack.toBeat)) } : { time }
      }
      stamp={stampOf(pack)}
      note={noteOn({ model, pack })}
    >
      <button type="button" onClick={playAgain}>
        {say(model, "shared.again")}
      </button>
      <WorkshopButton model={model} text="shared.remix" hash={`#copy=${model.link}`} />
      <Button model={model} command="title" />
    </Passed>
  );
}
