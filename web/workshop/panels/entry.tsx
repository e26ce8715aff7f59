// A typed value. It is entered at each key, so that closing the page cannot lose it.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { UNWRITTEN_TEXT } from "../../generated/workshop";
import { focusViewport } from "../shortcuts";

const COMPOSING_KEY = 229; // Safari's only sign on the key that ends a composition

interface EntryProps {
  value: string;
  onEnter(typed: string, typing: boolean): void; // more may follow, while `typing`
  isWords?: boolean; // Esc keeps them
  lines?: boolean;
  label?: string;
  placeholder?: string;
  list?: string;
}

export function Entry(props: EntryProps): JSX.Element {
  const { value, isWords, lines, label, list, placeholder } = props;
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const before = useRef<string>(); // the value, when the typing that is going on began
  const latest = useRef(props);
  latest.current = props;
  const typed = (): string => input.current?.value ?? "";

  // What is half typed stays as it is, whatever C has made of it.
  function show(): void {
    if (input.current && before.current === undefined && typed() !== latest.current.value)
      input.current.value = latest.current.value;
  }

  function type(): void {
    before.current ??= latest.current.value;
    latest.current.onEnter(typed(), true);
  }

  function finish(text = typed()): void {
    if (before.current === undefined) return;
    before.current = undefined;
    latest.current.onEnter(text, false);
    show(); // in case that changed nothing
  }

  useLayoutEffect(show, [value]);
  const shared = {
    ref: input,
    placeholder,
    "aria-label": label,
    onInput: type,
    onChange: () => finish(),
    onBlur: () => finish(), // there is no change if what was typed has been taken out again
    onFocus: () => typed() === UNWRITTEN_TEXT && input.current?.select(),
    onKeyDown({ key, keyCode, shiftKey, isComposing }: KeyboardEvent): void {
      if (isComposing || keyCode === COMPOSING_KEY) return;
      if (key === "Escape" && !isWords) finish(before.current);
      if (key === "Escape" || (key === "Enter" && !shiftKey && !lines)) focusViewport();
    },
  };
  return lines ? (
    <textarea rows={2} {...shared} />
  ) : (
    <input list={list} spellcheck={false} autocomplete="off" {...shared} />
  );
}
