// The end of the story: its picture, the run's figures, and the credits.

import type { JSX } from "preact";
import type { CollectionsView, RoomStatus } from "../generated/engine";
import type { Model } from "../page/model";
import { say } from "../page/text";
import { FigureList, figuresOf, Shares } from "./figures";
import { Button, Menu } from "./menu";
import { Picture } from "./pictures";

const CREDITS = ["cast", "made", "type", "tools"];

interface EndingProps {
  model: Model;
  ending: string;
  room: RoomStatus;
  collections: CollectionsView;
}

export function Ending({ model, ending, room, collections }: EndingProps): JSX.Element {
  const heading = say(model, `ending.${ending}`);
  return (
    <Menu name="ending" label={heading} waits>
      <div class="last-page">
        <Picture name={`ending-${ending}`} />
        <h1>{heading}</h1>
        <p class="tagline">{say(model, `ending.${ending}.note`)}</p>
        <nav class="row">
          <Button model={model} command="resume" text="menu.play-on" />
          <Button model={model} command="title" />
        </nav>
      </div>
      <div class="colophon">
        <h2>{say(model, "credits")}</h2>
        <dl class="credits">
          {CREDITS.map((name) => (
            <div key={name}>
              <dt class="rubric">{say(model, `credits.${name}`)}</dt>
              <dd>{say(model, `credits.${name}.who`)}</dd>
            </div>
          ))}
        </dl>
        <FigureList model={model} figures={figuresOf(room)} />
        <Shares model={model} collections={collections} />
      </div>
    </Menu>
  );
}
