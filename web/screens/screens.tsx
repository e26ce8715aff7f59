// Shows whichever screen C says is up.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { View } from "../generated/engine";
import { TouchControls } from "../input/touch";
import type { Model } from "../page/model";
import { sayWith } from "../page/text";
import { Timer } from "../speedrun/overlay";
import { Replay } from "../speedrun/replay";
import { Trials } from "../speedrun/trials";
import { Controls } from "./controls";
import { End } from "./end";
import { Ending } from "./ending";
import { Hud } from "./hud";
import { Journal } from "./journal";
import { WorldMap } from "./map";
import { PackEnd } from "./pack";
import { Pause } from "./pause";
import { Failure } from "./problem";
import { Saves } from "./saves";
import { Settings } from "./settings";
import { Title } from "./title";

function Screen({ model }: { model: Model }): JSX.Element | null {
  const { view } = model;
  if (view?.screen === "title") return <Title model={model} canContinue={view.canContinue} />;
  if (view?.screen === "error") return <Failure model={model} problems={view.problems} />;
  if (view?.screen === "settings") return <Settings model={model} settings={view.settings} />;
  if (view?.screen === "controls") return <Controls model={model} />;
  if (view?.saves) return <Saves model={model} saves={view.saves} />;
  if (!view?.room || view.screen === "workshop") return null;
  if (view.screen === "pause") return <Pause model={model} room={view.room} />;
  if (view.trials) return <Trials model={model} trials={view.trials} />;
  if (view.replay) return <Replay model={model} replay={view.replay} />;
  const { map, journal, ending, collections } = view;
  if (map && collections) return <WorldMap model={model} map={map} collections={collections} />;
  if (journal) return <Journal model={model} journal={journal} collections={collections} />;
  if (ending && collections && view.room.number)
    return <Ending model={model} ending={ending} room={view.room} collections={collections} />;
  if (view.screen === "end" && view.pack) return <PackEnd model={model} pack={view.pack} />;
  if (view.screen === "end") return <End model={model} room={view.room} />;
  return view.play ? <Hud model={model} view={view} room={view.room} play={view.play} /> : null;
}

/** These show nothing of `model.data`, so they are not rendered again as a save goes through. */
const WITHOUT_DATA: (View["screen"] | undefined)[] = ["play", "pause", "map", "journal"];

export function Screens({ model }: { model: Model }): JSX.Element {
  const sources = WITHOUT_DATA.includes(model.view?.screen) ? Object.values(model) : [model];
  const screen = useMemo(() => <Screen model={model} />, sources);
  const [status, slot = 0] = model.data.status;
  return (
    <>
      <TouchControls model={model} />
      {screen}
      {model.view?.screen === "end" && model.view.timer && (
        <Timer model={model} timer={model.view.timer} />
      )}
      <p class={`save ${status}`} role="status">
        {status && sayWith(model, `save.${status}`, slot + 1)}
      </p>
    </>
  );
}
