// All that a panel is handed.

import type { Drafts } from "./drafts";
import type { Pictures } from "./pictures";
import type { Shop } from "./shop";
import type { Solver } from "./solver";

export interface Kit {
  shop: Shop;
  drafts: Drafts;
  pictures: Pictures;
  solver: Solver;
}
