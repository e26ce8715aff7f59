import type { JSX } from "preact";
import { Legend } from "../input/legend";
import type { Model } from "../model";
import { roomName, say } from "../text";
import type { RoomView } from "../view";
import { Button, closeOn, Figures, Sheet } from "./menu";

export function Pause({ model, room }: { model: Model; room: RoomView }): JSX.Element {
  return (
    <Sheet name="pause" label={say(model, "pause")} onKey={closeOn(model, "pause", "resume")}>
      <div>
        <h1>{say(model, "pause")}</h1>
        <p class="tagline">{roomName(model, room.id)}</p>
        <nav>
          <Button model={model} command="resume" />
          <Button model={model} command="hint" />
          {room.number > 0 && <Button model={model} command="map" />}
          <Button model={model} command="journal" />
          <Button model={model} command="restart" />
          {room.hasBench && <Button model={model} command="last-bench" />}
          <Button model={model} command="trials" />
          <Button model={model} command="settings" />
          <Button model={model} command="controls" />
          <Button model={model} command="title" />
        </nav>
        <Figures model={model} room={room} />
      </div>
      <Legend model={model} room={room} />
    </Sheet>
  );
}
