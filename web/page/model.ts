// All that the screens are drawn from, and what they can ask for.

import type { Bindings, View } from "../generated/engine";
import type { InputDevices } from "../input/devices";
import type { KeyLabels } from "../input/keys";
import type { GameData } from "../store/game-data";
import type { Command } from "./commands";
import type { OfflineCopy, Update } from "./offline";

export interface Model {
  view?: View;
  language: Language;
  bindings: Bindings;
  keyLabels: KeyLabels;
  inputDevices: InputDevices;
  data: GameData;
  offlineCopy?: OfflineCopy;
  link?: string; // the data of the last link opened, which the address may have lost since
  newBuild?: Update;
  command: Command;
}

/** Whether the game has the keys. A choice takes them, as a menu does. */
export const isPlayedIn = (view?: View): boolean =>
  Boolean(view?.play && !view.play.scene?.options.length);
