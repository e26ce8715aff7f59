// A slip that is pinned over play for a few seconds.

import type { JSX } from "preact";
import type { NoticeView } from "../generated/engine";
import type { Model } from "../page/model";
import { say, sayWith, WithKeys } from "../page/text";
import { Icon } from "./icons";
import { Medal } from "./pictures";

interface Props {
  model: Model;
  notice: NoticeView;
}

function Body({ model, notice: { kind, name, number } }: Props): JSX.Element | null {
  if (kind === "erratum") return <>{say(model, name, "")}</>;
  if (kind === "achievement") return <>{say(model, `how.${name}`)}</>;
  const hasNote = kind === "bench" || (kind === "ability" && number > 0);
  return hasNote ? <WithKeys model={model} text={`notice.${kind}.note`} /> : null;
}

export function Toast({ model, notice }: Props): JSX.Element {
  const { kind, name, number } = notice;
  return (
    <p class={`toast ${kind}`}>
      {kind === "achievement" ? (
        <Medal emblem={name} />
      ) : (
        <Icon name={kind === "ability" ? name : kind} />
      )}
      <span>
        <small class="rubric">{sayWith(model, `notice.${kind}`, number)}</small>
        {(kind === "ability" || kind === "achievement") && <b>{say(model, `${kind}.${name}`)}</b>}
        <Body model={model} notice={notice} />
      </span>
    </p>
  );
}
