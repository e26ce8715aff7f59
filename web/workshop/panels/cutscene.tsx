// A cutscene's script.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Kit } from "../kit";
import type { Shop } from "../shop";
import type { Form } from "../view";
import { Fields } from "./fields";
import { Action } from "./parts";

function Command({ shop, form, step }: { shop: Shop; form: Form; step: number }): JSX.Element {
  const shuffle = (by: number) => () => shop.ask("shuffle-command", { step, by });
  return (
    <li>
      <header>
        <h3>{`${step + 1}. ${shop.call("command", form.name)}`}</h3>
        <Action shop={shop} name="earlier" icon data-once onClick={shuffle(-1)} />
        <Action shop={shop} name="later" icon data-once onClick={shuffle(1)} />
        <Action shop={shop} name="delete" icon onClick={shuffle(0)} />
      </header>
      <Fields shop={shop} form={form} of={{ step }} />
    </li>
  );
}

export function Script({ kit, commands }: { kit: Kit; commands: Form[] }): JSX.Element {
  const { shop, pictures } = kit;
  const adder = useRef<HTMLDivElement>(null);
  const hasAdded = useRef(false);
  function add(name: string): void {
    hasAdded.current = true;
    shop.ask("add-command", { name });
  }
  useLayoutEffect(() => {
    if (!hasAdded.current) return;
    hasAdded.current = false;
    document.querySelector<HTMLElement>(".script > :last-child textarea")?.focus();
    adder.current?.scrollIntoView({ block: "nearest" });
  }, [commands.length]);
  return (
    <>
      <ol class="script">
        {commands.map((form, step) => (
          <Command key={`${step} ${form.name}`} shop={shop} form={form} step={step} />
        ))}
      </ol>
      <div class="row" ref={adder}>
        <Action shop={shop} name="add-line" class="ruled" onClick={() => add("say")} />
        <select
          aria-label={shop.say("add-command")}
          value=""
          onChange={(event) => add(event.currentTarget.value)}
        >
          <option value="">{shop.say("add-command")}</option>
          {pictures.catalogue.commands.map((name) => (
            <option key={name} value={name}>
              {shop.call("command", name)}
            </option>
          ))}
        </select>
      </div>
    </>
  );
}
