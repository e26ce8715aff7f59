// The workshop's page: the game's own, with the panels over it.

import { render } from "preact";
import en from "../../assets/text/workshop/en.json";
import zh from "../../assets/text/workshop/zh.json";
import { linkData, unpackLink } from "../link";
import { ready, starting, watchModel } from "../main";
import type { Model } from "../model";
import { LANGUAGES, say } from "../text";
import { Drafts, draftStore } from "./drafts";
import { Workshop } from "./panels/workshop";
import { Pictures } from "./pictures";
import { Shop } from "./shop";
import { watchShortcuts } from "./shortcuts";
import { Solver } from "./solver";

for (const [language, { text }] of [
  ["en", en],
  ["zh", zh],
] as const)
  for (const [key, words] of Object.entries(text))
    LANGUAGES[language].text[`workshop.${key}`] = words;

let follow: (model: Model) => void = () => {};
let latest: Model;
watchModel((model) => {
  latest = model;
  follow(model);
});

async function openFirst(shop: Shop, drafts: Drafts): Promise<void> {
  const data = linkData("copy");
  if (data === null) return draftStore.started.then(() => drafts.follow());
  history.replaceState(null, "", location.pathname + location.search);
  await unpackLink(data).then(
    (text) => drafts.begin({ name: "link", text }),
    (error: Error) => shop.refuse(say(shop.model, error.message)),
  );
}

async function start(): Promise<void> {
  const [engine] = await Promise.all([starting, ready]);
  engine.command("release-keys"); // which has the game say what screen is up
  if (latest.view?.screen === "error") return;
  const shop = new Shop(engine, latest);
  const drafts = new Drafts(shop);
  const kit = { shop, drafts, pictures: new Pictures(shop, drafts), solver: new Solver(shop) };
  await openFirst(shop, drafts);

  const root = document.createElement("div");
  document.getElementById("screens")?.after(root);
  let isDue = false; // one edit changes several things, and is drawn once
  shop.watch(() => {
    kit.solver.follow(`${drafts.openId} ${shop.view.edition} ${shop.view.room}`);
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      render(<Workshop kit={kit} />, root);
    });
  });
  follow = (model) => {
    const wasEditing = shop.isEditing;
    const isNews =
      model.language !== shop.model.language ||
      model.hands.device !== shop.model.hands.device ||
      model.view?.screen !== shop.model.view?.screen;
    shop.model = model;
    if (isNews) shop.change();
    // Later, since C may be in the middle of telling the page this.
    if (shop.isEditing && !wasEditing)
      queueMicrotask(() => {
        shop.ask("view");
        drafts.follow();
      });
  };
  shop.change({ model: latest });
  watchShortcuts(kit);
}

start().catch(window.boot.fail);
