// The workshop's panels, round the viewport.

import type { JSX } from "preact";
import { BACK } from "../../input/pad-menus";
import { labelOf } from "../../page/text";
import type { EditorStore } from "../editor-store";
import { openFiles } from "../files";
import type { Services } from "../services";
import { DESK } from "./desk";
import { Library } from "./library";
import { Keys, Save, Share } from "./menus";
import { Action } from "./parts";
import { IS_PHONE, PHONE } from "./phone";
import { Viewport } from "./viewport";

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
  const { name, Before, After } = IS_PHONE.matches ? PHONE : DESK;
  function onFiles({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    void openFiles(services, [...(input.files ?? [])]);
    input.value = "";
  }
  return (
    <>
      <div class={`workshop ${name}`} data-panel={editor.panel} hidden={!editor.isEditing}>
        <Before services={services} />
        <Viewport editor={editor} />
        <Notices editor={editor} />
        <After services={services} />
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
