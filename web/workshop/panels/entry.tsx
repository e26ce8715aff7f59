// A typed value, which is kept while the page is drawn again round it.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusDesk } from "../shortcuts";

const PAUSE_MS = 700;
const UNWRITTEN = "..."; // what a new line of a cutscene says

interface EntryProps {
  value: string;
  onEnter(typed: string): void;
  isWords?: boolean; // entered at each pause too, so that closing the page cannot lose them
  lines?: boolean;
  label?: string;
  placeholder?: string;
  list?: string;
}

export function Entry(props: EntryProps): JSX.Element {
  const { value, isWords, lines, label, list, placeholder } = props;
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const pause = useRef<ReturnType<typeof setTimeout>>();
  const latest = useRef(props);
  latest.current = props;
  const typed = (): string => input.current?.value ?? "";

  function show(): void {
    clearTimeout(pause.current);
    if (input.current && typed() !== latest.current.value)
      input.current.value = latest.current.value;
  }

  function enterSoon({ isComposing }: { isComposing?: boolean }): void {
    clearTimeout(pause.current);
    if (isWords && !isComposing && typed())
      pause.current = setTimeout(() => input.current && latest.current.onEnter(typed()), PAUSE_MS);
  }

  function enter(): void {
    if (typed() !== latest.current.value) latest.current.onEnter(typed());
    show(); // in case that changed nothing
  }

  useLayoutEffect(show, [value]);
  const shared = {
    ref: input,
    placeholder,
    "aria-label": label,
    onInput: enterSoon,
    onCompositionEnd: () => enterSoon({}),
    onChange: enter,
    onBlur: enter, // there is no change if a pause has entered some words that were then taken out
    onFocus: () => typed() === UNWRITTEN && input.current?.select(),
    onKeyDown({ key, shiftKey, isComposing }: KeyboardEvent): void {
      if (isComposing) return;
      if (key === "Escape" && !isWords) show();
      if (key === "Escape" || (key === "Enter" && !shiftKey && !lines)) focusDesk();
    },
  };
  return lines ? (
    <textarea rows={2} {...shared} />
  ) : (
    <input list={list} spellcheck={false} autocomplete="off" {...shared} />
  );
}
