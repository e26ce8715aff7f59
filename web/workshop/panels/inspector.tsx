// The properties of whatever is selected, or else of the room.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Kit } from "../kit";
import type { Shop } from "../shop";
import { duplicate } from "../shortcuts";
import { Script } from "./cutscene";
import { Entry } from "./entry";
import { Fields, narrowed } from "./fields";
import { Action } from "./parts";

const SIDES = ["left", "right", "up", "down"];

function Size({ shop }: { shop: Shop }): JSX.Element {
  const [columns, rows] = shop.view.size;
  // Half a number would crop the room, and be stored so.
  const resize =
    (side: "columns" | "rows") =>
    (typed: string, typing = false) => {
      if (!typing) shop.ask("resize", { [side]: narrowed(typed) });
    };
  return (
    <>
      <div class="row size">
        <h3>{shop.call("key", "size")}</h3>
        <Entry label={shop.say("columns")} value={String(columns)} onEnter={resize("columns")} />
        ×
        <Entry label={shop.say("rows")} value={String(rows)} onEnter={resize("rows")} />
      </div>
      <div class="sides">
        {SIDES.map((side) => (
          <span key={side}>
            {shop.say(`side.${side}`)}
            {[-1, 1].map((by) => (
              <button
                type="button"
                key={by}
                aria-label={shop.say(by > 0 ? "grow" : "shrink", {
                  side: shop.say(`side.${side}`),
                })}
                onClick={() => shop.ask("grow", { side, by })}
              >
                {by > 0 ? "+" : "−"}
              </button>
            ))}
          </span>
        ))}
      </div>
    </>
  );
}

function Room({ shop }: { shop: Shop }): JSX.Element {
  const { form, cutscenes, rooms, room } = shop.view;
  const shuffle = (by: number) => () => shop.ask("shuffle-room", { by });
  return (
    <>
      <header>
        <h2>{shop.say("room")}</h2>
        {rooms.length > 1 && (
          <>
            {/* Not last, where a selection's bin is until it has been used. */}
            <Action shop={shop} name="delete" icon onClick={shuffle(0)} />
            <Action shop={shop} name="earlier" icon disabled={room === 0} onClick={shuffle(-1)} />
            <Action
              shop={shop}
              name="later"
              icon
              disabled={room === rooms.length - 1}
              onClick={shuffle(1)}
            />
          </>
        )}
      </header>
      <Fields shop={shop} form={form} of={{ ofRoom: true }} />
      <Size shop={shop} />
      <h3>{shop.say("cutscenes")}</h3>
      <div class="row">
        {cutscenes.map((id, index) => (
          <button
            type="button"
            key={index}
            class="ruled"
            onClick={() => shop.ask("select", { list: "cutscenes", index })}
          >
            {id || index + 1}
          </button>
        ))}
        <Action
          shop={shop}
          name="add-cutscene"
          class="quiet"
          onClick={() => shop.ask("add-cutscene")}
        />
      </div>
    </>
  );
}

function Selection({ kit }: { kit: Kit }): JSX.Element {
  const { shop } = kit;
  const { item, cutscenes } = shop.view;
  const hasPlace = item?.list !== "cutscenes" && item?.list !== "wires";
  const cutscene = cutscenes.indexOf(
    item?.fields.find((it) => it.key === "cutscene")?.value as string,
  );
  const about = item && shop.call("about", item.name, "");
  return (
    <>
      <header>
        <h2>{item ? shop.call("kind", item.name) : shop.say("selection")}</h2>
        {hasPlace && (
          <>
            <Action
              shop={shop}
              name="flip-across"
              icon
              onClick={() => shop.ask("flip", { across: true })}
            />
            <Action
              shop={shop}
              name="flip-over"
              icon
              onClick={() => shop.ask("flip", { across: false })}
            />
            <Action shop={shop} name="duplicate" icon onClick={() => duplicate(shop)} />
          </>
        )}
        <Action shop={shop} name="delete" icon onClick={() => shop.ask("delete")} />
      </header>
      {about && <p class="about">{about}</p>}
      {cutscene >= 0 && (
        <Action
          shop={shop}
          name="write-cutscene"
          class="inked"
          onClick={() => shop.ask("select", { list: "cutscenes", index: cutscene })}
        />
      )}
      {item && <Fields shop={shop} form={item} />}
      {item?.commands && <Script kit={kit} commands={item.commands} />}
      <Action shop={shop} name="to-room" class="quiet" onClick={() => shop.ask("cancel")} />
    </>
  );
}

export function Inspector({ kit }: { kit: Kit }): JSX.Element {
  const { shop } = kit;
  const { hasSelection, item, form, size, cutscenes, rooms, room } = shop.view;
  // It is the largest panel, and most edits and every move of the pointer leave it as it was.
  const shown = JSON.stringify([hasSelection, item, form, size, cutscenes, rooms, room]);
  return useMemo(
    () => (
      <section
        class="properties"
        aria-label={shop.say("properties")}
        key={`${room} ${item?.list} ${item?.index}`}
      >
        {hasSelection ? <Selection kit={kit} /> : <Room shop={shop} />}
      </section>
    ),
    [shown, shop.model.language, shop.alert],
  );
}
