// The end of a room that leads nowhere: a specimen, a designer's own, or one that came by a link.

import type { ComponentChildren, JSX } from "preact";
import type { RoomStatus } from "../generated/engine";
import type { Model } from "../page/model";
import { roomName, say } from "../page/text";
import { FigureList, type Figures, figuresOf } from "./figures";
import { Button, Menu } from "./menu";

interface PassedProps {
  model: Model;
  name: string;
  figures: Figures;
  stamp?: string;
  note?: string;
  children: ComponentChildren; // its buttons
}

export function Passed(props: PassedProps): JSX.Element {
  const { model, name, figures, stamp = "end.stamp", note, children } = props;
  const heading = say(model, "end.room");
  return (
    <Menu name="end" label={heading} waits>
      <h1>{heading}</h1>
      <p class="tagline">{name}</p>
      <div class="verdict">
        <FigureList model={model} figures={figures} />
        <p class="stamp">{say(model, stamp)}</p>
      </div>
      {note && <p class="remark">{note}</p>}
      <nav>{children}</nav>
    </Menu>
  );
}

export function End({ model, room }: { model: Model; room: RoomStatus }): JSX.Element {
  return (
    <Passed model={model} name={roomName(model, room.id)} figures={figuresOf(room)}>
      <Button model={model} command="title" />
      <Button model={model} command="resume" text="menu.go-back" />
    </Passed>
  );
}
