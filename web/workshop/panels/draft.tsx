// The controls for the draft as a whole, which a desk and a phone put in different places.

import type { JSX } from "preact";
import type { EditorStore } from "../editor-store";
import type { Services } from "../services";
import { chooseFiles } from "../shortcuts";
import { Entry } from "./entry";
import { Icon } from "./icons";
import { Action } from "./parts";

export function Files({ editor }: { editor: EditorStore }): JSX.Element {
  return (
    <>
      <Action editor={editor} name="library" onClick={() => editor.change({ menu: "library" })} />
      <Action editor={editor} name="open" onClick={chooseFiles} />
      <Action editor={editor} name="save" onClick={() => editor.change({ menu: "save" })} />
    </>
  );
}

export function Title({ services: { editor, drafts } }: { services: Services }): JSX.Element {
  return (
    <>
      <Entry
        key={drafts.openId}
        label={editor.say("title")}
        value={editor.view.title}
        isWords
        placeholder={editor.say("title")}
        onEnter={(typed, typing = false) => editor.ask("title", { typed, typing })}
      />
      <small class="stored">{drafts.status && editor.say(`stored.${drafts.status}`)}</small>
    </>
  );
}

export function UndoAndRedo({ editor }: { editor: EditorStore }): JSX.Element {
  const { canUndo, canRedo } = editor.view;
  return (
    <>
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
    </>
  );
}

export function PlayAndShare({ editor }: { editor: EditorStore }): JSX.Element {
  return (
    <>
      <button
        type="button"
        class="inked"
        title={`${editor.say("play-all")} (Shift+T)`}
        onClick={() => editor.ask("play", { fromStart: true })}
      >
        <Icon name="play" />
        {editor.say("play-short")}
      </button>
      <Action
        editor={editor}
        name="share"
        class="inked pink"
        onClick={() => editor.change({ menu: "share" })}
      />
    </>
  );
}

export function RoomTabs({ editor }: { editor: EditorStore }): JSX.Element {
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
