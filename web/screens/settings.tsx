// The settings, as C lists them. Each row is one control: left and right change it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SettingView } from "../generated/engine";
import { isAcross, take, wayOf } from "../input/steering";
import type { Model } from "../page/model";
import { say } from "../page/text";
import { Button, closeOn, Head, LanguageButton, Menu } from "./menu";

interface RowProps {
  model: Model;
  name: string;
  setting: SettingView;
  explain(name: string): void;
}

function Row({ model, name, setting, explain }: RowProps): JSX.Element {
  const { value, least, most, choice } = setting;
  const label = say(model, `setting.${name}`);
  const quantity = most >= 100 ? `${value}%` : String(value);
  const shown = choice ? say(model, `value.${choice}`) : quantity;
  function onKeyDown(event: KeyboardEvent): void {
    const way = event.code === "Enter" || event.code === "Space" ? "right" : wayOf(event);
    if (!way || !isAcross(way)) return;
    take(event);
    model.command("step-setting", name, way === "left" ? -1 : 1);
  }
  // The name is where a finger asks what the setting does, so it changes nothing.
  function onClick({ target }: MouseEvent): void {
    const part = target as HTMLElement;
    if (part.matches("i, b")) model.command("step-setting", name, part.matches(".lower") ? -1 : 1);
  }
  return (
    <div
      class="setting"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-describedby="setting-note"
      aria-valuemin={least}
      aria-valuemax={most}
      aria-valuenow={value}
      aria-valuetext={shown}
      onKeyDown={onKeyDown}
      onClick={onClick}
      onFocus={() => explain(name)}
      onPointerMove={() => explain(name)}
    >
      <span>{label}</span>
      <i class="lower" />
      <b data-choice={choice} style={{ "--share": (value - least) / (most - least) }}>
        {shown}
      </b>
      <i />
    </div>
  );
}

export function Settings(props: {
  model: Model;
  settings: Record<string, SettingView>;
}): JSX.Element {
  const { model, settings } = props;
  const [explained, explain] = useState<string>();
  const rows = Object.entries(settings);
  const groups = new Set(rows.map(([, setting]) => setting.group));
  const title = say(model, "menu.settings");
  return (
    <Menu name="settings" label={title} onKey={closeOn(model, "pause")}>
      <Head model={model} title={title}>
        <Button model={model} command="controls" kind="minor" />
        <LanguageButton model={model} />
      </Head>
      <div class="groups">
        {[...groups].map((group) => (
          <div key={group}>
            <h2 class="rubric">{say(model, `group.${group}`)}</h2>
            {rows
              .filter(([, setting]) => setting.group === group)
              .map(([name, setting]) => (
                <Row key={name} model={model} name={name} setting={setting} explain={explain} />
              ))}
          </div>
        ))}
      </div>
      <p class="news" id="setting-note">
        {say(model, explained ? `setting.${explained}.note` : "setting.note")}
      </p>
    </Menu>
  );
}
