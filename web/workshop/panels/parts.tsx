// What the panels are made of: buttons and menus.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { EditorStore } from "../editor-store";
import { focusViewport, SHORTCUTS } from "../shortcuts";
import { Icon } from "./icons";

interface ActionProps {
  editor: EditorStore;
  name: string; // its text key, and its shortcut's
  icon?: boolean; // in place of the words
  class?: string;
  disabled?: boolean;
  "data-once"?: boolean; // see double-press.ts
  onClick(): unknown;
}

export function Action({ editor, name, icon, ...rest }: ActionProps): JSX.Element {
  const label = editor.say(name);
  const keys = SHORTCUTS.find((shortcut) => shortcut[1] === name)?.[0][0];
  return (
    <button
      type="button"
      aria-label={label}
      title={keys ? `${label} (${keys})` : label}
      data-once={name === "delete" || undefined}
      {...rest}
    >
      {icon ? <Icon name={name} /> : label}
    </button>
  );
}

interface MenuProps {
  editor: EditorStore;
  name: string;
  children: ComponentChildren;
}

export function Menu({ editor, name, children }: MenuProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    return () => void setTimeout(() => document.activeElement === document.body && focusViewport());
  }, []);
  const close = (): void => editor.change({ menu: undefined });
  return (
    <dialog
      ref={dialog}
      class={`proof of-${name}`}
      aria-label={editor.say(name)}
      closedby="any"
      onClose={close}
    >
      <h2>{editor.say(name)}</h2>
      {children}
      <Action editor={editor} name="close" icon class="close" onClick={close} />
    </dialog>
  );
}
