// The three slots, each a job ticket, and what can be done with them.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type SavesView, type SaveView, SOURCE_MAX_BYTES } from "../generated/engine";
import { download } from "../page/download";
import type { Model } from "../page/model";
import { sayProblems } from "../page/problems";
import { dateOf, roomName, say, sayWith } from "../page/text";
import { timeOf } from "../page/time";
import { DAYS_KEPT } from "../store/bin";
import { askToPersist } from "../store/game-data";
import { FigureList } from "./figures";
import { Icon } from "./icons";
import { closeOn, FileButton, Head, Menu } from "./menu";
import { Picture } from "./pictures";

const MOST_BYTES_READ = 2 * SOURCE_MAX_BYTES; // enough for C to see that a file is too large
const SUCCESSES = ["copied", "imported", "deleted", "restored"];

interface SlotProps {
  model: Model;
  slot: SaveView;
  index: number;
}

const exportSave = (name: string, { text }: SaveView): void =>
  download(`overprint-save-${name}.json`, text);

function Contents({ model, slot, index }: SlotProps): JSX.Element {
  const { store, slots } = model.data;
  const { progress } = slot;
  const state = slot.state === "empty" && !store.isRead ? "unread" : slot.state;
  const isUnstored = store.isStuck && !slots.isWritten(index);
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
            figures={{ time: timeOf(progress.ticks, 0), completion: `${progress.percent}%` }}
          />
          <progress aria-hidden="true" value={progress.percent} max={100} />
          <p class="abilities">
            {progress.abilities.map((name) => (
              <span key={name} role="img" aria-label={say(model, `ability.${name}`)}>
                <Icon name={name} />
              </span>
            ))}
          </p>
        </>
      )}
      {state === "empty" && <Picture name="spot-blank" />}
      {state !== "valid" && <p class="state">{say(model, `slot.${state}`)}</p>}
      {isUnstored && <p class="question">{say(model, "slot.unstored")}</p>}
    </>
  );
}

function Slot(props: SlotProps): JSX.Element {
  const { model, slot, index } = props;
  const number = String(index + 1);
  const [confirming, confirm] = useState(false);
  const actions = useRef<HTMLDivElement>(null);
  const used = useRef(false);
  useLayoutEffect(() => confirm(false), [slot.text]); // the question was about another save
  // The button that was pressed has gone, so the ticket's first and safest takes the focus.
  useLayoutEffect(() => {
    if (used.current && document.activeElement === document.body)
      actions.current?.querySelector("button")?.focus();
  }, [confirming, slot.state]);

  async function importFile(file: File): Promise<void> {
    const reading = file.slice(0, MOST_BYTES_READ).text();
    const text = await reading.catch(() => "");
    used.current = true;
    model.command("import-slot", index, file.name, text);
  }
  function ask(asking: boolean): void {
    used.current = true;
    confirm(asking);
  }
  function erase(): void {
    void model.data.slots.delete(index);
    ask(false);
  }
  const describedBy = confirming ? `question-${number}` : `slot-${number}`;
  const action = (name: string, onClick: () => void, kind = "minor") => (
    <button
      key={name}
      type="button"
      class={kind}
      data-once
      aria-describedby={describedBy}
      onClick={onClick}
    >
      {say(model, `slot.${name}`)}
    </button>
  );
  const play = (name: string) => action(name, () => model.command("play-slot", index), "");

  function choices(): (JSX.Element | undefined)[] {
    if (confirming) return [action("keep", () => ask(false), ""), action("erase", erase, "danger")];
    if (slot.state === "empty")
      return [
        model.data.store.isRead ? play("start") : undefined,
        <FileButton
          key="import"
          label={say(model, "slot.import")}
          describedBy={describedBy}
          open={importFile}
        />,
      ];
    return [
      slot.progress && play("play"),
      slot.progress && action("copy", () => model.command("copy-slot", index)),
      action("export", () => exportSave(number, slot)),
      action("delete", () => ask(true)),
    ];
  }
  return (
    <section class={`slot ${slot.state}`} aria-labelledby={`slot-${number}`}>
      <header>
        <h2 class="rubric" id={`slot-${number}`}>
          {sayWith(model, "slot", number)}
        </h2>
        {slot.continues && <small>{say(model, "slot.continues")}</small>}
      </header>
      <Contents {...props} />
      {confirming && (
        <p class="question" id={`question-${number}`}>
          {sayWith(model, "slot.question", number)} {sayWith(model, "spares.kept", DAYS_KEPT)}
        </p>
      )}
      <div class="actions" ref={actions}>
        {choices()}
      </div>
    </section>
  );
}

/** The saves that are in no slot: deleted, or set aside. */
function Spares({ model }: { model: Model }): JSX.Element | null {
  const { data } = model;
  const spares = useMemo(() => data.describeSpares(), [data.store.values]);
  if (spares.length === 0) return null;
  return (
    <section class="spares" aria-labelledby="spares">
      <h2 class="rubric" id="spares">
        {say(model, "spares")}
      </h2>
      <ul>
        {spares.map((spare, index) => {
          const { path, progress, deletedAt } = spare;
          const action = (name: string, onClick: () => void) => (
            <button
              type="button"
              class="minor"
              data-once
              aria-describedby={`spare-${index}`}
              onClick={onClick}
            >
              {say(model, `slot.${name}`)}
            </button>
          );
          return (
            <li key={path}>
              <p id={`spare-${index}`}>
                <b>{progress ? roomName(model, progress.room) : say(model, "spares.unreadable")}</b>{" "}
                {progress && `${timeOf(progress.ticks, 0)} · ${progress.percent}% · `}
                {deletedAt
                  ? sayWith(model, "spares.deleted", dateOf(deletedAt))
                  : say(model, "spares.set-aside")}
              </p>
              {action("restore", () => data.slots.restore(path))}
              {action("export", () => exportSave("spare", spare))}
              {!deletedAt && action("delete", () => data.slots.deleteSpare(path))}
            </li>
          );
        })}
      </ul>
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
  const problems = model.view?.problems.slice(0, 1) ?? [];
  const notice = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (note) notice.current?.scrollIntoView({ block: "nearest" });
  }, [note?.outcome, note?.slot]);
  return (
    <Menu name="saves" label={say(model, "menu.saves")} onKey={closeOn(model, "pause")}>
      <Head model={model} title={say(model, "menu.saves")} />
      <div class="outcome" aria-live="polite" ref={notice}>
        {note && (
          <p
            key={note.outcome}
            class="news"
            role={SUCCESSES.includes(note.outcome) ? undefined : "alert"}
          >
            <span>
              {sayWith(model, `saves.${note.outcome}`, note.slot)}
              {problems.length > 0 && <samp>{sayProblems(model, problems)}</samp>}
            </span>
          </p>
        )}
      </div>
      <div class="slots">
        {saves.slots.map((slot, index) => (
          <Slot key={String(index)} model={model} slot={slot} index={index} />
        ))}
      </div>
      <Spares model={model} />
      <Persistence model={model} />
    </Menu>
  );
}
