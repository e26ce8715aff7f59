// What assists and timing print over play: the clock and splits, the hint's slip, and rewinding.

import type { JSX } from "preact";
import type { Model } from "../page/model";
import { say, sayWith, WithKeys } from "../page/text";
import type { View } from "../page/view";
import { Clock, Splits, timeOf } from "./clock";
import type { HintView } from "./view";

const SPLITS_SHOWN = 3;

interface Props {
  model: Model;
  view: View;
}

function Hint({ model, hint }: { model: Model; hint: HintView }): JSX.Element {
  const { step, steps, detour, lacks } = hint;
  const needed = lacks.map((ability) => say(model, `ability.${ability}`)).join(" + ");
  return (
    <p class="hint-slip">
      <b>
        {say(model, "menu.hint")} {steps > 0 && `${step} / ${steps}`}
      </b>
      {needed && (
        <strong>{sayWith(model, detour ? "hint.lacks" : "hint.also-lacks", needed)}</strong>
      )}
      {steps > 0 && detour && <span>{say(model, "hint.detour")}</span>}
      {!steps && !needed && <span>{say(model, "hint.none")}</span>}
      <span>
        <WithKeys model={model} text={step < steps ? "hint.next" : "hint.close"} />
      </span>
    </p>
  );
}

export function Timer({ model, view: { trial, splits, shared } }: Props): JSX.Element | null {
  if (!trial && !splits) return null;
  return (
    <div class="timer">
      <Clock />
      {splits && <Splits model={model} splits={splits.slice(-SPLITS_SHOWN)} />}
      {trial && trial.best > 0 && (
        <p>
          {say(model, "trials.best")} <b>{timeOf(trial.best)}</b>
          {trial.unverified && ` · ${say(model, "replay.unverified")}`}
        </p>
      )}
      {(trial ?? shared)?.waiting && <p>{say(model, "trials.waiting")}</p>}
    </div>
  );
}

export function Slips({ model, view: { hint, rewind } }: Props): JSX.Element {
  return (
    <>
      {hint && <Hint model={model} hint={hint} />}
      {rewind && <p class="rewinding">{say(model, `rewind.${rewind}`)}</p>}
    </>
  );
}
