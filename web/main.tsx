// Starts the engine and joins it to the screens, the storage and the browser.

import { render } from "preact";
import { type Engine, startEngine, type View } from "./bridge";
import { watchBrowser } from "./focus";
import { guardKeys, watchKeyLabels } from "./keys";
import type { Model } from "./model";
import { Screens } from "./screens/screens";
import { rasterise } from "./sheets";
import { Storage } from "./storage";
import { LANGUAGES, say } from "./text";

const { boot } = window;
const canvas = document.getElementById("canvas") as HTMLCanvasElement;
const storage = new Storage((saveStatus) => update({ saveStatus }));

const starting: Promise<Engine> = startEngine(canvas, {
  show,
  store: (save) => storage.save(save),
  rasterise: (...request) => void starting.then((it) => rasterise(it, ...request)).catch(boot.fail),
  playable: () => void ready.then(announcePlayable),
});

let model: Model = {
  language: boot.language,
  bindings: {},
  keyLabels: {},
  command: () => {},
  setLanguage(language) {
    update({ language });
    storage.setSetting("language", language);
  },
};

function update(change: Partial<Model>): void {
  model = { ...model, ...change };
  document.documentElement.lang = LANGUAGES[model.language].tag;
  document.title = say(model, "title");
  canvas.ariaLabel = say(model, "title");
  render(<Screens model={model} />, document.getElementById("screens") as HTMLElement);
}

function show(view: View): void {
  const was = model.view?.screen;
  update({ view });
  if (view.screen === was) return;
  canvas.tabIndex = view.screen === "play" ? 0 : -1;
  if (view.screen === "play") canvas.focus();
  if (view.screen === "error") boot.finish();
  if (view.screen === "title" && was) returnToTitle();
}

function returnToTitle(): void {
  history.replaceState(null, "", location.pathname + location.search); // forgets #room=
  void offerSave();
}

// Another tab may have played on, so the save is read again whenever the title is looked at.
function offerSave(): Promise<void> {
  return storage.load(async (save) => {
    const engine = await starting;
    const midGame = model.view?.room && !model.view.room.practice;
    return midGame ? undefined : engine.offerSave(save);
  });
}

function followLink(engine: Engine): void {
  const room = new URLSearchParams(location.hash.slice(1)).get("room");
  if (room !== null) engine.practise(room);
}

// `overprint play STAGE.json` adds this tag to the page, and sends the file whenever it changes.
function watchStage(engine: Engine): void {
  const feed = document.querySelector<HTMLMetaElement>("meta[name=stage-feed]")?.content;
  if (feed) {
    new EventSource(feed).onmessage = ({ data }) => {
      const { name, json } = JSON.parse(data);
      engine.openStage(name, json);
    };
  }
}

function announcePlayable(): void {
  boot.finish();
  performance.mark("playable");
}

async function start(): Promise<void> {
  const reading = Promise.all([storage.setting("language"), offerSave()]);
  const engine = await starting;
  window.overprint = { state: () => engine.query("state"), replay: () => engine.query("replay") };
  update({ bindings: engine.bindings, command: engine.command });
  const isPlaying = (): boolean => model.view?.screen === "play";
  guardKeys(canvas, engine.bindings, isPlaying);
  watchKeyLabels((keyLabels) => update({ keyLabels }));
  watchBrowser(canvas, engine, isPlaying);
  addEventListener("hashchange", () => followLink(engine));
  addEventListener("focus", () => model.view?.screen === "title" && offerSave());
  followLink(engine);
  watchStage(engine);

  const [language] = await reading;
  if (language === "en" || language === "zh") update({ language });
}

const ready = start();
ready.catch(boot.fail);
