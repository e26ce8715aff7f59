// The Controls screen: each action's keys and buttons. C decides what comes of a change.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { MOST_OF_A_FAMILY, type ReboundView } from "../generated/engine";
import { actionGroups } from "../input/actions";
import { Arranger } from "../input/arranger";
import { type Family, familyOf, isWayOut, listen } from "../input/listen";
import type { Model } from "../page/model";
import { Key, labelOf, say } from "../page/text";
import { Head, Menu } from "./menu";

const FAMILIES: Family[] = ["desk", "pad"];

interface Slot {
  action: string;
  family: Family;
  code: string; // empty for the place where one is added
}

function News({
  model,
  slot,
  last,
}: {
  model: Model;
  slot?: Slot;
  last: Partial<Record<keyof ReboundView, string>>;
}): JSX.Element {
  const { outcome, action, code = "" } = slot ? { ...slot, outcome: `ask.${slot.family}` } : last;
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
        const codes = model.bindings[action]?.filter((it) => familyOf(it) === family);
        return (
          <td key={family}>
            {[...(codes ?? []), ""].slice(0, MOST_OF_A_FAMILY).map((code, place) => (
              <button
                key={place}
                type="button"
                aria-label={`${name}: ${code ? labelOf(model, code) : say(model, `controls.add.${family}`)}`}
                aria-pressed={
                  asked?.action === action && asked.family === family && asked.code === code
                }
                onClick={() => ask({ action, family, code })}
              >
                {code ? <Key model={model} code={code} /> : <kbd class="vacant">+</kbd>}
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
  const { rebound } = model.inputDevices;
  const { preferences } = model.data;
  // What this screen has to say, until C has newer word than `since`.
  const [own, setOwn] = useState({
    outcome: "help",
    since: rebound?.outcome === "unreadable" ? undefined : rebound,
  });
  function changeAll(outcome: "reset" | "bringBack"): void {
    preferences[outcome]("bindings");
    setOwn({ outcome: outcome === "reset" ? "reset" : "brought-back", since: rebound });
  }
  useLayoutEffect(() => {
    if (!asked) return undefined;
    const cell = document.activeElement?.closest("td");
    const stop = listen(asked.family, (code) => {
      stop();
      ask(undefined);
      if (code) model.command("bind", asked.action, asked.code, code);
      // The place that had the focus may have gone.
      if (!cell?.contains(document.activeElement)) cell?.querySelector("button")?.focus();
    });
    return stop;
  }, [asked]);

  if (arranging) return <Arranger model={model} done={() => arrange(false)} />;
  const title = say(model, "menu.controls");
  const close = ({ code }: KeyboardEvent) => isWayOut(code) && model.command("back");
  return (
    <Menu name="rebinding wide" label={title} onKey={close}>
      <Head model={model} title={title}>
        {(navigator.maxTouchPoints > 0 || model.inputDevices.device === "touch") && (
          <button type="button" class="minor" onClick={() => arrange(true)}>
            {say(model, "controls.arrange")}
          </button>
        )}
        {preferences.canBringBack("bindings") && (
          <button type="button" class="minor" data-once onClick={() => changeAll("bringBack")}>
            {say(model, "controls.bring-back")}
          </button>
        )}
        <button type="button" class="minor" onClick={() => changeAll("reset")}>
          {say(model, "controls.reset")}
        </button>
      </Head>
      <div class="leaf bindings">
        {actionGroups(model).map(([group, actions]) => (
          <table key={group}>
            <thead>
              <tr>
                {[group, ...FAMILIES].map((column) => (
                  <th key={column} scope="col" class="rubric">
                    {say(model, `controls.${column}`)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {actions.map((action) => (
                <Row key={action} model={model} action={action} asked={asked} ask={ask} />
              ))}
            </tbody>
          </table>
        ))}
      </div>
      <News model={model} slot={asked} last={(rebound !== own.since && rebound) || own} />
    </Menu>
  );
}
