// The running clock, and times set against the best.

import type { JSX } from "preact";
import type { TimingView } from "../generated/engine";
import type { Model } from "../page/model";
import { say } from "../page/text";
import { timeOf } from "../page/time";

// One text node, changed in place: no screen is rendered for it.
const digits = new Text();

export function showClock(ticks: number, places: number): void {
  digits.data = timeOf(ticks, places);
}

const holdDigits = (element: HTMLElement | null): void => element?.append(digits);

export const Clock = (): JSX.Element => <p class="clock" role="timer" ref={holdDigits} />;

export function Margin({ timing: { ticks, best } }: { timing: TimingView }): JSX.Element | null {
  const gap = timeOf(Math.abs(ticks - best)).replace(/^0:0?/, "");
  if (!best) return null;
  return ticks < best ? <em class="ahead">−{gap}</em> : <em class="behind">+{gap}</em>;
}

export function Splits({ model, splits }: { model: Model; splits: TimingView[] }): JSX.Element {
  return (
    <ol class="splits">
      {splits.map((split) => (
        <li key={split.name}>
          <span>{say(model, split.name)}</span>
          <Margin timing={split} />
          <b>{timeOf(split.ticks)}</b>
        </li>
      ))}
    </ol>
  );
}
