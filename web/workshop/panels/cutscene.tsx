// A cutscene's script.

import type { JSX } from "preact";
import type { Kit } from "../kit";
import type { Shop } from "../shop";
import type { Field, Form } from "../view";
import { Fields } from "./fields";
import { Action } from "./parts";

const CONDITIONS = ["if", "unless", "when", "ticks", "mood"];

function Command({ shop, form, step }: { shop: Shop; form: Form; step: number }): JSX.Element {
  const isRare = (field: Field): boolean => CONDITIONS.includes(field.key);
  const part = (rare: boolean): Form => ({
    ...form,
    fields: form.fields.filter((it) => isRare(it) === rare),
  });
  const shuffle = (by: number) => () => shop.ask("shuffle-command", { step, by });
  const { fields: rare } = part(true);
  const used = rare.filter((it) => it.value !== undefined).map((it) => shop.call("key", it.key));
  return (
    <li>
      <header>
        <h3>{`${step + 1}. ${shop.call("command", form.name)}`}</h3>
        <Action shop={shop} name="earlier" icon onClick={shuffle(-1)} />
        <Action shop={shop} name="later" icon onClick={shuffle(1)} />
        <Action shop={shop} name="delete" icon onClick={shuffle(0)} />
      </header>
      <Fields shop={shop} form={part(false)} of={{ step }} />
      <details>
        <summary>{used.join(shop.say("comma")) || shop.say("more")}</summary>
        <Fields shop={shop} form={part(true)} of={{ step }} />
      </details>
    </li>
  );
}

export function Script({ kit, commands }: { kit: Kit; commands: Form[] }): JSX.Element {
  const { shop, pictures } = kit;
  return (
    <>
      <ol class="script">
        {commands.map((form, step) => (
          <Command key={`${step} ${form.name}`} shop={shop} form={form} step={step} />
        ))}
      </ol>
      <div class="row">
        <Action
          shop={shop}
          name="add-line"
          class="ruled"
          onClick={() => shop.ask("add-command", { name: "say" })}
        />
        <select
          aria-label={shop.say("add-command")}
          value=""
          onChange={(event) => shop.ask("add-command", { name: event.currentTarget.value })}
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
