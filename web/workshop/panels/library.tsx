// The drafts and the campaign's rooms: to open, or to add to the pack that is open.

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { dateOf, roomName } from "../../page/text";
import { DAYS_KEPT } from "../../store/bin";
import type { Draft } from "../../store/draft-library";
import { draftStore } from "../drafts";
import type { Source } from "../editor-store";
import type { Services } from "../services";
import { chooseFiles } from "../shortcuts";
import { Action, Menu } from "./parts";

function Deleted({ services: { editor, drafts } }: { services: Services }): JSX.Element | null {
  const deleted = drafts.library.all.filter((draft) => draft.deletedAt);
  if (deleted.length === 0) return null;
  return (
    <>
      <h3>{editor.say("deleted", { days: DAYS_KEPT })}</h3>
      <ul class="deleted">
        {deleted.map(({ id, name, changed }) => (
          <li key={id} class="row">
            <Action
              editor={editor}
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

export function Library({ services, adds }: { services: Services; adds: boolean }): JSX.Element {
  const { editor, drafts, pictures } = services;
  const { library } = drafts;
  const campaign = useMemo(() => editor.ask("campaign")?.zones ?? [], []);
  useEffect(() => void pictures.takeThumbnail(), []);

  function take(source: Source, draft?: Draft): void {
    editor.change({ menu: undefined, alerts: [] });
    if (adds) editor.ask("join", source);
    else if (!draft) drafts.begin(source);
    else if (draft.id !== drafts.openId) drafts.open(draft);
  }

  return (
    <Menu editor={editor} name={adds ? "add-room" : "library"}>
      <div class="row">
        <Action editor={editor} name="new-room" class="inked" onClick={() => take({})} />
        {!adds && <Action editor={editor} name="open" class="ruled" onClick={chooseFiles} />}
        <p>{editor.say(adds ? "add-room.note" : "library.note")}</p>
      </div>
      {!draftStore.isRead && <p>{editor.say("library.unread")}</p>}
      {editor.alert && <p class="refusal">{editor.alert}</p>}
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
                  {draft.rooms > 1 && `${editor.say("rooms-count", { count: draft.rooms })} · `}
                  {draftStore.isStuck && !library.isWritten(draft.id)
                    ? editor.say("stored.failed")
                    : dateOf(draft.changed)}
                </small>
              </button>
              {!adds && (
                <Action
                  editor={editor}
                  name="delete"
                  icon
                  onClick={() => drafts.setDeleted(draft.id, true)}
                />
              )}
            </li>
          ))}
      </ul>
      {!adds && <Deleted services={services} />}
      <h3>{editor.say("campaign")}</h3>
      {campaign.map(({ name: zone, members: rooms }) => (
        <details key={zone} name="zone">
          <summary>{editor.nameOf("zone", zone)}</summary>
          <div class="row">
            {rooms.map((id) => (
              <button
                type="button"
                key={id}
                class="ruled"
                title={id}
                onClick={() => take({ campaign: id })}
              >
                {roomName(editor.model, id)}
              </button>
            ))}
          </div>
        </details>
      ))}
    </Menu>
  );
}
