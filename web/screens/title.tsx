import type { JSX } from "preact";
import type { Model } from "../page/model";
import { say } from "../page/text";
import { watchFile } from "../speedrun/files";
import { Button, FileButton, LanguageButton, Menu, WorkshopButton } from "./menu";

function UpdateButton({ model }: { model: Model }): JSX.Element | null {
  const { newBuild } = model;
  return newBuild ? (
    <button type="button" class="minor" aria-live="polite" onClick={newBuild.take}>
      {say(model, newBuild.isBlocked ? "update.blocked" : "update")}
    </button>
  ) : null;
}

export function Title({ model, canContinue }: { model: Model; canContinue: boolean }): JSX.Element {
  const name = say(model, "title");
  const footnote = model.data.store.isRead
    ? model.offlineCopy && `offline.${model.offlineCopy}`
    : "save.unread";
  return (
    <Menu name="title" label={name} key={String(canContinue)}>
      <h1 class="logotype" data-name={name}>
        {name}
      </h1>
      <p class="tagline">{say(model, "tagline")}</p>
      <nav>
        {canContinue && <Button model={model} command="continue" />}
        <Button model={model} command="new-game" />
        <Button model={model} command="saves" />
        <WorkshopButton model={model} />
        <Button model={model} command="settings" />
        <FileButton label={say(model, "replay.watch")} open={(file) => watchFile(model, file)} />
        <LanguageButton model={model} />
        <UpdateButton model={model} />
      </nav>
      <p class="footnote" aria-live="polite">
        {footnote && say(model, footnote)}
      </p>
    </Menu>
  );
}
