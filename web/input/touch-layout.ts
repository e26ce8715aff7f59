// Where the player has moved the touch buttons to. The usual places are in styles/touch.css.

import type { Pair } from "../generated/engine";
import type { Model } from "../page/model";

/** A button's centre in percent of the safe area, by a key such as "portrait-jump". */
export type TouchLayout = Record<string, Pair>;

export const LAYOUT_KEY = "touch-layout";

export function storedLayout(model: Model): TouchLayout {
  try {
    return { ...JSON.parse(model.data.preferences.get(LAYOUT_KEY) || "{}") };
  } catch {
    return {};
  }
}

/** How the keys begin for the way that the phone is held now. */
export const heldPrefix = (): string =>
  matchMedia("(orientation: portrait)").matches ? "portrait-" : "landscape-";

/** Both places go to the style sheet, which picks one as the phone turns. */
export function placeStyle(layout: TouchLayout, name: string): Record<string, string> {
  return Object.fromEntries(
    ["portrait", "landscape"].flatMap((held) =>
      ["x", "y"].flatMap((axis, index) => {
        const percent = layout[`${held}-${name}`]?.[index];
        return Number.isFinite(percent) ? [[`--${held}-${axis}`, `${percent}%`]] : [];
      }),
    ),
  );
}
