// Reads every gamepad that is plugged in as if they were one.

import type { Pair } from "../generated/engine";
import type { KeyLabels } from "./keys";

export interface Reading {
  buttons: Set<string>; // codes such as "Pad0"
  move: Pair;
  aim: Pair;
}

interface Listener {
  used(labels: KeyLabels): void;
  lost(): void;
  button(code: string, down: boolean): void;
  sticks(move: Pair, aim: Pair): void;
  held(reading: Reading): void; // every frame
}

/** An event on the window, since the browser has none for this. */
export const PAD_PRESS = "padpress";

const AT_REST = 0.25;
const IN_USE = 0.5;

const XBOX = "A B X Y LB RB LT RT View Start LS RS";
const MAKES: [RegExp, string][] = [
  [/054c|dualshock|dualsense|playstation/i, "✕ ○ □ △ L1 R1 L2 R2 Share Options L3 R3"],
  [/057e|nintendo|joy-con/i, "B A Y X L R ZL ZR − + LS RS"],
];

function labelsOf(names: string): KeyLabels {
  return Object.fromEntries(names.split(" ").map((name, index) => [`Pad${index}`, name]));
}

export const USUAL_PAD_LABELS = labelsOf(XBOX);

const labelsFor = ({ id }: Gamepad): KeyLabels =>
  labelsOf(MAKES.find(([make]) => make.test(id))?.[1] ?? XBOX);

const nothing = (): Reading => ({ buttons: new Set(), move: [0, 0], aim: [0, 0] });
const tilt = (stick: Pair): number => Math.hypot(...stick);

function connected(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => Boolean(pad?.connected));
  } catch {
    return []; // a frame or an insecure page may be refused them
  }
}

export class Gamepads {
  private readonly listener: Listener;
  // An odd pad has buttons that are always down, and axes that rest at one end. So nothing counts
  // until it has been seen at rest.
  private readonly trusted = new Map<number, Set<string>>();
  private last = nothing();
  private active?: number;
  private watching = false;

  constructor(listener: Listener) {
    this.listener = listener;
  }

  start(): void {
    this.watching = true;
    addEventListener("gamepadconnected", ({ gamepad }) => {
      this.watching = true;
      this.trusted.delete(gamepad.index);
      if (gamepad.buttons.some((button) => button.pressed)) this.use(gamepad);
    });
  }

  poll(): void {
    if (!this.watching) return;
    const pads = connected();
    const now = nothing();
    for (const pad of pads) this.read(pad, now);
    const last = this.last;
    this.last = now;
    this.watching = pads.length > 0;
    for (const index of this.trusted.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      this.trusted.delete(index);
      if (index === this.active) this.listener.lost();
    }
    if ([now.move, now.aim, last.move].some(tilt)) this.listener.sticks(now.move, now.aim);
    for (const code of last.buttons) if (!now.buttons.has(code)) this.listener.button(code, false);
    for (const code of now.buttons) {
      if (last.buttons.has(code)) continue;
      dispatchEvent(new Event(PAD_PRESS));
      this.listener.button(code, true);
    }
    this.listener.held(now);
  }

  rumble(strength: number, duration: number): void {
    connected()
      .find((pad) => pad.index === this.active)
      ?.vibrationActuator?.playEffect?.("dual-rumble", {
        duration,
        strongMagnitude: strength ** 2,
        weakMagnitude: strength,
      })
      .catch(() => {}); // it has no motors, or the page is hidden
  }

  private use(pad: Gamepad): void {
    this.active = pad.index;
    this.listener.used(labelsFor(pad));
  }

  private read(pad: Gamepad, into: Reading): void {
    const trusted = this.trusted.get(pad.index) ?? new Set();
    this.trusted.set(pad.index, trusted);
    let used = false;
    pad.buttons.forEach((button, index) => {
      const code = `Pad${index}`;
      if (!button.pressed) trusted.add(code);
      else if (trusted.has(code)) {
        into.buttons.add(code);
        used ||= !this.last.buttons.has(code);
      }
    });
    const axis = (index: number): number => {
      const value = pad.axes[index] || 0;
      if (Math.abs(value) < AT_REST) trusted.add(`axis ${index}`);
      return trusted.has(`axis ${index}`) ? value : 0;
    };
    for (const [name, first] of [
      ["move", 0],
      ["aim", 2],
    ] as const) {
      const stick: Pair = [axis(first), axis(first + 1)];
      if (tilt(stick) > Math.max(AT_REST, tilt(into[name]))) into[name] = stick;
      used ||= tilt(stick) > IN_USE && tilt(this.last[name]) <= IN_USE;
    }
    if (used) this.use(pad);
  }
}
