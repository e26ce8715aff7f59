// Text by key, in the player's language, with {action} shown as the key that does it.

import type { JSX } from "preact";
import en from "../assets/text/en.json";
import zh from "../assets/text/zh.json";
import type { Model } from "./model";
import type { Line, SpokenLine } from "./view";

export const LANGUAGES: Record<Language, { tag: string; text: Record<string, string> }> = {
  en: { tag: "en", text: en.text },
  zh: { tag: "zh-Hans", text: zh.text },
};

export function say(model: Model, key: string, otherwise = key): string {
  const { text } = LANGUAGES[model.language];
  return Object.hasOwn(text, key) ? (text[key] as string) : otherwise;
}

export const roomName = (model: Model, id: string): string => say(model, `room.${id}`, id);

export const lineOf = (model: Model, { line, literal }: Line): string =>
  literal ? line : say(model, line);

export const speakerOf = (model: Model, { speaker, literal }: SpokenLine): string =>
  literal ? speaker : say(model, `speaker.${speaker}`);

export function Key({ model, code }: { model: Model; code: string }): JSX.Element {
  const letter = code.match(/^Key(.)$/)?.[1];
  const label = letter
    ? (model.keyLabels[code] ?? letter).toUpperCase()
    : say(model, `key.${code}`);
  return <kbd>{label}</kbd>;
}

export function WithKeys({ model, text }: { model: Model; text: string }): JSX.Element {
  const parts = say(model, text).split(/\{([\w-]+)\}/);
  return (
    <>
      {parts.map((part, index) =>
        index % 2 ? (
          <Key key={part} model={model} code={model.bindings[part]?.[0] ?? part} />
        ) : (
          part
        ),
      )}
    </>
  );
}
