import type { JSX } from "preact";
import type { RoomStatus } from "../generated/engine";
import { Glyph } from "../input/glyph";
import { MOUSE_BUTTONS, worksMenus } from "../input/keys";
import { isOfUse, Legend } from "../input/legend";
import type { PlainCommand } from "../page/commands";
import type { Model } from "../page/model";
import { codesFor, labelOf, roomName, say } from "../page/text";
import { FigureList, figuresOf } from "./figures";
import { Button, Menu } from "./menu";
import { Picture } from "./pictures";

/** The buttons that stand for an action of play, whose key works here too. */
const ACTIONS: Partial<Record<PlainCommand, string>> = {
  resume: "pause",
  hint: "hint",
  map: "map",
  journal: "journal",
  restart: "restart",
};

export function Pause({ model, room }: { model: Model; room: RoomStatus }): JSX.Element {
  const isPlaytest = model.view?.mode === "playtest";
  const isTrial = model.view?.mode === "trial";
  const shortcuts = Object.entries(ACTIONS).filter(([, action]) => isOfUse(action, room));
  function onKey({ code }: KeyboardEvent): void {
    const [command] = shortcuts.find(([, action]) => model.bindings[action]?.includes(code)) ?? [];
    if (command && !worksMenus(code)) model.command(command as PlainCommand);
  }
  const keyFor = (action = ""): string | undefined =>
    model.inputDevices.device === "touch"
      ? undefined
      : codesFor(model, action).find((code) => !worksMenus(code) && !MOUSE_BUTTONS.includes(code));
  function item(command: PlainCommand, kind?: "minor"): JSX.Element {
    const code = keyFor(ACTIONS[command]);
    // The style sheet prints the key, so that it is no part of the button's name.
    return (
      <Button model={model} command={command} kind={kind}>
        <Glyph name={command} />
        {code && (
          <span class="shortcut" aria-hidden="true">
            <kbd data-name={labelOf(model, code)} />
          </span>
        )}
      </Button>
    );
  }
  return (
    <Menu name="pause" label={say(model, "pause")} onKey={onKey}>
      <header class="head">
        <h1>{say(model, "pause")}</h1>
        <p class="tagline">
          {isTrial && `${say(model, "trials.running")} · `}
          {roomName(model, room.id)}
        </p>
        <FigureList model={model} figures={figuresOf(room)} />
      </header>
      <nav>
        {item("resume")}
        {isPlaytest && (
          <Button model={model} command="title" text="workshop.way-back">
            <Glyph name="title" />
          </Button>
        )}
        {item("hint")}
        {isOfUse("map", room) && item("map")}
        {item("journal")}
        {item("restart")}
        {isTrial && item("leave-trial")}
        {room.hasBench && item("last-bench")}
        {!isPlaytest && item("trials", "minor")}
        {item("settings", "minor")}
        {item("controls", "minor")}
        {!isPlaytest && item("title", "minor")}
      </nav>
      <Legend model={model} room={room} without={Object.values(ACTIONS).filter(keyFor)} />
      <Picture name="spot-rest" />
    </Menu>
  );
}
