// Starts the engine and joins it to the screens, the storage and the browser.

import { render } from "preact";
import { type Engine, startEngine } from "./bridge";
import { watchBrowser } from "./focus";
import { guardKeys, watchKeyLabels } from "./keys";
import { linkData, unpackLink } from "./link";
import type { Model } from "./model";
import { Screens } from "./screens/screens";
import { rasterise } from "./sheets";
import { Accompanist } from "./sound/accompanist";
import { Sound } from "./sound/sound";
import { Storage } from "./storage";
import { LANGUAGES, say } from "./text";
import type { View } from "./view";

const { boot } = window;
const canvas = document.getElementById("canvas") as HTMLCanvasElement;
const storage = new Storage((saveStatus) => update({ saveStatus }));

const sound = new Sound(boot.file);
const accompanist = new Accompanist(sound);

export const starting: Promise<Engine> = startEngine(canvas, {
  show,
  store: (save) => storage.save(save),
  keep: (key, text) => storage.setSetting(key, text),
  sound: (...cue) => sound.effect(...cue),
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

let watcher: ((model: Model) => void) | undefined;

/** For the workshop's page, which has panels of its own. */
export function watchModel(changed: (model: Model) => void): void {
  watcher = changed;
}

function update(change: Partial<Model>): void {
  model = { ...model, ...change };
  document.documentElement.lang = LANGUAGES[model.language].tag;
  document.title = say(model, "title");
  canvas.ariaLabel = say(model, "title");
  render(<Screens model={model} />, document.getElementById("screens") as HTMLElement);
  watcher?.(model);
}

// A choice has the keys, as a menu does.
const isPlaying = (): boolean => model.view?.screen === "play" && !model.view.scene?.options.length;

function show(view: View): void {
  const was = model.view?.screen;
  const wasPlaying = isPlaying();
  update({ view });
  accompanist.follow(view);
  canvas.tabIndex = isPlaying() ? 0 : -1;
  if (isPlaying() && !wasPlaying) canvas.focus();
  if (view.screen === was) return;
  if (view.screen === "error") boot.finish();
  if (view.screen === "title" && was && was !== "settings") returnToTitle();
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

async function followLink(engine: Engine): Promise<void> {
  const [room, stage] = [linkData("room"), linkData("stage")];
  if (room !== null) engine.command("practise", room);
  if (stage === null) return;
  await unpackLink(stage).then(
    (pack) => engine.command("open-link", pack),
    (error: Error) => engine.command("refuse-link", say(model, error.message)),
  );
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
  sound.start();
  void boot.fetchAhead();
}

async function start(): Promise<void> {
  const reading = Promise.all([
    storage.setting("language"),
    storage.setting("settings"),
    offerSave(),
  ]);
  const engine = await starting;
  window.overprint = { state: () => engine.query("state"), replay: () => engine.query("replay") };
  update({
    bindings: engine.bindings,
    command: engine.command,
  });

  guardKeys(canvas, engine.bindings, isPlaying);
  watchKeyLabels((keyLabels) => update({ keyLabels }));
  watchBrowser(canvas, engine, isPlaying);
  addEventListener("hashchange", () => followLink(engine));
  addEventListener("focus", () => model.view?.screen === "title" && offerSave());
  await followLink(engine);
  watchStage(engine);

  const [language, settings] = await reading;
  if (settings) engine.command("read-settings", settings);
  if (language === "en" || language === "zh") update({ language });
}

export const ready = start();
ready.catch(boot.fail);
