// All that the screens are drawn from, and what they can ask for.

import type { InputDevices } from "../input/devices";
import type { KeyLabels } from "../input/keys";
import type { GameData } from "../store/game-data";
import type { Bindings, Command } from "./bridge";
import type { OfflineCopy, Update } from "./offline";
import type { View } from "./view";

export interface Model {
  view?: View;
  language: Language;
  bindings: Bindings;
  keyLabels: KeyLabels;
  inputDevices: InputDevices;
  data: GameData;
  offlineCopy?: OfflineCopy;
  newBuild?: Update;
  command(name: Command, argument?: string): void;
}
