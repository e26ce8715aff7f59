// The map, with its key and the benches to travel to.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CollectionsView, MapView } from "../generated/engine";
import type { Model } from "../page/model";
import { roomName, say, sayWith } from "../page/text";
import { twoDigits } from "../page/time";
import { Chart, stepsOf, zonesOf } from "./chart";
import { hasBadge, locksOf } from "./chart-layout";
import { Shares } from "./figures";
import { Face, Icon, Padlock } from "./icons";
import { closeOn, Head, Menu } from "./menu";
import { useSteps } from "./steps";

const lockName = (model: Model, lock: string): string =>
  lock === "shut"
    ? say(model, "map.shut")
    : sayWith(model, "map.needs", say(model, `ability.${lock}`));

function Entry({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <li>
      <svg class="icon" viewBox="-13 -13 26 26" aria-hidden="true">
        {children}
      </svg>
      {name}
    </li>
  );
}

function Key({ model, map }: { model: Model; map: MapView }): JSX.Element {
  const marks = map.rooms.flatMap((room) => room.marks);
  const kinds = new Set(marks.flatMap((mark) => (hasBadge(mark) ? mark.kind : [])).sort());
  const locks = new Set(marks.flatMap(locksOf).sort());
  return (
    <ul class="key">
      <Entry name={say(model, "map.you")}>
        <Face size={1.15} />
      </Entry>
      {marks.some((mark) => mark.fresh) && (
        <li>
          <Icon name="exit" state="fresh" />
          {say(model, "map.fresh")}
        </li>
      )}
      {[...kinds].map((kind) => (
        <li key={kind}>
          <Icon name={kind} />
          {say(model, `map.${kind}`)}
        </li>
      ))}
      {[...locks].map((lock) => (
        <Entry key={lock} name={lockName(model, lock)}>
          <Padlock need={lock} size={0.92} />
        </Entry>
      ))}
      {map.rooms.some((room) => room.mesh) && (
        <Entry name={say(model, "map.mesh")}>
          <path class="swatch" d="M-2-1h4v2h-4z" transform="scale(5)" fill="url(#mesh)" />
        </Entry>
      )}
    </ul>
  );
}

function Zones({ model, map }: { model: Model; map: MapView }): JSX.Element {
  return (
    <ul class="key zones">
      {zonesOf(map).map(({ zone, ink }) => (
        <li key={zone} style={{ background: ink }}>
          {say(model, `zone.${zone}`)}
        </li>
      ))}
    </ul>
  );
}

/** What the drawing shows, for those who cannot see it. */
function Leads({ model, map }: { model: Model; map: MapView }): JSX.Element {
  const leads = map.rooms.flatMap((room) =>
    room.marks
      .filter((mark) => !mark.had)
      .map((mark) => {
        const notes = mark.fresh
          ? [say(model, "map.fresh")]
          : locksOf(mark).map((lock) => lockName(model, lock));
        const words = [say(model, `map.${mark.kind}`), ...notes].join(", ");
        return <li key={room.id + mark.id}>{`${roomName(model, room.id)}: ${words}`}</li>;
      }),
  );
  return <ul class="unseen">{leads}</ul>;
}

function centreOnChosen(frame: HTMLElement | null): void {
  const room = frame?.querySelector(".chosen")?.getBoundingClientRect();
  if (!frame || !room) return;
  const { x, y, width, height } = frame.getBoundingClientRect();
  frame.scrollBy(room.x - x + (room.width - width) / 2, room.y - y + (room.height - height) / 2);
}

export function WorldMap({
  model,
  map,
  collections,
}: {
  model: Model;
  map: MapView;
  collections: CollectionsView;
}): JSX.Element {
  const [chosen, choose] = useState(map.room);
  const room = map.rooms.find((it) => it.id === chosen);
  const open = map.benches.filter((bench) => bench.open);
  const frame = useRef<HTMLElement>(null);
  const step = useSteps(stepsOf(map));
  const hasBegun = step > 0;
  useLayoutEffect(() => centreOnChosen(frame.current), [hasBegun]);
  const leads = useMemo(() => <Leads model={model} map={map} />, [map, model.language]);
  const keys = useMemo(
    () => (
      <div class="keys">
        <Key model={model} map={map} />
        <Zones model={model} map={map} />
      </div>
    ),
    [map, model.language],
  );
  return (
    <Menu name="map wide" label={say(model, "menu.map")} onKey={closeOn(model, "map")}>
      <Head model={model} title={`${twoDigits(room?.number ?? 0)} ${roomName(model, chosen)}`}>
        {hasBegun && <Shares model={model} collections={collections} />}
      </Head>
      <div class="spread">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
        <section class="chart-frame" tabIndex={0} aria-label={say(model, "map.you")} ref={frame}>
          {hasBegun && (
            <Chart
              map={map}
              label={`${say(model, "map.you")}: ${roomName(model, map.room)}`}
              chosen={chosen}
              step={step}
              onPoint={choose}
            />
          )}
        </section>
        {step > 1 && leads}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
        <section class="sidenotes" tabIndex={0} aria-label={say(model, "map.key")}>
          {open.length > 0 && (
            <nav class="row" aria-label={say(model, "map.travel")}>
              <b class="rubric">{say(model, "map.travel")}</b>
              {open.map((bench) => (
                <button
                  key={bench.room}
                  type="button"
                  class="minor"
                  onFocus={() => choose(bench.room)}
                  onPointerEnter={() => choose(bench.room)}
                  onClick={() => model.command("travel", bench.room)}
                >
                  {roomName(model, bench.room)}
                </button>
              ))}
              {open.length < map.benches.length && <small>{say(model, "map.from-a-bench")}</small>}
            </nav>
          )}
          {hasBegun && keys}
        </section>
      </div>
    </Menu>
  );
}
