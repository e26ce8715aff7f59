// Moving the focus about a menu.

export type Way = "up" | "down" | "left" | "right";

const WAYS: Record<string, Way> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyW: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
};

export const isShortcut = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.metaKey || event.altKey;

export const wayOf = (event: KeyboardEvent): Way | undefined =>
  isShortcut(event) ? undefined : WAYS[event.code];

export const signOf = (way: Way): number => (way === "up" || way === "left" ? -1 : 1);
export const isAcross = (way: Way): boolean => way === "left" || way === "right";

/** Keeps a key from the menu and from the browser. */
export function take(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function rowsOf(controls: HTMLElement[]): HTMLElement[][] {
  const rows: HTMLElement[][] = [];
  let above: DOMRect | undefined;
  for (const control of controls) {
    const box = control.getBoundingClientRect();
    const middle = box.y + box.height / 2;
    if (above && middle > above.top && middle < above.bottom) rows.at(-1)?.push(control);
    else rows.push([control]);
    above = box;
  }
  return rows;
}

/** Left and right go through every control in turn; up and down, to the nearest in the next row. */
export function moveFocus(controls: HTMLElement[], way: Way): void {
  const from = document.activeElement as HTMLElement;
  const rows = rowsOf(controls);
  const stops = isAcross(way) || rows.length < 2 ? controls.map((control) => [control]) : rows;
  const at = stops.findIndex((stop) => stop.includes(from));
  const next = stops.at(at < 0 ? 0 : (at + signOf(way)) % stops.length) ?? [];
  const away = (control: Element): number =>
    Math.abs(control.getBoundingClientRect().x - from.getBoundingClientRect().x);
  next.sort((a, b) => away(a) - away(b))[0]?.focus();
}
