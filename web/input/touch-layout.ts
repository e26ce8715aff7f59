// The places and sizes that the player has given the touch buttons, as they are stored.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Pair } from "../generated/engine";
import type { Model } from "../page/model";
import {
  isUpright,
  keptIn,
  LEAST_SIZE,
  type Place,
  type Places,
  placeButtons,
  TOUCH_BUTTONS,
} from "./touch-places";

/**
 * Its value is JSON. Under a key such as "portrait-jump" is the button's centre in percent of the
 * safe area, and then its size in CSS pixels.
 */
export const LAYOUT_KEY = "touch-layout";

// The first release stored no sizes, so its layouts keep those that they were made with.
const FIRST_SIZES: Record<string, number> = {
  stick: 2.2,
  jump: 1.35,
  first: 1.05,
  second: 1.05,
  grab: 0.92,
  dash: 0.92,
  "super-dash": 0.85,
};
const firstSize = (name: string, area: Pair): number =>
  (FIRST_SIZES[name] ?? 0.72) * Math.min(0.15 * Math.min(...area), 72);

/** How the keys begin for the way that the phone is held. */
export const heldPrefix = (area: Pair): string => (isUpright(area) ? "portrait-" : "landscape-");

export const allowedSize = (size: number, area: Pair): number =>
  Math.max(LEAST_SIZE, Math.min(size, Math.min(...area) / 2));

function readMoved(text: string, area: Pair): Places {
  let layout: Record<string, unknown>;
  try {
    layout = { ...JSON.parse(text) };
  } catch {
    return {};
  }
  const moved: Places = {};
  for (const name of TOUCH_BUTTONS) {
    const entry = layout[heldPrefix(area) + name];
    const [x, y, size = firstSize(name, area)] = Array.isArray(entry) ? entry : [];
    if (![x, y, size].every(Number.isFinite)) continue;
    const place = { x: (x * area[0]) / 100, y: (y * area[1]) / 100, size: allowedSize(size, area) };
    moved[name] = keptIn(area, place);
  }
  return moved;
}

export function storePlace(model: Model, area: Pair, name: string, { x, y, size }: Place): void {
  const entry = [(100 * x) / area[0], (100 * y) / area[1], size];
  model.data.preferences.revise(LAYOUT_KEY, JSON.stringify({ [heldPrefix(area) + name]: entry }));
}

export interface TouchLayout {
  area: Pair; // the size of the safe area
  moved: Places;
  places: Places; // of every button
  /** From the window to the safe area. */
  within(at: Pair): Pair;
}

const safeArea = document.body.appendChild(document.createElement("div"));
safeArea.className = "safe-area";

export function useTouchLayout(model: Model): TouchLayout {
  const [box, setBox] = useState(() => safeArea.getBoundingClientRect());
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setBox(safeArea.getBoundingClientRect()));
    observer.observe(safeArea);
    return () => observer.disconnect();
  }, []);
  const text = model.data.preferences.get(LAYOUT_KEY);
  const { left, top, width, height } = box;
  return useMemo((): TouchLayout => {
    const area: Pair = [width, height];
    const moved = readMoved(text, area);
    const within = ([x, y]: Pair): Pair => [x - left, y - top];
    return { area, moved, places: placeButtons(area, moved), within };
  }, [text, left, top, width, height]);
}
