// The drafts and the campaign's rooms: to open, or to add to the pack that is open.

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { DAYS_KEPT } from "../../store/bin";
import type { Draft } from "../../store/draft-library";
import { dateOf, roomName } from "../../text";
import { draftStore } from "../drafts";
import type { Kit } from "../kit";
import { chooseFiles } from "../shortcuts";
import type { Source } from "../view";
import { Action, Sheet } from "./parts";

function Deleted({ kit: { shop, drafts } }: { kit: Kit }): JSX.Element | null {
  const deleted = drafts.library.all.filter((draft) => draft.deletedAt);
  if (deleted.length === 0) return null;
  return (
    <>
      <h3>{shop.say("deleted", { days: DAYS_KEPT })}</h3>
      <ul class="deleted">
        {deleted.map(({ id, name, changed }) => (
          <li key={id} class="row">
            <Action
              shop={shop}
              name="bring-back"
              data-once
              class="ruled"
              onClick={() => drafts.setDeleted(id, false)}
            />
            <b>{name}</b>
            <small>{dateOf(changed)}</small>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Library({ kit, adds }: { kit: Kit; adds: boolean }): JSX.Element {
  const { shop, drafts, pictures } = kit;
  const { library } = drafts;
  const campaign = useMemo(() => shop.ask("campaign") ?? {}, []);
  useEffect(() => void pictures.takeThumbnail(), []);

  function take(source: Source, draft?: Draft): void {
    shop.change({ sheet: undefined, alert: "" });
    if (adds) shop.ask("join", source);
    else if (!draft) drafts.begin(source);
    else if (draft.id !== drafts.openId) drafts.open(draft);
  }

  return (
    <Sheet shop={shop} name={adds ? "add-room" : "library"}>
      <div class="row">
        <Action shop={shop} name="new-room" class="inked" onClick={() => take({})} />
        {!adds && <Action shop={shop} name="open" class="ruled" onClick={chooseFiles} />}
        <p>{shop.say(adds ? "add-room.note" : "library.note")}</p>
      </div>
      {!draftStore.isRead && <p>{shop.say("library.unread")}</p>}
      {shop.alert && <p class="refusal">{shop.alert}</p>}
      <ul class="drafts">
        {library.all
          .filter((draft) => !draft.deletedAt)
          .map((draft) => (
            <li key={draft.id} class={draft.id === drafts.openId ? "open" : ""}>
              <button
                type="button"
                onClick={() => take({ name: draft.name, text: draft.text }, draft)}
              >
                {library.pictureOf(draft.id) ? (
                  <img src={library.pictureOf(draft.id)} alt="" />
                ) : (
                  <i />
                )}
                <strong>{draft.name}</strong>
                <small>
                  {draft.rooms > 1 && `${shop.say("rooms-count", { count: draft.rooms })} · `}
                  {draftStore.isStuck && !library.isWritten(draft.id)
                    ? shop.say("stored.failed")
                    : dateOf(draft.changed)}
                </small>
              </button>
              {!adds && (
                <Action
                  shop={shop}
                  name="delete"
                  icon
                  onClick={() => drafts.setDeleted(draft.id, true)}
                />
              )}
            </li>
          ))}
      </ul>
      {!adds && <Deleted kit={kit} />}
      <h3>{shop.say("campaign")}</h3>
      {Object.entries(campaign).map(([zone, rooms]) => (
        <details key={zone} name="zone">
          <summary>{shop.call("zone", zone)}</summary>
          <div class="row">
            {rooms.map((id) => (
              <button
                type="button"
                key={id}
                class="ruled"
                title={id}
                onClick={() => take({ campaign: id })}
              >
                {roomName(shop.model, id)}
              </button>
            ))}
          </div>
        </details>
      ))}
    </Sheet>
  );
}
