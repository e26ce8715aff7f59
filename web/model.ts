// All that the screens are drawn from, and what they can ask for.

import type { Bindings, Command, View } from "./bridge";
import type { KeyLabels } from "./keys";
import type { SaveStatus } from "./storage";

export interface Model {
  view?: View;
  language: Language;
  bindings: Bindings;
  keyLabels: KeyLabels;
  saveStatus?: SaveStatus;
  command(name: Command): void;
  setLanguage(language: Language): void;
}
