// The workshop's panels, round the desk.

import type { JSX } from "preact";
import { BACK } from "../../input/pad-menus";
import { LanguageButton } from "../../screens/menu";
import { labelOf, say } from "../../text";
import { openFiles } from "../files";
import type { Kit } from "../kit";
import type { Shop } from "../shop";
import { chooseFiles, zoomBy } from "../shortcuts";
import { Desk } from "./desk";
import { Entry } from "./entry";
import { Icon } from "./icons";
import { Inspector } from "./inspector";
import { Library } from "./library";
import { Palette } from "./palette";
import { Action } from "./parts";
import { Faults, Solving } from "./proofing";
import { Keys, Proven, Save, Share } from "./sheets";

function Masthead({ kit: { shop, drafts } }: { kit: Kit }): JSX.Element {
  const { title, canUndo, canRedo } = shop.view;
  const show = (sheet: Shop["sheet"]) => () => shop.change({ sheet });
  const name = say(shop.model, "menu.workshop");
  return (
    <header class="masthead">
      <h1>
        <a href="./" class="logotype" data-name={name} title={say(shop.model, "menu.title")}>
          {name}
        </a>
      </h1>
      <Action shop={shop} name="library" onClick={show("library")} />
      <Action shop={shop} name="open" onClick={chooseFiles} />
      <Action shop={shop} name="save" onClick={show("save")} />
      <Entry
        key={drafts.openId}
        label={shop.say("title")}
        value={title}
        isWords
        placeholder={shop.say("title")}
        onEnter={(typed, typing = false) => shop.ask("title", { typed, typing })}
      />
      <small class="stored">{drafts.status && shop.say(`stored.${drafts.status}`)}</small>
      <Action shop={shop} name="undo" icon disabled={!canUndo} onClick={() => shop.ask("undo")} />
      <Action shop={shop} name="redo" icon disabled={!canRedo} onClick={() => shop.ask("redo")} />
      <Proven shop={shop} />
      <button
        type="button"
        class="inked"
        title={`${shop.say("play-all")} (Shift+T)`}
        onClick={() => shop.ask("play", { fromStart: true })}
      >
        <Icon name="play" />
        {shop.say("play-short")}
      </button>
      <Action shop={shop} name="share" class="inked pink" onClick={show("share")} />
      <LanguageButton model={shop.model} />
      <Action shop={shop} name="keys" icon onClick={show("keys")} />
    </header>
  );
}

function RoomTabs({ shop }: { shop: Shop }): JSX.Element {
  return (
    <nav class="rooms tabs" aria-label={shop.say("rooms")}>
      {shop.view.rooms.map((id, room) => (
        <button
          type="button"
          key={room}
          aria-pressed={room === shop.view.room}
          onClick={() => shop.ask("turn-to", { room })}
        >
          {id || room + 1}
        </button>
      ))}
      <Action
        shop={shop}
        name="add-room"
        class="quiet"
        onClick={() => shop.change({ sheet: "add-room" })}
      />
    </nav>
  );
}

function Footing({ shop }: { shop: Shop }): JSX.Element {
  const { tool, cell, zoom, brush } = shop.view;
  const places = ["paint", "rectangle", "fill"].includes(tool) && brush[0] !== "tile";
  const hint = places ? "place" : tool;
  return (
    <footer class="footing">
      <p>
        <b>{shop.call("tool", tool)}</b> {shop.say(`hint.${hint}`)}{" "}
        {shop.call("aside", shop.model.hands.device === "touch" ? "touch" : hint, "")}
      </p>
      <span>{cell?.join(", ")}</span>
      <Action shop={shop} name="zoom-out" icon onClick={() => zoomBy(shop, -1)} />
      <span>{zoom}%</span>
      <Action shop={shop} name="zoom-in" icon onClick={() => zoomBy(shop, 1)} />
      <Action shop={shop} name="fit" icon onClick={() => shop.ask("fit")} />
    </footer>
  );
}

function Slips({ shop }: { shop: Shop }): JSX.Element {
  return (
    <div class="slips">
      {shop.alert && (
        <div class="slip refusal">
          <p role="alert">{shop.alert.trim()}</p>
          <Action shop={shop} name="close" icon onClick={() => shop.change({ alert: "" })} />
        </div>
      )}
      <div aria-live="polite">
        {shop.notice && <p class="slip">{shop.notice}</p>}
        {shop.model.hands.device === "pad" && (
          <p class="slip">{shop.say("by-pad", { back: labelOf(shop.model, BACK) })}</p>
        )}
      </div>
    </div>
  );
}

export function Workshop({ kit }: { kit: Kit }): JSX.Element {
  const { shop } = kit;
  const { sheet } = shop;
  function onFiles({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    void openFiles(kit, [...(input.files ?? [])]);
    input.value = "";
  }
  return (
    <>
      <div class="workshop" hidden={!shop.isEditing}>
        <Masthead kit={kit} />
        <Palette kit={kit} />
        <RoomTabs shop={shop} />
        <Desk shop={shop} />
        <Slips shop={shop} />
        <Footing shop={shop} />
        <aside class="margin" aria-label={shop.say("room")}>
          <Inspector kit={kit} />
          <Faults shop={shop} />
          <Solving kit={kit} />
        </aside>
        {shop.isEditing && (sheet === "library" || sheet === "add-room") && (
          <Library kit={kit} adds={sheet === "add-room"} />
        )}
        {shop.isEditing && sheet === "save" && <Save shop={shop} />}
        {shop.isEditing && sheet === "share" && <Share kit={kit} />}
        {shop.isEditing && sheet === "keys" && <Keys shop={shop} />}
        <input
          id="chooser"
          type="file"
          multiple
          hidden
          accept=".json,.xlsx,.js"
          onChange={onFiles}
        />
      </div>
      {shop.model.view?.screen === "play" && (
        <button type="button" class="way-back" tabIndex={-1} onClick={() => shop.ask("stop")}>
          {shop.view.isShowing && `${shop.say("showing")} · `}
          <kbd>T</kbd> {shop.say("way-back")}
        </button>
      )}
    </>
  );
}
