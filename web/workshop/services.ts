// All that a panel is handed.

import type { Drafts } from "./drafts";
import type { EditorStore } from "./editor-store";
import type { Pictures } from "./pictures";
import type { Solver } from "./solver";

export interface Services {
  editor: EditorStore;
  drafts: Drafts;
  pictures: Pictures;
  solver: Solver;
}
