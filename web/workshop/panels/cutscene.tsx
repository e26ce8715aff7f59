// A cutscene's script.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { FormView } from "../../generated/workshop";
import type { EditorStore } from "../editor-store";
import type { Services } from "../services";
import { Fields } from "./fields";
import { Action } from "./parts";

function Command({
  editor,
  form,
  step,
}: {
  editor: EditorStore;
  form: FormView;
  step: number;
}): JSX.Element {
  const shuffle = (by: number) => () => editor.ask("shuffle-command", { step, by });
  return (
    <li>
      <header>
        <h3>{`${step + 1}. ${editor.nameOf("command", form.name)}`}</h3>
        <Action editor={editor} name="earlier" icon data-once onClick={shuffle(-1)} />
        <Action editor={editor} name="later" icon data-once onClick={shuffle(1)} />
        <Action editor={editor} name="delete" icon onClick={shuffle(0)} />
      </header>
      <Fields editor={editor} form={form} of={{ step }} />
    </li>
  );
}

export function Script({
  services,
  commands,
}: {
  services: Services;
  commands: FormView[];
}): JSX.Element {
  const { editor, pictures } = services;
  const adder = useRef<HTMLDivElement>(null);
  const hasAdded = useRef(false);
  function add(name: string): void {
    hasAdded.current = true;
    editor.ask("add-command", { name });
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
          <Command key={`${step} ${form.name}`} editor={editor} form={form} step={step} />
        ))}
      </ol>
      <div class="row" ref={adder}>
        <Action editor={editor} name="add-line" class="ruled" onClick={() => add("say")} />
        <select
          aria-label={editor.say("add-command")}
          value=""
          onChange={(event) => add(event.currentTarget.value)}
        >
          <option value="">{editor.say("add-command")}</option>
          {pictures.catalogue.commands.map((name) => (
            <option key={name} value={name}>
              {editor.nameOf("command", name)}
            </option>
          ))}
        </select>
      </div>
    </>
  );
}
