// The parts that every menu shares: a printed sheet, its buttons, and the run's figures.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Command, RoomView } from "../bridge";
import type { Model } from "../model";
import { LANGUAGES, say } from "../text";

const STEPS: Record<string, number> = { ArrowDown: 1, KeyS: 1, ArrowUp: -1, KeyW: -1 };

interface SheetProps {
  name: string;
  label: string;
  children: ComponentChildren;
  onKey?: (event: KeyboardEvent) => void;
}

export function Sheet({ name, label, children, onKey }: SheetProps): JSX.Element {
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const buttons = () => [...(sheet.current?.querySelectorAll("button") ?? [])];
    function navigate(event: KeyboardEvent): void {
      const step = STEPS[event.code];
      const all = buttons();
      if (step) {
        const at = all.indexOf(document.activeElement as HTMLButtonElement);
        all.at((at + step) % all.length)?.focus();
        event.preventDefault();
      }
      onKey?.(event);
    }
    buttons()[0]?.focus();
    addEventListener("keydown", navigate);
    return () => removeEventListener("keydown", navigate);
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

export function Figures({ model, room }: { model: Model; room: RoomView }): JSX.Element {
  const time = `${Math.floor(room.seconds / 60)}:${String(room.seconds % 60).padStart(2, "0")}`;
  const figures = { time, crossings: room.crossings, deaths: room.deaths };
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
