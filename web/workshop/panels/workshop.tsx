// The workshop's panels, round the viewport.

import type { JSX } from "preact";
import { BACK } from "../../input/pad-menus";
import { labelOf, say } from "../../page/text";
import { LanguageButton } from "../../screens/menu";
import type { EditorStore } from "../editor-store";
import { openFiles } from "../files";
import type { Services } from "../services";
import { chooseFiles, zoomBy } from "../shortcuts";
import { Faults, Solving } from "./checks";
import { Entry } from "./entry";
import { Icon } from "./icons";
import { Inspector } from "./inspector";
import { Library } from "./library";
import { Keys, Proven, Save, Share } from "./menus";
import { Palette } from "./palette";
import { Action } from "./parts";
import { Viewport } from "./viewport";

function TopBar({ services: { editor, drafts } }: { services: Services }): JSX.Element {
  const { title, canUndo, canRedo } = editor.view;
  const show = (menu: EditorStore["menu"]) => () => editor.change({ menu });
  const name = say(editor.model, "menu.workshop");
  return (
    <header class="masthead">
      <h1>
        <a href="./" class="logotype" data-name={name} title={say(editor.model, "menu.title")}>
          {name}
        </a>
      </h1>
      <Action editor={editor} name="library" onClick={show("library")} />
      <Action editor={editor} name="open" onClick={chooseFiles} />
      <Action editor={editor} name="save" onClick={show("save")} />
      <Entry
        key={drafts.openId}
        label={editor.say("title")}
        value={title}
        isWords
        placeholder={editor.say("title")}
        onEnter={(typed, typing = false) => editor.ask("title", { typed, typing })}
      />
      <small class="stored">{drafts.status && editor.say(`stored.${drafts.status}`)}</small>
      <Action
        editor={editor}
        name="undo"
        icon
        disabled={!canUndo}
        onClick={() => editor.ask("undo")}
      />
      <Action
        editor={editor}
        name="redo"
        icon
        disabled={!canRedo}
        onClick={() => editor.ask("redo")}
      />
      <Proven editor={editor} />
      <button
        type="button"
        class="inked"
        title={`${editor.say("play-all")} (Shift+T)`}
        onClick={() => editor.ask("play", { fromStart: true })}
      >
        <Icon name="play" />
        {editor.say("play-short")}
      </button>
      <Action editor={editor} name="share" class="inked pink" onClick={show("share")} />
      <LanguageButton model={editor.model} />
      <Action editor={editor} name="keys" icon onClick={show("keys")} />
    </header>
  );
}

function RoomTabs({ editor }: { editor: EditorStore }): JSX.Element {
  return (
    <nav class="rooms tabs" aria-label={editor.say("rooms")}>
      {editor.view.rooms.map((id, room) => (
        <button
          type="button"
          key={room}
          aria-pressed={room === editor.view.room}
          onClick={() => editor.ask("switch-room", { room })}
        >
          {id || room + 1}
        </button>
      ))}
      <Action
        editor={editor}
        name="add-room"
        class="quiet"
        onClick={() => editor.change({ menu: "add-room" })}
      />
    </nav>
  );
}

function StatusBar({ editor }: { editor: EditorStore }): JSX.Element {
  const { tool, cell, zoom, isPlacing } = editor.view;
  const hint = isPlacing ? "place" : tool;
  return (
    <footer class="footing">
      <p>
        <b>{editor.nameOf("tool", tool)}</b> {editor.say(`hint.${hint}`)}{" "}
        {editor.nameOf("tip", editor.model.inputDevices.device === "touch" ? "touch" : hint, "")}
      </p>
      <span>{cell?.join(", ")}</span>
      <Action editor={editor} name="zoom-out" icon onClick={() => zoomBy(editor, -1)} />
      <span>{zoom}%</span>
      <Action editor={editor} name="zoom-in" icon onClick={() => zoomBy(editor, 1)} />
      <Action editor={editor} name="fit" icon onClick={() => editor.ask("fit")} />
    </footer>
  );
}

function Notices({ editor }: { editor: EditorStore }): JSX.Element {
  return (
    <div class="slips">
      {editor.alert && (
        <div class="slip refusal">
          <p role="alert">{editor.alert}</p>
          <Action editor={editor} name="close" icon onClick={() => editor.change({ alerts: [] })} />
        </div>
      )}
      <div aria-live="polite">
        {editor.notice && <p class="slip">{editor.notice}</p>}
        {editor.model.inputDevices.device === "pad" && (
          <p class="slip">{editor.say("by-pad", { back: labelOf(editor.model, BACK) })}</p>
        )}
      </div>
    </div>
  );
}

export function Workshop({ services }: { services: Services }): JSX.Element {
  const { editor } = services;
  const { menu } = editor;
  function onFiles({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    void openFiles(services, [...(input.files ?? [])]);
    input.value = "";
  }
  return (
    <>
      <div class="workshop" hidden={!editor.isEditing}>
        <TopBar services={services} />
        <Palette services={services} />
        <RoomTabs editor={editor} />
        <Viewport editor={editor} />
        <Notices editor={editor} />
        <StatusBar editor={editor} />
        <aside class="margin" aria-label={editor.say("room")}>
          <Inspector services={services} />
          <Faults editor={editor} />
          <Solving services={services} />
        </aside>
        {editor.isEditing && (menu === "library" || menu === "add-room") && (
          <Library services={services} adds={menu === "add-room"} />
        )}
        {editor.isEditing && menu === "save" && <Save editor={editor} />}
        {editor.isEditing && menu === "share" && <Share services={services} />}
        {editor.isEditing && menu === "keys" && <Keys editor={editor} />}
        <input
          id="chooser"
          type="file"
          multiple
          hidden
          accept=".json,.xlsx,.js"
          onChange={onFiles}
        />
      </div>
      {editor.model.view?.screen === "play" && (
        <button type="button" class="way-back" tabIndex={-1} onClick={() => editor.ask("stop")}>
          {editor.view.isShowing && `${editor.say("showing")} · `}
          <kbd>T</kbd> {editor.say("way-back")}
        </button>
      )}
    </>
  );
}
