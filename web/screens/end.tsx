// The screens that stop play to say something: a room finished, and an error.

import type { JSX } from "preact";
import type { Model } from "../model";
import { roomName, say } from "../text";
import type { RoomView } from "../view";
import { Button, Figures, Sheet } from "./menu";

export function End({ model, room }: { model: Model; room: RoomView }): JSX.Element {
  const heading = say(model, "end.room");
  return (
    <Sheet name="end" label={heading}>
      <p class="stamp">{say(model, "end.stamp")}</p>
      <h1>{heading}</h1>
      <p class="tagline">{roomName(model, room.id)}</p>
      <Figures model={model} room={room} />
      <nav>
        <Button model={model} command="title" />
        <Button model={model} command="resume" text="menu.go-back" />
      </nav>
    </Sheet>
  );
}

export function Problem({ model, error }: { model: Model; error: string }): JSX.Element {
  return (
    <Sheet name="error" label={say(model, "error")}>
      <h1>{say(model, "error")}</h1>
      <pre role="alert">{error}</pre>
      <nav>
        <Button model={model} command="title" />
      </nav>
    </Sheet>
  );
}
