// What the panels are made of: buttons and sheets.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Shop } from "../shop";
import { focusDesk, SHORTCUTS } from "../shortcuts";
import { Icon } from "./icons";

interface ActionProps {
  shop: Shop;
  name: string; // its text key, and its shortcut's
  icon?: boolean; // in place of the words
  class?: string;
  disabled?: boolean;
  "data-once"?: boolean; // see double-press.ts
  onClick(): unknown;
}

export function Action({ shop, name, icon, ...rest }: ActionProps): JSX.Element {
  const label = shop.say(name);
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

interface SheetProps {
  shop: Shop;
  name: string;
  children: ComponentChildren;
}

export function Sheet({ shop, name, children }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    return () => void setTimeout(() => document.activeElement === document.body && focusDesk());
  }, []);
  const close = (): void => shop.change({ sheet: undefined });
  return (
    <dialog
      ref={dialog}
      class={`proof of-${name}`}
      aria-label={shop.say(name)}
      closedby="any"
      onClose={close}
    >
      <h2>{shop.say(name)}</h2>
      {children}
      <Action shop={shop} name="close" icon class="close" onClick={close} />
    </dialog>
  );
}
