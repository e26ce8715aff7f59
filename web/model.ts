// All that the screens are drawn from, and what they can ask for.

import type { Bindings, Command } from "./bridge";
import type { Hands } from "./input/devices";
import type { KeyLabels } from "./keys";
import type { Update } from "./offline";
import type { SaveStatus } from "./storage";
import type { View } from "./view";

export interface Model {
  view?: View;
  language: Language;
  bindings: Bindings;
  keyLabels: KeyLabels;
  hands: Hands;
  saveStatus?: SaveStatus;
  newBuild?: Update;
  command(name: Command, argument?: string): void;
  recall(key: string): Promise<string | undefined>; // what C has kept
  setLanguage(language: Language): void;
}
