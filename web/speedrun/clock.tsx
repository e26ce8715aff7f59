// Times as text, and the running clock.

import type { JSX } from "preact";
import type { Model } from "../page/model";
import { say, twoDigits } from "../page/text";
import { clockTime } from "../screens/figures";
import type { Timing } from "./view";

export const TICKS_PER_SECOND = 60;

/** Cut, not rounded, to so many places, as a stopwatch is. */
export function timeOf(ticks: number, places = 2): string {
  const hundredths = Math.floor(((ticks % TICKS_PER_SECOND) * 100) / TICKS_PER_SECOND);
  const part = twoDigits(hundredths).slice(0, places);
  return clockTime(Math.floor(ticks / TICKS_PER_SECOND)) + (part && `.${part}`);
}

// One text node, changed in place: no screen is rendered for it.
const digits = new Text();

export function showClock(ticks: number, places: number): void {
  digits.data = timeOf(ticks, places);
}

const holdDigits = (element: HTMLElement | null): void => element?.append(digits);

export const Clock = (): JSX.Element => <p class="clock" role="timer" ref={holdDigits} />;

export function Margin({ timing: { ticks, best } }: { timing: Timing }): JSX.Element | null {
  const gap = timeOf(Math.abs(ticks - best)).replace(/^0:0?/, "");
  if (!best) return null;
  return ticks < best ? <em class="ahead">−{gap}</em> : <em class="behind">+{gap}</em>;
}

export function Splits({ model, splits }: { model: Model; splits: Timing[] }): JSX.Element {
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
