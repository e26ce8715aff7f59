// What a hint prints: the Proofreader's line, and then a slip for each step.

import type { JSX } from "preact";
import type { HintView } from "../generated/engine";
import type { Model } from "../page/model";
import { say, sayWith, WithKeys } from "../page/text";
import { Dialog } from "../screens/cutscene";

interface Props {
  model: Model;
  hint: HintView;
}

export function HintLine({ model, line }: { model: Model; line: string }): JSX.Element {
  const said = { speaker: "proofreader", line, literal: false };
  const dialog = { said, mood: "", typed: true, locked: false };
  return <Dialog model={model} dialog={dialog} keys="hint.show" />;
}

function Words({ model, text }: { model: Model; text: string }): JSX.Element {
  return (
    <span>
      {" "}
      <WithKeys model={model} text={text} />
    </span>
  );
}

function Step({ model, hint }: Props): JSX.Element {
  const isFirst = hint.step === 1;
  return (
    <>
      {isFirst && hint.isFromStart && <Words model={model} text="hint.from-start" />}
      {isFirst && hint.detour && <Words model={model} text="hint.detour" />}
      <Words model={model} text={hint.hasMore ? "hint.next" : "hint.close"} />
      <Words model={model} text="hint.waits" />
    </>
  );
}

function NoWay({ model, hint }: Props): JSX.Element {
  return (
    <>
      <Words model={model} text={`hint.${hint.phase}`} />
      <Words model={model} text="hint.undo" />
      <Words model={model} text={hint.hasMore ? "hint.show-from-start" : "hint.close"} />
    </>
  );
}

const Looking = ({ model }: Props): JSX.Element => <Words model={model} text="hint.looking" />;

const BODIES: Partial<Record<HintView["phase"], (props: Props) => JSX.Element>> = {
  looking: Looking,
  step: Step,
  "not-found": NoWay,
  "no-solver": NoWay,
};

export function HintSlip({ model, hint }: Props): JSX.Element | null {
  const { phase, step, detour, lacks } = hint;
  const Body = BODIES[phase];
  if (!Body) return null;
  const needed = lacks.map((ability) => say(model, `ability.${ability}`)).join(" + ");
  return (
    <p class={`hint-slip ${phase}`}>
      <b>{step ? sayWith(model, "hint.step", step) : say(model, "menu.hint")}</b>
      {needed && phase !== "looking" && step <= 1 && (
        <strong> {sayWith(model, detour ? "hint.lacks" : "hint.also-lacks", needed)}</strong>
      )}
      <Body model={model} hint={hint} />
    </p>
  );
}
