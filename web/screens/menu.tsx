// The parts that every menu shares: its frame, its head, and its buttons.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isAcross, isShortcut, moveFocus, signOf, take, wayOf } from "../input/steering";
import type { PlainCommand } from "../page/commands";
import type { Model } from "../page/model";
import { LANGUAGES, say } from "../page/text";

const CONTROLS = "button:enabled, [role=slider], [type=range]";
const WAIT_MS = 500;
const SCROLL_SHARE = 0.25;

function steer(menu: HTMLElement, event: KeyboardEvent): void {
  const way = wayOf(event);
  const scrollsItself = (event.target as Element).matches(".chart-frame");
  if (!way || (scrollsItself && event.code.startsWith("Arrow"))) return;
  event.preventDefault();
  const leaf = menu.querySelector(".leaf[tabindex]");
  if (leaf && !isAcross(way)) leaf.scrollBy(0, signOf(way) * leaf.clientHeight * SCROLL_SHARE);
  else moveFocus([...menu.querySelectorAll<HTMLElement>(CONTROLS)], way);
}

function focusFirst(menu: HTMLElement): void {
  const first = menu.querySelector("[data-first]") ?? menu.querySelector(CONTROLS);
  if (!menu.contains(document.activeElement)) (first as HTMLElement | null)?.focus();
}

interface MenuProps {
  name: string;
  label: string;
  children: ComponentChildren;
  onKey?: (event: KeyboardEvent) => void;
  waits?: boolean; // it comes unasked, so a key or tap that was meant for the game must press nothing
}

export function Menu({ name, label, children, onKey, waits }: MenuProps): JSX.Element {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const menu = element.current as HTMLElement;
    const pressedHere = new Set<string>();
    menu.inert = Boolean(waits);
    function open(): void {
      menu.inert = false;
      focusFirst(menu);
    }
    // A key that is still down from before would run through the buttons, or press one.
    function dropHeld(event: KeyboardEvent): void {
      if (event.repeat && !pressedHere.has(event.code)) take(event);
      else if (!menu.inert) pressedHere.add(event.code);
    }
    function onKeyDown(event: KeyboardEvent): void {
      if (!menu.inert) steer(menu, event);
      if (!event.repeat && !isShortcut(event)) onKey?.(event);
    }
    let timer = waits ? setTimeout(open, WAIT_MS) : void open();
    // Someone who is pressing their way through talk has not seen it yet.
    function waitLonger(event: Event): void {
      if (!menu.inert || (event instanceof KeyboardEvent && wayOf(event))) return;
      clearTimeout(timer);
      timer = setTimeout(open, WAIT_MS);
    }
    const listening = new AbortController();
    const { signal } = listening;
    const early = { capture: true, signal };
    addEventListener("keydown", dropHeld, early);
    addEventListener("keydown", onKeyDown, { signal });
    for (const type of ["keydown", "pointerdown"]) addEventListener(type, waitLonger, early);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, []);
  return (
    <div class={`screen ${name}`}>
      <section class="menu" aria-label={label} ref={element}>
        {children}
        <div class="colour-bar" />
      </section>
    </div>
  );
}

/** Closes a menu by the key that opened it, or by the pause key. */
export const closeOn =
  (model: Model, action: string, command: PlainCommand = "back") =>
  ({ code }: KeyboardEvent): void => {
    if ([model.bindings[action], model.bindings.pause].flat().includes(code))
      model.command(command);
  };

interface ButtonProps {
  model: Model;
  command: PlainCommand;
  text?: string;
  kind?: "minor" | "back";
  children?: ComponentChildren; // a mark, before the words
}

export function Button({ model, command, text, kind, children }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={kind} onClick={() => model.command(command)}>
      {children}
      {say(model, text ?? `menu.${command}`)}
    </button>
  );
}

interface HeadProps {
  model: Model;
  title: string;
  children?: ComponentChildren;
}

/** The way back, the menu's title, and whatever else it offers. */
export function Head({ model, title, children }: HeadProps): JSX.Element {
  return (
    <header class="head">
      <Button model={model} command="back" kind="back" />
      <h1>{title}</h1>
      <div>{children}</div>
    </header>
  );
}

interface DividersProps<Name> {
  model: Model;
  prefix: string; // of each name's key of text
  names: Name[];
  open?: NoInfer<Name>;
  turnTo(name: NoInfer<Name>): void;
}

/** The tabs along the top of a leaf. */
export function Dividers<Name extends string>(props: DividersProps<Name>): JSX.Element {
  const { model, prefix, names, open, turnTo } = props;
  return (
    <div class="dividers">
      {names.map((name) => (
        <button key={name} type="button" aria-pressed={name === open} onClick={() => turnTo(name)}>
          {say(model, `${prefix}.${name}`)}
        </button>
      ))}
    </div>
  );
}

export function LanguageButton({ model }: { model: Model }): JSX.Element {
  const other: Language = model.language === "en" ? "zh" : "en";
  const { tag, text } = LANGUAGES[other];
  return (
    <button
      type="button"
      class="minor"
      lang={tag}
      onClick={() => model.data.preferences.set("language", other)}
    >
      {text.language}
    </button>
  );
}

export function WorkshopButton(props: { model: Model; text?: string; hash?: string }): JSX.Element {
  const { model, text = "menu.workshop", hash = "" } = props;
  return (
    <button type="button" onClick={() => location.assign(`workshop.html${hash}`)}>
      {say(model, text)}
    </button>
  );
}

interface FileButtonProps {
  label: string;
  describedBy?: string;
  open(file: File): Promise<void>;
}

export function FileButton({ label, describedBy, open }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  async function onChange({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): Promise<void> {
    const file = currentTarget.files?.[0];
    if (file) await open(file);
    currentTarget.value = ""; // so that the same file can be picked again
  }
  const pick = () => picker.current?.click();
  return (
    <>
      <button type="button" class="minor" aria-describedby={describedBy} onClick={pick}>
        {label}
      </button>
      <input hidden type="file" accept=".json,.txt" ref={picker} onChange={onChange} />
    </>
  );
}
