// The properties of whatever is selected, or else of the room.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { EditorStore } from "../editor-store";
import type { Services } from "../services";
import { duplicate } from "../shortcuts";
import { Script } from "./cutscene";
import { Entry } from "./entry";
import { Fields, narrowed } from "./fields";
import { Action } from "./parts";

const SIDES = ["left", "right", "up", "down"] as const;

function Size({ editor }: { editor: EditorStore }): JSX.Element {
  const [columns, rows] = editor.view.size;
  // Half a number would crop the room, and be stored so.
  const resize =
    (side: "columns" | "rows") =>
    (typed: string, typing = false) => {
      if (!typing) editor.ask("resize", { [side]: narrowed(typed) });
    };
  return (
    <>
      <div class="row size">
        <h3>{editor.nameOf("key", "size")}</h3>
        <Entry label={editor.say("columns")} value={String(columns)} onEnter={resize("columns")} />
        ×
        <Entry label={editor.say("rows")} value={String(rows)} onEnter={resize("rows")} />
      </div>
      <div class="sides">
        {SIDES.map((side) => (
          <span key={side}>
            {editor.say(`side.${side}`)}
            {[-1, 1].map((by) => (
              <button
                type="button"
                key={by}
                aria-label={editor.say(by > 0 ? "grow" : "shrink", {
                  side: editor.say(`side.${side}`),
                })}
                onClick={() => editor.ask("grow", { side, by })}
              >
                {by > 0 ? "+" : "−"}
              </button>
            ))}
          </span>
        ))}
      </div>
    </>
  );
}

function Room({ editor }: { editor: EditorStore }): JSX.Element {
  const { form, cutscenes, rooms, room } = editor.view;
  const shuffle = (by: number) => () => editor.ask("shuffle-room", { by });
  return (
    <>
      <header>
        <h2>{editor.say("room")}</h2>
        {rooms.length > 1 && (
          <>
            {/* Not last, where a selection's bin is until it has been used. */}
            <Action editor={editor} name="delete" icon onClick={shuffle(0)} />
            <Action
              editor={editor}
              name="earlier"
              icon
              disabled={room === 0}
              onClick={shuffle(-1)}
            />
            <Action
              editor={editor}
              name="later"
              icon
              disabled={room === rooms.length - 1}
              onClick={shuffle(1)}
            />
          </>
        )}
      </header>
      <Fields editor={editor} form={form} of={{ ofRoom: true }} />
      <Size editor={editor} />
      <h3>{editor.say("cutscenes")}</h3>
      <div class="row">
        {cutscenes.map((id, index) => (
          <button
            type="button"
            key={index}
            class="ruled"
            onClick={() => editor.ask("select", { list: "cutscenes", index })}
          >
            {id || index + 1}
          </button>
        ))}
        <Action
          editor={editor}
          name="add-cutscene"
          class="quiet"
          onClick={() => editor.ask("add-cutscene")}
        />
      </div>
    </>
  );
}

function Selection({ services }: { services: Services }): JSX.Element {
  const { editor } = services;
  const { item, cutscenes } = editor.view;
  const hasPlace = item?.hasPlace ?? true;
  const cutscene = cutscenes.indexOf(
    item?.form.fields.find((it) => it.key === "cutscene")?.value as string,
  );
  const about = item && editor.nameOf("about", item.form.name, "");
  return (
    <>
      <header>
        <h2>{item ? editor.nameOf("kind", item.form.name) : editor.say("selection")}</h2>
        {hasPlace && (
          <>
            <Action
              editor={editor}
              name="flip-across"
              icon
              onClick={() => editor.ask("flip", { across: true })}
            />
            <Action
              editor={editor}
              name="flip-over"
              icon
              onClick={() => editor.ask("flip", { across: false })}
            />
            <Action editor={editor} name="duplicate" icon onClick={() => duplicate(editor)} />
          </>
        )}
        <Action editor={editor} name="delete" icon onClick={() => editor.ask("delete")} />
      </header>
      {about && <p class="about">{about}</p>}
      {cutscene >= 0 && (
        <Action
          editor={editor}
          name="write-cutscene"
          class="inked"
          onClick={() => editor.ask("select", { list: "cutscenes", index: cutscene })}
        />
      )}
      {item && <Fields editor={editor} form={item.form} />}
      {item?.list === "cutscenes" && <Script services={services} commands={item.commands} />}
      <Action editor={editor} name="to-room" class="quiet" onClick={() => editor.ask("cancel")} />
    </>
  );
}

export function Inspector({ services }: { services: Services }): JSX.Element {
  const { editor } = services;
  const { hasSelection, item, form, size, cutscenes, rooms, room } = editor.view;
  // It is the largest panel, and most edits and every move of the pointer leave it as it was.
  const shown = JSON.stringify([hasSelection, item, form, size, cutscenes, rooms, room]);
  return useMemo(
    () => (
      <section
        class="properties"
        aria-label={editor.say("properties")}
        key={`${room} ${item?.list} ${item?.index}`}
      >
        {hasSelection ? <Selection services={services} /> : <Room editor={editor} />}
      </section>
    ),
    [shown, editor.model.language, editor.alert],
  );
}
