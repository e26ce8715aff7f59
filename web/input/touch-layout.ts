// Where the player has moved the touch buttons to. The usual places are in styles/touch.css.

import type { Pair } from "../view";

/** A button's centre in percent of the safe area, by a key such as "portrait-jump". */
export type TouchLayout = Record<string, Pair>;

export function readLayout(text: string): TouchLayout {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

export function withPlace(layout: TouchLayout, name: string, place: Pair): TouchLayout {
  const held = matchMedia("(orientation: portrait)").matches ? "portrait" : "landscape";
  return { ...layout, [`${held}-${name}`]: place };
}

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
