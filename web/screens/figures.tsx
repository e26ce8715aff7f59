// A game's figures: its time and counts, and how much has been found.

import type { JSX } from "preact";
import type { CollectionsView, RoomStatus } from "../generated/engine";
import type { Model } from "../page/model";
import { say } from "../page/text";
import { timeOf } from "../page/time";

/** By their keys of text, less "figure.". */
export type Figures = Record<string, string | number>;

export const figuresOf = ({ ticks, teleports, deaths }: RoomStatus): Figures => ({
  time: timeOf(ticks, 0),
  teleports,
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

export function Shares(props: { model: Model; collections: CollectionsView }): JSX.Element {
  const shares = Object.entries(props.collections).map(([name, share]) => [name, share.join("/")]);
  return <FigureList model={props.model} figures={Object.fromEntries(shares)} />;
}
