// The Controls screen: each action's keys and buttons. C decides what comes of a change.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Arranger } from "../input/arranger";
import { send } from "../input/send";
import { isOnPad, MOUSE_BUTTONS } from "../keys";
import type { Model } from "../model";
import { Key, labelOf, say } from "../text";
import { Button, Sheet } from "./menu";

const FAMILIES = ["desk", "pad"] as const;
const PLACES = 3; // in a family
const DOWNWARD: Record<string, number> = { ArrowDown: 1, KeyS: 1, ArrowUp: -1, KeyW: -1 };

interface Slot {
  action: string;
  family: (typeof FAMILIES)[number];
  code: string; // empty for the place where one is added
}

/** Takes the next key or button from everything else on the page. No code calls it off. */
function listen({ family }: Slot, heard: (code?: string) => void): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  function onKey(event: KeyboardEvent): void {
    const { code, isTrusted, repeat } = event;
    swallow(event);
    if (repeat || (!isTrusted && !isOnPad(code))) return; // a held key, or a stick
    const fits = isOnPad(code) === (family === "pad") && code !== "Escape" && code !== "Pad9";
    if (isTrusted) swallowNext("keyup"); // or Space would press the button that has the focus
    heard(fits ? code : undefined);
  }
  function swallowNext(type: string): void {
    addEventListener(type, swallow, { capture: true, once: true });
  }
  // On the release, so that all of the click has been swallowed.
  function onClick(event: MouseEvent): void {
    swallow(event);
    const cancels = (event.target as Element).closest(".cancel");
    const byMouse = document.documentElement.dataset.device === "mouse";
    heard(family === "desk" && byMouse && !cancels ? MOUSE_BUTTONS[event.button] : undefined);
  }
  addEventListener("keydown", onKey, options);
  addEventListener("click", onClick, options);
  addEventListener("auxclick", onClick, options);
  addEventListener("mousedown", swallow, options);
  addEventListener("contextmenu", swallow, options);
  return () => listening.abort();
}

/** Up and down go to the nearest place in the next row, and off the ends to the sheet's buttons. */
function moveByRows(event: KeyboardEvent): void {
  const step = DOWNWARD[event.code];
  const from = event.target as HTMLElement;
  const rows = [...(event.currentTarget as HTMLElement).querySelectorAll("nav, tbody tr")];
  if (!step) return;
  event.preventDefault();
  event.stopPropagation();
  const row = rows.at((rows.findIndex((it) => it.contains(from)) + step) % rows.length);
  const away = (it: Element): number =>
    Math.abs(it.getBoundingClientRect().left - from.getBoundingClientRect().left);
  [...(row?.querySelectorAll("button") ?? [])].sort((a, b) => away(a) - away(b))[0]?.focus();
}

function News({ model, slot }: { model: Model; slot?: Slot }): JSX.Element {
  const { rebound } = model.hands;
  const old = useRef(rebound?.[0] === "unreadable" ? undefined : rebound); // from an earlier visit
  const [outcome, action, code = ""] = slot
    ? [`ask.${slot.family}`, slot.action, slot.code]
    : (rebound !== old.current && rebound) || ["help"];
  const text = say(model, `rebound.${outcome}`) + (slot?.code ? say(model, "rebound.again") : "");
  return (
    <p class={`news ${slot ? "asking" : ""}`} aria-live="polite">
      <span>
        {text.split(/(\{\w+\})/).map((part) => {
          if (part === "{key}") return <Key key={part} model={model} code={code} />;
          if (part === "{Pad9}") return <Key key={part} model={model} code="Pad9" />;
          return part === "{action}" ? <b key={part}>{say(model, `action.${action}`)}</b> : part;
        })}
      </span>
      {slot && (
        <button type="button" class="cancel">
          {say(model, "controls.cancel")}
        </button>
      )}
    </p>
  );
}

interface RowProps {
  model: Model;
  action: string;
  asked?: Slot;
  ask(slot: Slot): void;
}

function Row({ model, action, asked, ask }: RowProps): JSX.Element {
  const name = say(model, `action.${action}`);
  return (
    <tr>
      <th scope="row">{name}</th>
      {FAMILIES.map((family) => {
        const codes = model.bindings[action]?.filter((it) => isOnPad(it) === (family === "pad"));
        return (
          <td key={family}>
            {[...(codes ?? []), ""].slice(0, PLACES).map((code, place) => (
              <button
                key={place}
                type="button"
                aria-label={`${name}: ${code ? labelOf(model, code) : say(model, `controls.add.${family}`)}`}
                aria-pressed={
                  asked?.action === action && asked.family === family && asked.code === code
                }
                onClick={() => ask({ action, family, code })}
              >
                {code ? <Key model={model} code={code} /> : "+"}
              </button>
            ))}
          </td>
        );
      })}
    </tr>
  );
}

export function Controls({ model }: { model: Model }): JSX.Element {
  const [asked, ask] = useState<Slot>();
  const [arranging, arrange] = useState(false);
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!asked) return undefined;
    const row = document.activeElement?.closest("td");
    const stop = listen(asked, (code) => {
      stop();
      ask(undefined);
      if (code) send(model, "bind", asked.action, asked.code, code);
      // The place that had the focus may have gone.
      if (!page.current?.contains(document.activeElement)) row?.querySelector("button")?.focus();
    });
    return stop;
  }, [asked]);

  if (arranging) return <Arranger model={model} done={() => arrange(false)} />;
  const title = say(model, "menu.controls");
  const close = ({ code, repeat }: KeyboardEvent) =>
    !repeat && (code === "Escape" || code === "Pad9") && model.command("back");
  return (
    <Sheet name="rebinding" label={title} onKey={close}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only steers the focus among its buttons */}
      <div ref={page} onKeyDown={moveByRows}>
        <h1>{title}</h1>
        <nav class="row">
          <Button model={model} command="back" />
          {(navigator.maxTouchPoints > 0 || model.hands.device === "touch") && (
            <button type="button" class="minor" onClick={() => arrange(true)}>
              {say(model, "controls.arrange")}
            </button>
          )}
          <button type="button" class="minor" onClick={() => send(model, "reset-bindings")}>
            {say(model, "controls.reset")}
          </button>
        </nav>
        <div class="bindings">
          <table>
            <thead>
              <tr>
                {["action", ...FAMILIES].map((column) => (
                  <th key={column} scope="col">
                    {say(model, `controls.${column}`)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {Object.keys(model.bindings).map((action) => (
                <Row key={action} model={model} action={action} asked={asked} ask={ask} />
              ))}
            </tbody>
          </table>
        </div>
        <News model={model} slot={asked} />
      </div>
    </Sheet>
  );
}
