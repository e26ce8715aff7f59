// The strip of controls under a replay that is being watched.

import type { JSX } from "preact";
import { type ReplayView, TICKS_PER_SECOND } from "../generated/engine";
import { isAcross, signOf, take, wayOf } from "../input/steering";
import type { Model } from "../page/model";
import { roomName, say } from "../page/text";
import { timeOf } from "../page/time";
import { Button, closeOn, Menu } from "../screens/menu";
import { saveReplay } from "./files";

const TICK_KEYS: Record<string, number> = { Comma: -1, Period: 1 };

export function Replay({ model, replay }: { model: Model; replay: ReplayView }): JSX.Element {
  const { verdict, playing, tick, ticks } = replay;
  const seek = (to: number): void => model.command("seek", to);
  function onKeyDown(event: KeyboardEvent): void {
    const way = wayOf(event);
    const by = way && isAcross(way) ? signOf(way) * TICKS_PER_SECOND : TICK_KEYS[event.code];
    if (!by && event.code !== "Space") return;
    take(event);
    if (by) seek(tick + by);
    else model.command("play-or-pause");
  }
  return (
    <Menu name="watching" label={say(model, "replay.heading")} onKey={closeOn(model, "pause")}>
      <p>
        <b>{roomName(model, model.view?.room?.id ?? "")}</b>
        <strong class={`stamp ${verdict}`}>
          {say(model, verdict === "verified" ? "replay.verified" : "replay.unverified")}
        </strong>
        {verdict !== "verified" && say(model, `replay.${verdict}`)}
      </p>
      <nav class="row">
        <Button
          model={model}
          command="play-or-pause"
          text={playing ? "replay.pause" : "replay.play"}
        />
        <input
          type="range"
          max={ticks}
          value={tick}
          aria-label={say(model, "replay.position")}
          aria-valuetext={timeOf(tick, 1)}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
          onKeyDown={onKeyDown}
        />
        <span>
          {timeOf(tick, playing ? 1 : 2)} / {timeOf(ticks)}
        </span>
        <button type="button" onClick={() => saveReplay(model, replay)}>
          {say(model, "menu.save-replay")}
        </button>
        <Button model={model} command="back" />
      </nav>
    </Menu>
  );
}
