// A form's fields. Whatever is entered goes to C as it was typed.

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { FieldView, FormView } from "../../generated/workshop";
import { LANGUAGES, say } from "../../page/text";
import type { Details, EditorStore } from "../editor-store";
import { Entry } from "./entry";

interface FieldsProps {
  editor: EditorStore;
  form: FormView;
  of?: Pick<Details<"set">, "ofRoom" | "step">; // or else the selected item
}

// The text group that names each key's choices.
const GROUPS: Record<string, string> = {
  zone: "zone",
  abilities: "ability",
  with: "ability",
  gives: "ability",
  ink: "ink",
};

// The keys that take one of the page's own pictures, tunes or texts: the text keys that name those.
const OF_THE_PAGE: Record<string, RegExp> = {
  show: /^workshop\.picture\.(.+)/,
  music: /^workshop\.tune\.(.+)/,
  text: /^(prompt\.[\w-]+)$/,
  dialog: /^([a-z]+-\d+\.[\w-]+)$/,
};

/** Each choice with what it is called. */
function choicesOf(editor: EditorStore, { key, choices }: FieldView): Map<string, string> {
  const pattern = OF_THE_PAGE[key];
  if (!pattern)
    return new Map(choices.map((it) => [it, editor.nameOf(GROUPS[key] ?? "choice", it, it)]));
  return new Map(
    Object.keys(LANGUAGES.en.text).flatMap((text) => {
      const name = text.match(pattern)?.[1];
      return name ? [[name, say(editor.model, text).replace(/[{}]/g, "")]] : [];
    }),
  );
}

/** Numbers as a Chinese keyboard types them, in ASCII. */
export const narrowed = (typed: string): string =>
  typed.normalize("NFKC").replaceAll("。", ".").replaceAll("【", "[").replaceAll("】", "]");

const shown = (value: unknown): string =>
  typeof value === "string" ? value : (JSON.stringify(value)?.replaceAll(",", ", ") ?? "");

function Row({ editor, field, of }: Omit<FieldsProps, "form"> & { field: FieldView }): JSX.Element {
  const { key, type, value, usual, required } = field;
  const list = useId();
  const label = editor.nameOf("key", key);
  const names = choicesOf(editor, field);
  const choices = [...names.keys()];
  const nameOf = (choice: string): string => names.get(choice) ?? choice;
  const isNumeric = type === "number" || type === "json";
  const set = (typed: string, typing = false): void =>
    void editor.ask("set", { key, typed: isNumeric ? narrowed(typed) : typed, typing, ...of });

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
  if (type === "choice" || key === "show" || key === "music") {
    const lower = shown(value ?? usual).toLowerCase();
    const chosen = choices.find((it) => it.toLowerCase() === lower) ?? lower;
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
        isWords={type === "text"}
        lines={isProse}
        list={list}
        onEnter={set}
      />
      <datalist id={list}>
        {choices.map((it) => (
          <option key={it} value={it} label={nameOf(it)} />
        ))}
      </datalist>
    </label>
  );
}

export function Fields({ editor, form, of }: FieldsProps): JSX.Element {
  const rowOf = (field: FieldView) => <Row key={field.key} editor={editor} field={field} of={of} />;
  const rare = form.fields.filter((it) => it.isRare);
  const used = rare
    .filter((it) => it.value !== undefined)
    .map((it) => editor.nameOf("key", it.key));
  return (
    <div class="fields">
      {form.fields.filter((it) => !it.isRare).map(rowOf)}
      {rare.length > 0 && (
        <details>
          <summary>
            {editor.say("more")} <small>{used.join(editor.say("comma"))}</small>
          </summary>
          <div class="fields">{rare.map(rowOf)}</div>
        </details>
      )}
    </div>
  );
}
