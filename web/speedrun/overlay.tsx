// What assists and timing print over play: the clock and splits, the hint's slip, and rewinding.

import type { JSX } from "preact";
import type { PlayView, TimerView } from "../generated/engine";
import type { Model } from "../page/model";
import { say } from "../page/text";
import { timeOf } from "../page/time";
import { Clock, Splits } from "./clock";
import { HintSlip } from "./hint";

const SPLITS_SHOWN = 3;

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
      {hint && !rewind && <HintSlip model={model} hint={hint} />}
      {rewind && <p class="rewinding">{say(model, `rewind.${rewind}`)}</p>}
    </>
  );
}
