// Starts the engine and joins it to the screens, the storage and the browser.

import { render } from "preact";
import type { View } from "./generated/engine";
import { Devices } from "./input/devices";
import { followSystem, styleFor } from "./page/access";
import { type Engine, startEngine } from "./page/bridge";
import { hasGpu } from "./page/canvas";
import { Covers } from "./page/covers";
import { dropStrayPresses } from "./page/double-press";
import { watchBrowser } from "./page/focus";
import { searchForHint } from "./page/hint-search";
import { linkData, unpackLink } from "./page/link";
import { isPlayedIn, type Model } from "./page/model";
import { offerToInstall, workOffline } from "./page/offline";
import { printAhead, type SheetOrder, supplySheet } from "./page/sheets";
import { LANGUAGES, say } from "./page/text";
import { Refusal } from "./problems/refusal";
import { Screens } from "./screens/screens";
import { tagLayer } from "./screens/tags";
import { Accompanist } from "./sound/accompanist";
import { Sound } from "./sound/sound";
import { showClock } from "./speedrun/clock";
import { GameData } from "./store/game-data";

const { boot } = window;
const canvas = document.getElementById("canvas") as HTMLCanvasElement;
const data = new GameData(followData);

printAhead();
hasGpu(); // the answer is slow to come, so it is asked for while the engine loads

const sound = new Sound(boot.file);
const accompanist = new Accompanist(sound);

const covers = new Covers(canvas, (side, depth) => model.command("cover-edge", side, depth));

const devices = new Devices({
  canvas,
  update,
  model: () => model,
  isPlaying: () => isPlaying(),
});

export const starting: Promise<Engine> = startEngine(canvas, {
  ...devices.page,
  ...data.page,
  ...tagLayer(canvas, () => model),
  show,
  sound: (...cue) => sound.effect(...cue),
  clock: showClock,
  search: (ticket, job) => void searchForHint(model.command, ticket, job),
  orderSheet: supplyArt,
  playable: () => void ready.then(announcePlayable),
});

let model: Model = {
  language: boot.language,
  bindings: {},
  keyLabels: {},
  inputDevices: devices.inputDevices,
  data,
  command: () => {},
};

let hasStarted = false;
let watcher: ((model: Model) => void) | undefined;

/** For the workshop's page, which has panels of its own. */
export function watchModel(changed: (model: Model) => void): void {
  watcher = changed;
}

// Setting these, even to what they are, makes the browser work out every style again.
function nameThePage(): void {
  const title = say(model, "title");
  if (canvas.ariaLabel === title && document.documentElement.lang === LANGUAGES[model.language].tag)
    return;
  document.documentElement.lang = LANGUAGES[model.language].tag;
  document.title = canvas.ariaLabel = title;
}

function update(change: Partial<Model>): void {
  model = { ...model, ...change };
  if (!hasStarted) return; // a link would only replace the title
  nameThePage();
  render(<Screens model={model} />, document.getElementById("screens") as HTMLElement);
  watcher?.(model);
}

const isPlaying = (): boolean => isPlayedIn(model.view);

function show(view: View): void {
  const was = model.view?.screen;
  const wasPlaying = isPlaying();
  styleFor(view.settings);
  update({ view });
  covers.follow(view.screen);
  accompanist.follow(view);
  if (!was || isPlaying() !== wasPlaying) canvas.tabIndex = isPlaying() ? 0 : -1;
  if (isPlaying() && !wasPlaying) canvas.focus();
  if (view.screen === was) return;
  if (view.screen === "error") boot.finish();
  if (view.screen === "title" && was && was !== "settings")
    history.replaceState(null, "", location.pathname + location.search); // forgets #room=
}

function followData(): void {
  const language = data.preferences.get("language");
  update({ language: language === "en" || language === "zh" ? language : boot.language });
}

// The game waits for a zone's art, so if that fails to arrive in play it can simply be asked for again.
function supplyArt(order: SheetOrder): void {
  starting
    .then((engine) => supplySheet(engine, order))
    .catch((cause) => {
      model.command("pause");
      boot.fail(cause, () => supplyArt(order));
    });
}

let unpacking: { link: string; pack: Promise<string> } | undefined;

/** Only once for each link, so that the work can start while the engine loads. */
function unpack(link: string): Promise<string> {
  if (unpacking?.link !== link) unpacking = { link, pack: unpackLink(link) };
  return unpacking.pack;
}

async function followLink(engine: Engine): Promise<void> {
  const [room, stage] = [linkData("room"), linkData("stage")];
  if (room !== null) engine.command("practise", room);
  if (stage === null) return;
  update({ link: stage });
  await unpack(stage).then(
    (pack) => engine.command("open-link", pack),
    (error) =>
      engine.command(
        "refuse-link",
        (error instanceof Refusal && error.problems[0]?.code) || "link_damaged",
      ),
  );
}

// `overprint play STAGE.json` adds this tag to the page, and sends the file whenever it changes.
function watchStage(engine: Engine): void {
  const feed = document.querySelector<HTMLMetaElement>("meta[name=stage-feed]")?.content;
  if (feed) {
    new EventSource(feed).onmessage = ({ data }) => {
      const { name, json } = JSON.parse(data);
      engine.command("open-stage", name, json);
    };
  }
}

function announcePlayable(): void {
  boot.finish();
  performance.mark("playable");
  sound.start();
  offerToInstall();
  const isOnTitle = () => model.view?.screen === "title";
  boot
    .fetchAhead()
    .then(() => workOffline(update, isOnTitle))
    .catch(() => {}); // where workers are refused, the game still plays online
}

async function start(): Promise<void> {
  const link = linkData("stage");
  if (link !== null) unpack(link).catch(() => {}); // followLink reports it
  const engine = await starting;
  window.overprint = { state: () => engine.query("state"), replay: () => engine.query("replay") };
  update({
    bindings: engine.bindings,
    command: engine.command,
  });

  data.start(engine);
  devices.start();
  dropStrayPresses();
  watchBrowser(canvas, engine, isPlaying);
  addEventListener("hashchange", () => followLink(engine));
  addEventListener(
    "pointermove",
    () => model.view?.screen === "title" && engine.command("stir-title"),
  );
  followSystem(engine);
  await followLink(engine);
  hasStarted = true;
  update({});
  covers.follow(model.view?.screen);
  watchStage(engine);
  await data.store.started;
}

export const ready = start();
ready.catch(boot.fail);
