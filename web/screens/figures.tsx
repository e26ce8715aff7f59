// A game's figures: its time and counts, and how much has been found.

import type { JSX } from "preact";
import type { Model } from "../page/model";
import { say, twoDigits } from "../page/text";
import type { Collections, RoomView } from "../page/view";

export function clockTime(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** By their keys of text, less "figure.". */
export type Figures = Record<string, string | number>;

export const figuresOf = ({ seconds, crossings, deaths }: RoomView): Figures => ({
  time: clockTime(seconds),
  crossings,
  deaths,
});

export function FigureList({ model, figures }: { model: Model; figures: Figures }): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{say(model, `figure.${name}`)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Shares(props: { model: Model; collections: Collections }): JSX.Element {
  const shares = Object.entries(props.collections).map(([name, share]) => [name, share.join("/")]);
  return <FigureList model={props.model} figures={Object.fromEntries(shares)} />;
}
