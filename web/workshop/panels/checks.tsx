// The room's problems, and the solver.

import type { JSX } from "preact";
import type { EditorStore } from "../editor-store";
import { subjectOf, wordsFor } from "../faults";
import type { Services } from "../services";
import { Action } from "./parts";

const LIMITS = [10, 30, 120, 600];
const WHOLE_PACK = "*";

export function Faults({ editor }: { editor: EditorStore }): JSX.Element {
  const { faults } = editor.view;
  return (
    <section class="faults" aria-label={editor.say("problems")}>
      <header>
        <h2>
          {faults.length > 0
            ? `${editor.say("problems")} · ${faults.length}`
            : editor.say("no-problems")}
        </h2>
        {faults.length > 3 && (
          <Action
            editor={editor}
            name="select-faulty"
            class="quiet"
            onClick={() => editor.ask("select-faulty")}
          />
        )}
      </header>
      <ol>
        {faults.map((fault, index) => {
          const subject = subjectOf(editor, fault);
          return (
            <li key={index}>
              <button type="button" onClick={() => editor.ask("go-to-fault", { index })}>
                <b class={fault.advice ? "pin advice" : "pin"}>{index + 1}</b>
                <span>
                  {subject && <strong>{subject} · </strong>}
                  {wordsFor(editor, fault)}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function Solving({
  services: { editor, solver, pictures },
}: {
  services: Services;
}): JSX.Element {
  const { search, verdict, without, ofPack, limit } = solver;
  const isPack = editor.view.rooms.length > 1;
  function choose(change: Partial<Pick<typeof solver, "without" | "ofPack" | "limit">>): void {
    Object.assign(solver, change);
    editor.change();
  }
  function cancel(): void {
    solver.cancel();
    editor.change();
  }
  return (
    <section class="solving" aria-label={editor.say("solver")}>
      <div class="row">
        {search ? (
          <Action editor={editor} name="cancel" class="ruled" onClick={cancel} />
        ) : (
          <Action editor={editor} name="solve" class="inked" onClick={() => solver.start()} />
        )}
        <select
          aria-label={editor.say("without")}
          value={ofPack && isPack ? WHOLE_PACK : without}
          disabled={Boolean(search)}
          onChange={({ currentTarget: { value } }) =>
            choose({ ofPack: value === WHOLE_PACK, without: value === WHOLE_PACK ? "" : value })
          }
        >
          <option value="">{editor.say(isPack ? "this-room" : "any-way")}</option>
          {isPack && <option value={WHOLE_PACK}>{editor.say("every-room")}</option>}
          {pictures.catalogue.mechanics.map((name) => (
            <option key={name} value={name}>
              {editor.say("without-one", { mechanic: editor.nameOf("mechanic", name) })}
            </option>
          ))}
        </select>
        <select
          aria-label={editor.say("limit")}
          value={limit}
          disabled={Boolean(search)}
          onChange={(event) => choose({ limit: Number(event.currentTarget.value) })}
        >
          {LIMITS.map((seconds) => (
            <option key={seconds} value={seconds}>
              {editor.say("seconds", { seconds })}
            </option>
          ))}
        </select>
      </div>
      {search && <progress aria-label={editor.say("solver")} max={limit} value={search.seconds} />}
      <p aria-live="polite">
        {search
          ? editor.say("searching", {
              room: search.room,
              seconds: search.seconds,
              places: search.places,
            })
          : verdict}
      </p>
    </section>
  );
}
