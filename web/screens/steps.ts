// Builds a large screen in a few short tasks, where one long one would hold up input and frames.

import { useLayoutEffect, useState } from "preact/hooks";

/** Counts from 0 to `last`, a task apart. */
export function useSteps(last: number): number {
  const [step, setStep] = useState(0);
  useLayoutEffect(() => {
    // Lays this step out now, or the next frame would have to lay out several at once.
    if (step > 0) document.body.getBoundingClientRect();
    if (step >= last) return;
    const timer = setTimeout(() => setStep(step + 1));
    return () => clearTimeout(timer);
  }, [step, last]);
  return Math.min(step, last);
}
