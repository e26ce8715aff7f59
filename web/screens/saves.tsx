// The three slots, each a job ticket, and what can be done with them.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { download } from "../download";
import type { Model } from "../model";
import { askToPersist } from "../storage";
import { roomName, say } from "../text";
import type { SavesView, SlotView } from "../view-saves";
import { Icon } from "./icons";
import { Button, clockTime, closeOn, FigureList, Sheet } from "./menu";

const MOST_BYTES_READ = 8 << 20; // enough for C to see that a file is too large

const sayOfSlot = (model: Model, key: string, slot: string | number): string =>
  say(model, key).replace("{slot}", String(slot));

interface SlotProps {
  model: Model;
  slot: SlotView;
  number: string;
}

function Contents({ model, slot: { state, progress } }: SlotProps): JSX.Element {
  return (
    <>
      {progress && (
        <>
          <p class="place">
            <b>{roomName(model, progress.room)}</b>
            {say(model, `zone.${progress.zone}`)}
          </p>
          <FigureList
            model={model}
            figures={{ time: clockTime(progress.seconds), completion: `${progress.percent}%` }}
          />
          <p>
            {progress.abilities.map((name) => (
              <span key={name} role="img" aria-label={say(model, `ability.${name}`)}>
                <Icon name={name} />
              </span>
            ))}
          </p>
        </>
      )}
      {state !== "sound" && <p class="state">{say(model, `slot.${state}`)}</p>}
    </>
  );
}

function Slot(props: SlotProps): JSX.Element {
  const { model, slot, number } = props;
  const [confirming, confirm] = useState(false);
  const actions = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const used = useRef(false);
  // The button that was pressed has gone, so the ticket's first and safest takes the focus.
  useLayoutEffect(() => {
    if (used.current) actions.current?.querySelector("button")?.focus();
    used.current = false;
  }, [confirming, slot.state]);

  async function importFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const reading = file.slice(0, MOST_BYTES_READ).text();
    const text = await reading.catch(() => "");
    input.value = ""; // so that the same file can be chosen again
    used.current = true;
    model.command("import-slot", JSON.stringify({ slot: number, name: file.name, text }));
  }
  function ask(asking: boolean): void {
    used.current = true;
    confirm(asking);
  }
  function erase(): void {
    model.command("delete-slot", number);
    ask(false);
  }
  const action = (name: string, onClick: () => void, kind = "minor") => (
    <button
      key={name}
      type="button"
      class={kind}
      aria-describedby={confirming ? `question-${number}` : `slot-${number}`}
      onClick={onClick}
    >
      {say(model, `slot.${name}`)}
    </button>
  );
  const play = (name: string) => action(name, () => model.command("play-slot", number), "");

  function choices(): (JSX.Element | undefined)[] {
    if (confirming) return [action("keep", () => ask(false), ""), action("erase", erase, "danger")];
    if (slot.state === "empty")
      return [play("start"), action("import", () => picker.current?.click())];
    return [
      slot.progress && play("play"),
      slot.progress && action("copy", () => model.command("copy-slot", number)),
      action("export", () => download(`overprint-save-${number}.json`, slot.text)),
      action("delete", () => ask(true)),
    ];
  }
  return (
    <section class={`slot ${slot.state}`} aria-labelledby={`slot-${number}`}>
      <header>
        <h2 id={`slot-${number}`}>{sayOfSlot(model, "slot", number)}</h2>
        {slot.continues && <small>{say(model, "slot.continues")}</small>}
      </header>
      <Contents {...props} />
      {confirming && (
        <p class="question" id={`question-${number}`}>
          {sayOfSlot(model, "slot.question", number)}
        </p>
      )}
      <div class="actions" ref={actions}>
        {choices()}
      </div>
      <input
        hidden
        type="file"
        accept=".json,.txt,application/json"
        ref={picker}
        onChange={({ currentTarget }) => importFile(currentTarget)}
      />
    </section>
  );
}

function Persistence({ model }: { model: Model }): JSX.Element {
  const [answer, setAnswer] = useState<"unasked" | "granted" | "refused">("unasked");
  useEffect(() => {
    navigator.storage?.persisted?.().then(
      (granted) => granted && setAnswer("granted"),
      () => {},
    );
  }, []);
  const ask = async () => setAnswer((await askToPersist()) ? "granted" : "refused");
  return (
    <p class="persistence">
      <span aria-live="polite">{say(model, `persist.${answer}`)}</span>
      {answer !== "granted" && (
        <button type="button" onClick={ask}>
          {say(model, "persist.ask")}
        </button>
      )}
    </p>
  );
}

export function Saves({ model, saves }: { model: Model; saves: SavesView }): JSX.Element {
  const { note } = saves;
  const notice = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (note) notice.current?.scrollIntoView({ block: "nearest" });
  }, [note]);
  return (
    <Sheet name="saves" label={say(model, "menu.saves")} onKey={closeOn(model, "pause")}>
      <header>
        <h1>{say(model, "menu.saves")}</h1>
        <nav class="row">
          <Button model={model} command="back" />
        </nav>
      </header>
      <div class="outcome" aria-live="polite" ref={notice}>
        {note && (
          <p
            key={note.outcome}
            role={note.outcome === "refused" || note.outcome === "full" ? "alert" : undefined}
          >
            {sayOfSlot(model, `saves.${note.outcome}`, note.slot)}
            {note.problem && <samp lang="en">{note.problem}</samp>}
          </p>
        )}
      </div>
      <div class="slots">
        {saves.slots.map((slot, index) => (
          <Slot key={String(index)} model={model} slot={slot} number={String(index + 1)} />
        ))}
      </div>
      <Persistence model={model} />
    </Sheet>
  );
}
