// What assists and timing print over play: the clock and splits, the hint's slip, and rewinding.

import type { JSX } from "preact";
import type { HintView, PlayView, TimerView } from "../generated/engine";
import type { Model } from "../page/model";
import { say, sayWith, WithKeys } from "../page/text";
import { timeOf } from "../page/time";
import { Clock, Splits } from "./clock";

const SPLITS_SHOWN = 3;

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

export function Timer({ model, timer }: { model: Model; timer: TimerView }): JSX.Element {
  return (
    <div class="timer">
      <Clock />
      {timer.splits.length > 0 && (
        <Splits model={model} splits={timer.splits.slice(-SPLITS_SHOWN)} />
      )}
      {timer.best > 0 && (
        <p>
          {say(model, "trials.best")} <b>{timeOf(timer.best)}</b>
          {timer.unverified && ` · ${say(model, "replay.unverified")}`}
        </p>
      )}
      {timer.waiting && <p>{say(model, "trials.waiting")}</p>}
    </div>
  );
}

export function Slips({ model, play }: { model: Model; play: PlayView }): JSX.Element {
  const { hint, rewind } = play;
  return (
    <>
      {hint && !rewind && <Hint model={model} hint={hint} />}
      {rewind && <p class="rewinding">{say(model, `rewind.${rewind}`)}</p>}
    </>
  );
}
