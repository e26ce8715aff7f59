// All that the screens are drawn from, and what they can ask for.

import type { Bindings, Command } from "./bridge";
import type { Hands } from "./input/devices";
import type { KeyLabels } from "./keys";
import type { OfflineCopy, Update } from "./offline";
import type { GameData } from "./store/game-data";
import type { View } from "./view";

export interface Model {
  view?: View;
  language: Language;
  bindings: Bindings;
  keyLabels: KeyLabels;
  hands: Hands;
  data: GameData;
  offlineCopy?: OfflineCopy;
  newBuild?: Update;
  command(name: Command, argument?: string): void;
}
