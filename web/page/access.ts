// Tells C what the player's system prefers, and hands the styles what C makes of it.

import type { SettingView } from "../generated/engine";
import type { Engine } from "./bridge";

// No system has a setting for flashes, so they follow its setting for motion.
const QUERIES = {
  "less-motion": matchMedia("(prefers-reduced-motion: reduce)"),
  "fewer-flashes": matchMedia("(prefers-reduced-motion: reduce)"),
  contrast: matchMedia("(prefers-contrast: more), (forced-colors: active)"),
};

export function followSystem(engine: Engine): void {
  function tell(): void {
    const preferred = Object.entries(QUERIES).filter(([, query]) => query.matches);
    engine.command("follow-system", preferred.map(([name]) => name).join(" "));
  }
  for (const query of Object.values(QUERIES)) query.addEventListener("change", tell);
  tell();
}

export function styleFor(settings: Record<string, SettingView>): void {
  const { classList, style } = document.documentElement;
  for (const name in QUERIES) classList.toggle(name, settings[name]?.preferred === true);
  style.setProperty("--text-size", String((settings["text-size"]?.value ?? 100) / 100));
}
