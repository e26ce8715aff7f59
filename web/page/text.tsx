// Text by key, in the player's language, with {action} shown as what does it on the device in use.

import type { JSX } from "preact";
import en from "../../assets/text/en.json";
import zh from "../../assets/text/zh.json";
import type { LineView } from "../generated/engine";
import { Glyph, hasGlyph } from "../input/glyph";
import { keyName } from "../input/key-names";
import { isOnPad, MOUSE_BUTTONS } from "../input/keys";
import type { Model } from "./model";

export const LANGUAGES: Record<Language, { tag: string; text: Record<string, string> }> = {
  en: { tag: "en", text: en.text },
  zh: { tag: "zh-Hans", text: zh.text },
};

export function say(model: Model, key: string, otherwise = key): string {
  const { text } = LANGUAGES[model.language];
  return Object.hasOwn(text, key) ? (text[key] as string) : otherwise;
}

/** For a text that has one {blank} in it. */
export const sayWith = (model: Model, key: string, value: string | number): string =>
  say(model, key).replace(/\{\w+\}/, () => String(value));

export const dateOf = (time: number): string =>
  new Date(time).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });

export const roomName = (model: Model, id: string): string => say(model, `room.${id}`, id);

export const lineOf = (model: Model, { line, literal }: LineView): string =>
  literal ? line : say(model, line);

export const speakerOf = (model: Model, { speaker, literal }: LineView): string =>
  literal ? speaker : say(model, `speaker.${speaker}`);

export const labelOf = (model: Model, code: string): string =>
  keyName(code, LANGUAGES[model.language].text, model.keyLabels);

/** `code` is a key's or a button's, or the name of a touch button. */
export function Key({ model, code }: { model: Model; code: string }): JSX.Element {
  return (
    <kbd>
      {hasGlyph(code) ? (
        <Glyph name={code} label={say(model, `action.${code}`)} />
      ) : (
        labelOf(model, code)
      )}
    </kbd>
  );
}

/** An action's keys and mouse buttons or, if that is in use, its gamepad buttons. */
export const codesFor = (model: Model, action: string): string[] =>
  model.bindings[action]?.filter(
    (code) => isOnPad(code) === (model.inputDevices.device === "pad"),
  ) ?? [];

// With a mouse a key is shown too, since a trackpad's second button is awkward.
function promptCodes(model: Model, action: string): string[] {
  if (model.inputDevices.device === "touch" || !model.bindings[action]) return [action];
  const codes = codesFor(model, action);
  const click = codes.find((code) => MOUSE_BUTTONS.includes(code));
  const key = codes.find((code) => !MOUSE_BUTTONS.includes(code));
  const shown = model.inputDevices.device === "mouse" ? [click, key] : [key ?? click];
  return shown.filter((code) => code !== undefined);
}

/** A text may be worded for one device, under its key with ".pad", ".touch" or ".keys" added. */
export function WithKeys({ model, text }: { model: Model; text: string }): JSX.Element {
  const parts = say(model, `${text}.${model.inputDevices.device}`, say(model, text)).split(
    /\{([\w-]+)\}/,
  );
  const keys = (action: string) =>
    promptCodes(model, action).flatMap((code, index) => [
      index ? "/" : "",
      <Key key={code} model={model} code={code} />,
    ]);
  return <>{parts.map((part, index) => (index % 2 ? keys(part) : part))}</>;
}
