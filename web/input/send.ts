// The commands that src/app/devices.c lists.

import type { Model } from "../page/model";

export type DeviceCommand =
  | "button"
  | "finger"
  | "move-stick"
  | "aim-stick"
  | "aim-at"
  | "stop-aiming"
  | "bind"
  | "read-bindings";

export function send(model: Model, name: DeviceCommand, ...words: (string | number)[]): void {
  model.command(name, JSON.stringify(words));
}
