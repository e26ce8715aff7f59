// The workshop's keys, the clipboard, and files dropped on the page.

import type { EditorView } from "../generated/workshop";
import { BACK } from "../input/pad-menus";
import type { EditorStore } from "./editor-store";
import { openFiles } from "./files";
import type { Services } from "./services";

type Tool = EditorView["tool"];

export const TOOL_KEYS: Record<Tool, string> = {
  select: "V",
  paint: "B",
  rectangle: "R",
  fill: "G",
  erase: "E",
  pick: "I",
  wire: "W",
  path: "P",
  hand: "H",
};

export const TOOLS = Object.keys(TOOL_KEYS) as Tool[];

const PLAY_CODE = "KeyT";
const EVEN_WHILE_TYPING = ["Ctrl+S", "Ctrl+O", "Ctrl+Enter"];
const ZOOM_STEP = 1.25;
const PAN_STEP = 0.08;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const zoomBy = (editor: EditorStore, steps: number): void =>
  void editor.ask("zoom", { by: ZOOM_STEP ** steps });

export function duplicate(editor: EditorStore): void {
  const text = editor.ask("copy");
  if (text) editor.ask("paste", { text });
}

export const focusViewport = (): void => document.querySelector<HTMLElement>(".viewport")?.focus();
export const chooseFiles = (): void => document.getElementById("chooser")?.click();

/** By the keys as they are listed for the designer; the name is a text key. */
export const SHORTCUTS: [keys: string[], name: string, act?: (services: Services) => unknown][] = [
  [["T"], "play", ({ editor }) => editor.ask("play", { fromStart: false })],
  [["Shift+T"], "play-all", ({ editor }) => editor.ask("play", { fromStart: true })],
  [["Ctrl+Enter"], "solve", ({ solver }) => solver.start()],
  [["Ctrl+Z"], "undo", ({ editor }) => editor.ask("undo")],
  [["Ctrl+Shift+Z", "Ctrl+Y"], "redo", ({ editor }) => editor.ask("redo")],
  [["Ctrl+C", "Ctrl+X", "Ctrl+V"], "clipboard"],
  [["Ctrl+D"], "duplicate", ({ editor }) => duplicate(editor)],
  [["Ctrl+A"], "select-all", ({ editor }) => editor.ask("select-all")],
  [["Delete", "Backspace"], "delete", ({ editor }) => editor.ask("delete")],
  [["Escape"], "deselect", ({ editor }) => editor.ask("cancel")],
  [["F"], "flip-across", ({ editor }) => editor.ask("flip", { across: true })],
  [["Shift+F"], "flip-over", ({ editor }) => editor.ask("flip", { across: false })],
  [["←", "→", "↑", "↓"], "nudge"],
  [["+", "="], "zoom-in", ({ editor }) => zoomBy(editor, 1)],
  [["-"], "zoom-out", ({ editor }) => zoomBy(editor, -1)],
  [["0"], "fit", ({ editor }) => editor.ask("fit")],
  [["Ctrl+O"], "open", chooseFiles],
  [["Ctrl+S"], "save", ({ editor }) => editor.change({ menu: "save" })],
  [["?"], "keys", ({ editor }) => editor.change({ menu: "keys" })],
];

function spell({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // On a layout without Latin letters, a key goes by its place.
  const letter = /^[a-z]$/i.test(key)
    ? key.toUpperCase()
    : /^\P{ASCII}$/u.test(key) && code.match(/^Key(.)$/)?.[1];
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${letter && shiftKey ? "Shift+" : ""}${letter || key}`;
}

export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element &&
  target.matches("input:not([type=checkbox], [type=file]), textarea, select");

function leavesField(event: KeyboardEvent): boolean {
  const leaves = EVEN_WHILE_TYPING.includes(spell(event));
  if (leaves) focusViewport(); // which enters what was typed
  return leaves;
}

function onEditingKey(services: Services, event: KeyboardEvent): boolean {
  const { editor } = services;
  const keys = spell(event);
  const tool = TOOLS.find((name) => TOOL_KEYS[name] === keys);
  const act = SHORTCUTS.find(([all]) => all.includes(keys))?.[2];
  const [x, y] = ARROWS[keys] ?? [0, 0];
  if (tool) editor.ask("tool", { name: tool });
  else if (act) act(services);
  else if (!x && !y) return false;
  else if (editor.view.hasSelection) editor.ask("nudge", { x, y, fine: event.shiftKey });
  else editor.ask("pan", { x: -x * PAN_STEP, y: -y * PAN_STEP });
  return true;
}

// A gamepad cannot draw. Its directions are left to go round the buttons, and B backs out.
function onPadKey(editor: EditorStore, event: KeyboardEvent): void {
  if (event.code !== BACK || !editor.isEditing || editor.menu) return;
  event.preventDefault();
  if (editor.view.hasSelection) editor.ask("cancel");
  else location.assign("./");
}

export function watchShortcuts(services: Services): void {
  const { editor } = services;
  const isAtViewport = (event: Event): boolean =>
    editor.isEditing && !editor.menu && !isTyping(event);

  function onKey(event: KeyboardEvent): void {
    const isPlayKey = spell(event).replace("Shift+", "") === "T";
    if (event.altKey || (event.repeat && isPlayKey)) return;
    if (editor.isEditing && !editor.menu && (!isTyping(event) || leavesField(event))) {
      if (onEditingKey(services, event)) event.preventDefault();
    } else if (isPlayKey && /^(play|pause)$/.test(editor.model.view?.screen ?? "")) {
      // Unless the player has given that key a use in the game; the pause menu leads back too.
      if (!Object.values(editor.model.bindings).flat().includes(PLAY_CODE)) editor.ask("stop");
    }
  }

  function onCopy(event: ClipboardEvent): void {
    const text = isAtViewport(event) && getSelection()?.isCollapsed !== false && editor.ask("copy");
    if (!text) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
    if (event.type === "cut") editor.ask("delete");
  }

  const isOfPad = (event: Event): boolean =>
    !event.isTrusted && editor.model.inputDevices.device === "pad";
  addEventListener(
    "keydown",
    (event) => (isOfPad(event) ? onPadKey(editor, event) : onKey(event)),
    true,
  );
  document.addEventListener("copy", onCopy);
  document.addEventListener("cut", onCopy);
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (text && isAtViewport(event)) editor.ask("paste", { text });
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 && isTyping(event)) return;
    event.preventDefault(); // or the browser would leave the page for what was dropped
    if (!editor.isEditing) editor.ask("stop");
    focusViewport();
    if (files.length > 0) void openFiles(services, files);
  });
}
