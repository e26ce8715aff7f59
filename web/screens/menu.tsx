// The parts that every menu shares: a printed sheet, its buttons, and the run's figures.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Command } from "../bridge";
import type { Model } from "../model";
import { LANGUAGES, say } from "../text";
import type { Collections, RoomView } from "../view";

const DOWNWARD: Record<string, number> = { ArrowDown: 1, KeyS: 1, ArrowUp: -1, KeyW: -1 };
const ACROSS: Record<string, number> = { ArrowRight: 1, KeyD: 1, ArrowLeft: -1, KeyA: -1 };
const WAIT_MS = 500;
const SCROLL_SHARE = 0.25;

interface SheetProps {
  name: string;
  label: string;
  children: ComponentChildren;
  onKey?: (event: KeyboardEvent) => void;
  waits?: boolean; // it comes unasked, so a key that was meant for the talk must not press a button
}

export function Sheet({ name, label, children, onKey, waits }: SheetProps): JSX.Element {
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const buttons = () => [
      ...(sheet.current?.querySelectorAll<HTMLElement>(
        "button:enabled, [role=slider], [type=range]",
      ) ?? []),
    ];
    function navigate(event: KeyboardEvent): void {
      if ((event.target as Element).matches(".chart-frame") && event.code.startsWith("Arrow"))
        return;
      const leaf = sheet.current?.querySelector(".leaf");
      const step = DOWNWARD[event.code] ?? ACROSS[event.code];
      const all = buttons();
      if (leaf && event.code in DOWNWARD) {
        leaf.scrollBy(0, (step ?? 0) * leaf.clientHeight * SCROLL_SHARE);
        event.preventDefault();
      } else if (step) {
        const at = all.indexOf(document.activeElement as HTMLElement);
        all.at((at + step) % all.length)?.focus();
        event.preventDefault();
      }
      onKey?.(event);
    }
    const focusFirst = (): void => {
      if (!sheet.current?.contains(document.activeElement)) buttons()[0]?.focus();
    };
    const timer = waits ? setTimeout(focusFirst, WAIT_MS) : void focusFirst();
    addEventListener("keydown", navigate);
    return () => {
      clearTimeout(timer);
      removeEventListener("keydown", navigate);
    };
  }, []);
  return (
    <div class={`screen ${name}`}>
      <section class="sheet" aria-label={label} ref={sheet}>
        {children}
        <div class="colour-bar" />
      </section>
    </div>
  );
}

/** Closes a sheet by the key that opened it, or by the pause key. */
export const closeOn =
  (model: Model, action: string, command: Command = "back") =>
  (event: KeyboardEvent): void => {
    const keys = [model.bindings[action], model.bindings.pause].flat();
    if (!event.repeat && !event.ctrlKey && !event.metaKey && keys.includes(event.code))
      model.command(command);
  };

interface ButtonProps {
  model: Model;
  command: Command;
  text?: string;
}

export function Button({ model, command, text }: ButtonProps): JSX.Element {
  return (
    <button type="button" onClick={() => model.command(command)}>
      {say(model, text ?? `menu.${command}`)}
    </button>
  );
}

export function LanguageButton({ model }: { model: Model }): JSX.Element {
  const other: Language = model.language === "en" ? "zh" : "en";
  const { tag, text } = LANGUAGES[other];
  return (
    <button type="button" class="minor" lang={tag} onClick={() => model.setLanguage(other)}>
      {text.language}
    </button>
  );
}

export function UpdateButton({ model }: { model: Model }): JSX.Element | null {
  const { newBuild } = model;
  return newBuild ? (
    <button type="button" class="minor" aria-live="polite" onClick={newBuild.take}>
      {say(model, newBuild.isBlocked ? "update.blocked" : "update")}
    </button>
  ) : null;
}

export function clockTime(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export function FigureList({
  model,
  figures,
}: {
  model: Model;
  figures: Record<string, string | number>;
}): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{say(model, `figure.${name}`)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Figures({ model, room }: { model: Model; room: RoomView }): JSX.Element {
  const time = clockTime(room.seconds);
  return (
    <FigureList model={model} figures={{ time, crossings: room.crossings, deaths: room.deaths }} />
  );
}

export function Shares({
  model,
  collections,
}: {
  model: Model;
  collections: Collections;
}): JSX.Element {
  const shares = Object.entries(collections).map(([name, share]) => [name, share.join("/")]);
  return <FigureList model={model} figures={Object.fromEntries(shares)} />;
}
