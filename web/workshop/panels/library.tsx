// The drafts and the campaign's rooms: to open, or to add to the pack that is open.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { roomName } from "../../text";
import type { Listing } from "../drafts";
import type { Kit } from "../kit";
import { chooseFiles } from "../shortcuts";
import type { Source } from "../view";
import { Action, Sheet } from "./parts";

export function Library({ kit, adds }: { kit: Kit; adds: boolean }): JSX.Element {
  const { shop, drafts, pictures } = kit;
  const [listings, setListings] = useState<Listing[]>([]);
  const [doomed, setDoomed] = useState("");
  const campaign = useMemo(() => shop.ask("campaign") ?? {}, []);
  const refresh = () => drafts.list().then(setListings);
  useEffect(() => {
    pictures.takeThumbnail();
    void refresh();
  }, []);

  function take(source: Source, draft?: Listing): void {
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
      <ul class="drafts">
        {listings.map((draft) => (
          <li key={draft.id} class={draft.id === drafts.openId ? "open" : ""}>
            <button
              type="button"
              onClick={() => take({ name: draft.name, text: draft.text }, draft)}
            >
              {draft.picture ? <img src={draft.picture} alt="" /> : <i />}
              <strong>{draft.name}</strong>
              <small>
                {draft.rooms > 1 && `${shop.say("rooms-count", { count: draft.rooms })} · `}
                {new Date(draft.changed).toLocaleString(document.documentElement.lang, {
                  dateStyle: "medium",
                  timeStyle: "short",
                })}
              </small>
            </button>
            {doomed === draft.id ? (
              <Action
                shop={shop}
                name="really-delete"
                class="danger"
                onClick={() => drafts.remove(draft.id).then(refresh, (error) => shop.refuse(error))}
              />
            ) : (
              !adds && <Action shop={shop} name="delete" icon onClick={() => setDoomed(draft.id)} />
            )}
          </li>
        ))}
      </ul>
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
