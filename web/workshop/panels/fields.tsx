// A form's fields. Whatever is entered goes to C as it was typed.

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { LANGUAGES } from "../../text";
import type { Shop } from "../shop";
import type { Field, Form } from "../view";
import { Entry } from "./parts";

interface FieldsProps {
  shop: Shop;
  form: Form;
  of?: { ofRoom?: boolean; step?: number }; // or else the selected item
}

// The text group that names each key's choices.
const GROUPS: Record<string, string> = {
  zone: "zone",
  abilities: "ability",
  with: "ability",
  gives: "ability",
};

// The keys that take one of the game's own texts, and how those begin.
const TEXT_KEYS: Record<string, string> = { text: "prompt." };

const shown = (value: unknown): string =>
  typeof value === "string" ? value : (JSON.stringify(value)?.replaceAll(",", ", ") ?? "");

function suggestions({ key, choices = [] }: Field): string[] {
  const prefix = TEXT_KEYS[key];
  return prefix ? Object.keys(LANGUAGES.en.text).filter((it) => it.startsWith(prefix)) : choices;
}

function Row({ shop, field, of }: Omit<FieldsProps, "form"> & { field: Field }): JSX.Element {
  const { key, type, value, usual, choices = [], required } = field;
  const list = useId();
  const label = shop.call("key", key);
  const nameOf = (choice: string): string => shop.call(GROUPS[key] ?? "choice", choice);
  const set = (typed: string): void => void shop.ask("set", { key, typed, ...of });

  if (type === "bool") {
    return (
      <label class="tick">
        <input
          type="checkbox"
          checked={value === true}
          onChange={() => set(value === true ? "" : "true")}
        />
        {label}
      </label>
    );
  }
  if (type === "choices") {
    const chosen = Array.isArray(value) ? value.map((it) => shown(it).toLowerCase()) : [];
    const toggled = (choice: string): string[] =>
      choices.filter((it) => chosen.includes(it) !== (it === choice));
    return (
      <fieldset>
        <legend>{label}</legend>
        {choices.map((choice) => (
          <label class="tick" key={choice}>
            <input
              type="checkbox"
              checked={chosen.includes(choice)}
              onChange={() => set(JSON.stringify(toggled(choice)))}
            />
            {nameOf(choice)}
          </label>
        ))}
      </fieldset>
    );
  }
  if (type === "choice") {
    const chosen = shown(value ?? usual).toLowerCase();
    const hasNoUsual = !required && usual === undefined && key !== "zone";
    return (
      <label>
        <span>{label}</span>
        <select
          aria-label={label}
          value={chosen}
          onChange={(event) => set(event.currentTarget.value)}
        >
          {[...new Set([...(hasNoUsual ? [""] : []), ...choices, chosen])].map((choice) => (
            <option key={choice} value={choice}>
              {nameOf(choice)}
            </option>
          ))}
        </select>
      </label>
    );
  }
  const isProse = type === "text" && key !== "speaker";
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Entry is one
    <label class={isProse ? "prose" : ""}>
      <span>{label}</span>
      <Entry
        label={label}
        value={shown(value)}
        placeholder={shown(usual)}
        lines={isProse}
        list={list}
        onEnter={set}
      />
      <datalist id={list}>
        {suggestions(field).map((it) => (
          <option key={it} value={it} />
        ))}
      </datalist>
    </label>
  );
}

export function Fields({ shop, form, of }: FieldsProps): JSX.Element {
  return (
    <div class="fields">
      {form.fields.map((field) => (
        <Row key={field.key} shop={shop} field={field} of={of} />
      ))}
    </div>
  );
}
