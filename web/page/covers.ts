// Tells the camera how deep the page's controls and text lie along each edge of the canvas.

import type { View } from "../generated/engine";

const FRAMES_NOTHING: View["screen"][] = ["title", "workshop", "error"];
const SHOWS_ROOM: View["screen"][] = ["play", "replay"];

const CLEAR = ".hud .clear"; // the cell that the page's layout leaves for the room
const AT_FOOT = ":is(.choice, .watching) > .menu";
const WARNING = ".save:not(:empty, .saving, .saved)";

/** A warning about saving is no part of the layout, which makes way for it while it is up. */
function makeWayForWarning(): void {
  const warning = document.querySelector<HTMLElement>(WARNING);
  const height = warning?.getAnimations().length ? warning.offsetHeight : 0;
  document.querySelector<HTMLElement>(".hud")?.style.setProperty("--warning", `${height}px`);
}

export class Covers {
  private readonly canvas: HTMLElement;
  private readonly tell: (side: string, depth: number) => void;
  private readonly resizes = new ResizeObserver(() => this.measure());
  private readonly saves = new MutationObserver(() => this.follow(this.screen));
  private readonly told: Record<string, number> = {};
  private watched: (Element | null)[] = [];
  private screen?: View["screen"];

  constructor(canvas: HTMLElement, tell: (side: string, depth: number) => void) {
    this.canvas = canvas;
    this.tell = tell;
    addEventListener("animationend", ({ target }) => {
      if ((target as Element).matches(WARNING)) this.follow(this.screen);
    });
  }

  /**
   * For each view, once it is on the page. It measures at once, so that a room's first frame is
   * framed rightly. Behind a menu, the room stays as it was.
   */
  follow(screen?: View["screen"]): void {
    this.screen = screen;
    if (screen && FRAMES_NOTHING.includes(screen))
      this.report({ up: 0, left: 0, down: 0, right: 0 });
    const parts = [CLEAR, AT_FOOT, ".save"].map((it) => document.querySelector(it));
    if (parts.some((part, at) => part !== this.watched[at])) this.watch(parts);
    makeWayForWarning();
    this.measure();
  }

  private watch(parts: (Element | null)[]): void {
    const [clear, foot, status] = parts;
    this.watched = parts;
    this.resizes.disconnect();
    for (const part of [clear, foot]) if (part) this.resizes.observe(part);
    if (status) this.saves.observe(status, { attributeFilter: ["class"] });
  }

  private measure(): void {
    if (!this.screen || !SHOWS_ROOM.includes(this.screen)) return;
    const whole = this.canvas.getBoundingClientRect();
    const [clear = whole, foot] = this.watched.map((part) => part?.getBoundingClientRect());
    this.report({
      up: clear.top - whole.top,
      left: clear.left - whole.left,
      down: whole.bottom - Math.min(clear.bottom, foot?.top ?? clear.bottom),
      right: whole.right - clear.right,
    });
  }

  private report(depths: Record<string, number>): void {
    for (const [side, exact] of Object.entries(depths)) {
      const depth = Math.max(0, Math.ceil(exact));
      if (depth === (this.told[side] ?? 0)) continue;
      this.told[side] = depth;
      this.tell(side, depth);
    }
  }
}
