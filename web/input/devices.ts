// Joins the keyboard, the gamepad and the touch screen to the engine, and knows which is in use.

import type { ReboundView } from "../generated/engine";
import type { Page } from "../page/bridge";
import type { Model } from "../page/model";
import { Gamepads } from "./gamepads";
import { guardKeys, type KeyLabels, watchKeyLabels } from "./keys";
import { PadMenus } from "./pad-menus";

/** "mouse" is the keyboard with a mouse; "keys" is the keyboard alone. */
export type Device = "mouse" | "keys" | "pad" | "touch";

/** What the screens know of the devices. */
export interface InputDevices {
  device: Device;
  rebound?: ReboundView; // what came of the last change
}

interface Host {
  canvas: HTMLCanvasElement;
  model(): Model;
  update(change: Partial<Model>): void;
  isPlaying(): boolean;
}

export class Devices {
  inputDevices: InputDevices = {
    device: matchMedia("(pointer: coarse)").matches ? "touch" : "mouse",
  };

  /** Their share of what C calls. */
  readonly page: Pick<Page, "poll" | "rumble" | "showBindings"> = {
    poll: () => this.gamepads.poll(),
    rumble: (...shake) => this.inputDevices.device === "pad" && this.gamepads.rumble(...shake),
    showBindings: ({ bindings, rebound = this.inputDevices.rebound }) =>
      this.change({ rebound }, { bindings }),
  };

  private readonly host: Host;
  private readonly menus = new PadMenus();
  private hasMouse = false;
  private desk: Device = "mouse"; // what a key means when it follows the gamepad or a finger

  private readonly gamepads = new Gamepads({
    used: (labels) => this.inputDevices.device !== "pad" && this.use("pad", labels),
    lost: () => this.inputDevices.device === "pad" && this.host.model().command("pause"),
    button: (code, down) => {
      // Asked first, since one press must not both open a menu and work it.
      const screen = this.host.model().view?.screen;
      const inMenu = !this.host.isPlaying();
      this.host.model().command("button", code, down);
      if (down && inMenu && screen === this.host.model().view?.screen) this.menus.press(code);
    },
    sticks: (move, aim) => {
      this.host.model().command("move-stick", ...move);
      if (this.host.isPlaying()) this.host.model().command("aim-stick", ...aim);
    },
    held: (reading) => this.menus.follow(this.host.isPlaying() ? undefined : reading),
  });

  constructor(host: Host) {
    this.host = host;
    document.documentElement.dataset.device = this.inputDevices.device;
  }

  start(): void {
    const { canvas, model, isPlaying } = this.host;
    guardKeys(canvas, () => model().bindings, isPlaying);
    watchKeyLabels((labels) => this.use(this.inputDevices.device, labels));
    addEventListener("keydown", (event) => this.onKey(event), true);
    addEventListener("pointerdown", (event) => this.onPointer(event), true);
    addEventListener("pointermove", (event) => this.onPointer(event), true);
    this.gamepads.start();
  }

  private change(inputDevices: Partial<InputDevices>, more: Partial<Model> = {}): void {
    this.inputDevices = { ...this.inputDevices, ...inputDevices };
    this.host.update({ inputDevices: this.inputDevices, ...more });
  }

  private use(device: Device, labels?: KeyLabels): void {
    const was = this.inputDevices.device;
    if (device === was && !labels) return;
    if (device === "mouse" || device === "keys") this.desk = device;
    document.documentElement.dataset.device = device;
    this.change({ device }, { keyLabels: { ...this.host.model().keyLabels, ...labels } });
    if (device === was) return;
    if (device === "pad" || device === "touch") this.host.model().command("stop-aiming"); // at the idle mouse
    // The canvas makes room for the touch buttons, and SDL measures it only on this event.
    if (device === "touch" || was === "touch") dispatchEvent(new Event("resize"));
  }

  private onKey({ code, isTrusted }: KeyboardEvent): void {
    if (!isTrusted) return; // the gamepad's, in a menu
    const aims = Object.entries(this.host.model().bindings).some(
      ([action, codes]) => action.startsWith("aim-") && codes.includes(code),
    );
    this.use((aims && this.host.isPlaying()) || !this.hasMouse ? "keys" : this.desk);
  }

  private onPointer({ type, pointerType, movementX, movementY }: PointerEvent): void {
    if (pointerType !== "mouse") {
      if (type === "pointerdown") this.use("touch");
    } else if (type === "pointerdown" || movementX || movementY) {
      this.hasMouse = true;
      this.use("mouse");
    }
  }
}
