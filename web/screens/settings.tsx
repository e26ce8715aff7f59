// The settings, as C lists them. Each row is one control: left and right change it.

import type { JSX } from "preact";
import type { Model } from "../model";
import { say } from "../text";
import type { Setting } from "../view";
import { Button, closeOn, LanguageButton, Sheet } from "./menu";

const WAYS: Record<string, "raise" | "lower"> = {
  ArrowRight: "raise",
  KeyD: "raise",
  Enter: "raise",
  Space: "raise",
  ArrowLeft: "lower",
  KeyA: "lower",
};

function Row({
  model,
  name,
  setting,
}: {
  model: Model;
  name: string;
  setting: Setting;
}): JSX.Element {
  const label = say(model, `setting.${name}`);
  const quantity = setting.most >= 100 ? `${setting.value}%` : String(setting.value);
  const shown = setting.choice ? say(model, `value.${setting.choice}`) : quantity;
  function onKeyDown(event: KeyboardEvent): void {
    const way = WAYS[event.code];
    if (!way) return;
    event.preventDefault();
    event.stopPropagation();
    model.command(way, name);
  }
  function onClick({ target }: MouseEvent): void {
    model.command((target as HTMLElement).closest(".lower") ? "lower" : "raise", name);
  }
  return (
    <div
      class="setting"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={setting.least}
      aria-valuemax={setting.most}
      aria-valuenow={setting.value}
      aria-valuetext={shown}
      onKeyDown={onKeyDown}
      onClick={onClick}
    >
      <span>{label}</span>
      <i class="lower">‹</i>
      <b>{shown}</b>
      <i>›</i>
    </div>
  );
}

export function Settings({
  model,
  settings,
}: {
  model: Model;
  settings: Record<string, Setting>;
}): JSX.Element {
  const rows = Object.entries(settings);
  const groups = new Set(rows.map(([, setting]) => setting.group));
  return (
    <Sheet name="settings" label={say(model, "menu.settings")} onKey={closeOn(model, "pause")}>
      <h1>{say(model, "menu.settings")}</h1>
      <nav class="row">
        <Button model={model} command="back" />
        <Button model={model} command="controls" />
        <LanguageButton model={model} />
      </nav>
      <div class="groups">
        {[...groups].map((group) => (
          <div key={group}>
            <h2>{say(model, `group.${group}`)}</h2>
            {rows
              .filter(([, setting]) => setting.group === group)
              .map(([name, setting]) => (
                <Row key={name} model={model} name={name} setting={setting} />
              ))}
          </div>
        ))}
      </div>
    </Sheet>
  );
}
