// The mark on a time that was set with assists.

import type { Model } from "../page/model";
import { say, sayWith } from "../page/text";

export const withAssists = (model: Model, assists: string[]): string =>
  sayWith(
    model,
    "assisted.with",
    assists.map((name) => say(model, `assisted.${name}`)).join(" · "),
  );
