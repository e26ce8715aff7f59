import type { JSX } from "preact";
import type { RoomStatus } from "../generated/engine";
import { Glyph } from "../input/glyph";
import { Legend } from "../input/legend";
import type { PlainCommand } from "../page/commands";
import type { Model } from "../page/model";
import { roomName, say } from "../page/text";
import { FigureList, figuresOf } from "./figures";
import { Button, closeOn, Menu } from "./menu";
import { Picture } from "./pictures";

export function Pause({ model, room }: { model: Model; room: RoomStatus }): JSX.Element {
  const isPlaytest = model.view?.mode === "playtest";
  const isTrial = model.view?.mode === "trial";
  const item = (command: PlainCommand, kind?: "minor") => (
    <Button model={model} command={command} kind={kind}>
      <Glyph name={command} />
    </Button>
  );
  return (
    <Menu name="pause" label={say(model, "pause")} onKey={closeOn(model, "pause", "resume")}>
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
        {isPlaytest ? (
          <Button model={model} command="title" text="workshop.way-back">
            <Glyph name="title" />
          </Button>
        ) : (
          item("hint")
        )}
        {room.number > 0 && item("map")}
        {item("journal")}
        {item("restart")}
        {isTrial && item("leave-trial")}
        {room.hasBench && item("last-bench")}
        {!isPlaytest && item("trials", "minor")}
        {item("settings", "minor")}
        {item("controls", "minor")}
        {!isPlaytest && item("title", "minor")}
      </nav>
      <Legend model={model} room={room} />
      <Picture name="spot-rest" />
    </Menu>
  );
}
