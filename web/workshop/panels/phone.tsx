// The panels on a phone: a bar, and tabs that show one panel at a time beside the room.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { say } from "../../page/text";
import { LanguageButton } from "../../screens/menu";
import { type EditorStore, PANELS } from "../editor-store";
import type { Services } from "../services";
import { zoomBy } from "../shortcuts";
import { Faults, Solving } from "./checks";
import { Files, PlayAndShare, RoomTabs, Title, UndoAndRedo } from "./draft";
import { Icon } from "./icons";
import { Inspector } from "./inspector";
import { Proven } from "./menus";
import { BrushSwatch, Caption, Palette } from "./palette";
import { Action } from "./parts";
import { Hint, Tools } from "./tools";

function Bar({ services: { editor } }: { services: Services }): JSX.Element {
  const name = say(editor.model, "menu.workshop");
  return (
    <header class="bar">
      <h1 aria-label={name}>
        <a href="./" aria-label={say(editor.model, "menu.title")}>
          <Icon name="back" />
          <span class="logotype" data-name={name}>
            {name}
          </span>
        </a>
      </h1>
      <UndoAndRedo editor={editor} />
      <PlayAndShare editor={editor} />
    </header>
  );
}

function ToolsPanel({ editor }: { editor: EditorStore }): JSX.Element {
  const labelled = (icon: string, text: string, onClick: () => unknown): JSX.Element => (
    <button type="button" class="of-view" onClick={onClick}>
      <Icon name={icon} />
      <span>{editor.say(text)}</span>
    </button>
  );
  return (
    <Tools editor={editor}>
      {labelled("fit", "fit-short", () => editor.ask("fit"))}
      {labelled("zoom-out", "zoom-out", () => zoomBy(editor, -1))}
      {labelled("zoom-in", "zoom-in", () => zoomBy(editor, 1))}
    </Tools>
  );
}

function DraftPanel({ services }: { services: Services }): JSX.Element {
  const { editor } = services;
  return (
    <section class="draft">
      <div class="row">
        <Title services={services} />
      </div>
      <div class="row files">
        <Files editor={editor} />
        <LanguageButton model={editor.model} />
      </div>
      <h2>{editor.say("rooms")}</h2>
      <RoomTabs editor={editor} />
    </section>
  );
}

function Tabs({ services }: { services: Services }): JSX.Element {
  const { editor } = services;
  const { faults, tool } = editor.view;
  const pictures: Partial<Record<EditorStore["panel"], JSX.Element>> = {
    tools: <Icon name={tool} />,
    palette: <BrushSwatch services={services} />,
  };
  return (
    <nav class="dock tabs" aria-label={editor.say("panels")}>
      {PANELS.map((panel) => (
        <button
          type="button"
          key={panel}
          aria-label={editor.say(panel)}
          aria-pressed={panel === editor.panel}
          onClick={() => editor.change({ panel: panel === editor.panel ? "tools" : panel })}
        >
          {pictures[panel] ?? <Icon name={panel} />}
          {editor.say(panel)}
          {panel === "checks" && faults.length > 0 && (
            <b class={faults.every((it) => it.advice) ? "pin advice" : "pin"}>{faults.length}</b>
          )}
        </button>
      ))}
    </nav>
  );
}

function Panels({ services }: { services: Services }): JSX.Element {
  const { editor } = services;
  const { panel } = editor;
  const { room, item } = editor.view;
  // Each thing's fields open at their top.
  const subject = panel === "properties" ? `${room} ${item?.list} ${item?.index}` : panel;
  // phone.css gives the canvas the whole screen, except in play. C measures it only on this event.
  useLayoutEffect(() => void dispatchEvent(new Event("resize")), [editor.isEditing]);
  return (
    <>
      {panel === "tools" && (
        <footer class="footing">
          {editor.view.tool === "paint" ? <Caption editor={editor} /> : <Hint editor={editor} />}
          {editor.view.hasSelection && (
            <Action editor={editor} name="delete" icon onClick={() => editor.ask("delete")} />
          )}
        </footer>
      )}
      {/* The palette is only hidden, so that it opens where it was left. */}
      <div class="sheet" hidden={panel !== "palette"}>
        <Palette services={services} placeholder="search-short">
          <h2 class="unseen">{editor.say("palette")}</h2>
        </Palette>
      </div>
      {panel !== "palette" && (
        <aside class="sheet margin" key={subject} aria-label={editor.say(panel)}>
          {panel === "tools" && <ToolsPanel editor={editor} />}
          {panel === "properties" && <Inspector services={services} />}
          {panel === "draft" && <DraftPanel services={services} />}
          {panel === "checks" && (
            <>
              <Solving services={services} />
              <Proven editor={editor} />
              <Faults editor={editor} />
            </>
          )}
        </aside>
      )}
      <Tabs services={services} />
    </>
  );
}

/** What comes before the viewport, and what after. */
export const PHONE = { name: "on-phone", Before: Bar, After: Panels };
export const IS_PHONE = matchMedia(
  "(max-width: 599px), (max-height: 499px), (pointer: coarse) and (max-width: 900px)",
);
