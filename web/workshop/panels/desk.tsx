// The panels on a desk or a tablet, where there is room for them all at once.

import type { JSX } from "preact";
import { say } from "../../page/text";
import { LanguageButton } from "../../screens/menu";
import type { EditorStore } from "../editor-store";
import type { Services } from "../services";
import { zoomBy } from "../shortcuts";
import { Faults, Solving } from "./checks";
import { Files, PlayAndShare, RoomTabs, Title, UndoAndRedo } from "./draft";
import { Inspector } from "./inspector";
import { Proven } from "./menus";
import { Palette } from "./palette";
import { Action } from "./parts";
import { Hint, Tools } from "./tools";

function TopBar({ services }: { services: Services }): JSX.Element {
  const { editor } = services;
  const name = say(editor.model, "menu.workshop");
  return (
    <header class="masthead">
      <h1>
        <a href="./" class="logotype" data-name={name} title={say(editor.model, "menu.title")}>
          {name}
        </a>
      </h1>
      <Files editor={editor} />
      <Title services={services} />
      <UndoAndRedo editor={editor} />
      <Proven editor={editor} />
      <PlayAndShare editor={editor} />
      <LanguageButton model={editor.model} />
      <Action editor={editor} name="keys" icon onClick={() => editor.change({ menu: "keys" })} />
    </header>
  );
}

function StatusBar({ editor }: { editor: EditorStore }): JSX.Element {
  const { cell, zoom } = editor.view;
  return (
    <footer class="footing">
      <Hint editor={editor} />
      <span>{cell?.join(", ")}</span>
      <Action editor={editor} name="zoom-out" icon onClick={() => zoomBy(editor, -1)} />
      <span>{zoom}%</span>
      <Action editor={editor} name="zoom-in" icon onClick={() => zoomBy(editor, 1)} />
      <Action editor={editor} name="fit" icon onClick={() => editor.ask("fit")} />
    </footer>
  );
}

function Before({ services }: { services: Services }): JSX.Element {
  return (
    <>
      <TopBar services={services} />
      <Palette services={services}>
        <Tools editor={services.editor} />
      </Palette>
      <RoomTabs editor={services.editor} />
    </>
  );
}

function After({ services }: { services: Services }): JSX.Element {
  const { editor } = services;
  return (
    <>
      <StatusBar editor={editor} />
      <aside class="margin" aria-label={editor.say("room")}>
        <Inspector services={services} />
        <Faults editor={editor} />
        <Solving services={services} />
      </aside>
    </>
  );
}

/** What comes before the viewport, and what after. */
export const DESK = { name: "on-desk", Before, After };
