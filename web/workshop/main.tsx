// The workshop's page: the game's own, with the panels over it.

import { render } from "preact";
import { workshop as enProblems } from "../../assets/text/problems/en.json";
import { workshop as zhProblems } from "../../assets/text/problems/zh.json";
import en from "../../assets/text/workshop/en.json";
import zh from "../../assets/text/workshop/zh.json";
import { ready, starting, watchModel } from "../main";
import { linkData, unpackLink } from "../page/link";
import type { Model } from "../page/model";
import { PROBLEM_TEXT } from "../page/problems";
import { LANGUAGES } from "../page/text";
import { Drafts, draftStore } from "./drafts";
import { EditorStore } from "./editor-store";
import { IS_PHONE } from "./panels/phone";
import { Workshop } from "./panels/workshop";
import { Pictures } from "./pictures";
import { watchShortcuts } from "./shortcuts";
import { Solver } from "./solver";

for (const [language, { text }] of [
  ["en", en],
  ["zh", zh],
] as const)
  for (const [key, words] of Object.entries(text))
    LANGUAGES[language].text[`workshop.${key}`] = words;

Object.assign(PROBLEM_TEXT.en, enProblems);
Object.assign(PROBLEM_TEXT.zh, zhProblems);

let follow: (model: Model) => void = () => {};
let latest: Model;
watchModel((model) => {
  latest = model;
  follow(model);
});

async function openFirst(editor: EditorStore, drafts: Drafts): Promise<void> {
  const data = linkData("copy");
  if (data === null) return draftStore.started.then(() => drafts.follow());
  history.replaceState(null, "", location.pathname + location.search);
  await unpackLink(data).then(
    (text) => drafts.begin({ name: "", text }),
    (error) => editor.refuse(error),
  );
}

async function start(): Promise<void> {
  const [engine] = await Promise.all([starting, ready]);
  engine.command("sync-page");
  if (latest.view?.screen === "error") return;
  const editor = new EditorStore(engine, latest);
  const drafts = new Drafts(editor);
  const services = {
    editor,
    drafts,
    pictures: new Pictures(editor, drafts),
    solver: new Solver(editor),
  };
  await openFirst(editor, drafts);

  const root = document.createElement("div");
  document.getElementById("screens")?.after(root);
  let isDue = false; // one edit changes several things, and is drawn once
  editor.watch(() => {
    services.solver.follow(`${drafts.openId} ${editor.view.editCount} ${editor.view.room}`);
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      render(<Workshop services={services} />, root);
    });
  });
  follow = (model) => {
    const wasEditing = editor.isEditing;
    const needsRedraw =
      model.language !== editor.model.language ||
      model.inputDevices.device !== editor.model.inputDevices.device ||
      model.view?.screen !== editor.model.view?.screen;
    editor.model = model;
    if (needsRedraw) editor.change();
    // Later, since C may be in the middle of telling the page this.
    if (editor.isEditing && !wasEditing)
      queueMicrotask(() => {
        editor.ask("view");
        drafts.follow();
      });
  };
  editor.change({ model: latest });
  IS_PHONE.addEventListener("change", () => editor.change());
  watchShortcuts(services);
}

start().catch(window.boot.fail);
