// A slip that is pinned over play for a few seconds.

import type { JSX } from "preact";
import type { Model } from "../model";
import { say, WithKeys } from "../text";
import type { Notice } from "../view";
import { Icon } from "./icons";

function Body({
  model,
  notice: { kind, name, number },
}: {
  model: Model;
  notice: Notice;
}): JSX.Element | null {
  if (kind === "erratum") return <>{say(model, name, "")}</>;
  if (kind === "achievement") return <>{say(model, `how.${name}`)}</>;
  if (kind === "bench") return <WithKeys model={model} text="notice.bench.note" />;
  return kind === "ability" && number > 0 ? (
    <WithKeys model={model} text="notice.ability.note" />
  ) : null;
}

export function Toast({ model, notice }: { model: Model; notice: Notice }): JSX.Element {
  const { kind, name, number } = notice;
  const named = kind === "ability" || kind === "achievement";
  const count = kind === "bench" ? "" : ` ${number}`;
  return (
    <p class={`toast ${kind}`}>
      <Icon name={kind === "ability" ? name : kind} />
      <span>
        <b>{named ? say(model, `${kind}.${name}`) : say(model, `notice.${kind}`) + count}</b>
        <Body model={model} notice={notice} />
      </span>
    </p>
  );
}
