// Shows whichever screen C says is up.

import type { JSX } from "preact";
import type { Model } from "../model";
import { say } from "../text";
import { Hud } from "./hud";
import { End, Problem } from "./notices";
import { Pause } from "./pause";
import { Title } from "./title";

function Screen({ model }: { model: Model }): JSX.Element | null {
  const { view } = model;
  if (view?.screen === "title") return <Title model={model} canContinue={view.canContinue} />;
  if (view?.screen === "error") return <Problem model={model} error={view.error ?? ""} />;
  if (!view?.room) return null;
  if (view.screen === "pause") return <Pause model={model} room={view.room} />;
  if (view.screen === "end") return <End model={model} room={view.room} />;
  return <Hud model={model} view={view} room={view.room} />;
}

export function Screens({ model }: { model: Model }): JSX.Element {
  const status = model.saveStatus;
  return (
    <>
      <Screen model={model} />
      <p class={`save ${status ?? ""}`} role="status">
        {status && say(model, `save.${status}`)}
      </p>
    </>
  );
}
