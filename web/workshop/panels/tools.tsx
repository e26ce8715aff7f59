// The tools, and what the one in hand does.

import type { ComponentChildren, JSX } from "preact";
import type { EditorStore } from "../editor-store";
import { TOOL_KEYS, TOOLS } from "../shortcuts";
import { Icon } from "./icons";

export function Tools(props: { editor: EditorStore; children?: ComponentChildren }): JSX.Element {
  const { editor, children } = props;
  return (
    <div class="tools" role="toolbar" aria-label={editor.say("tools")}>
      {TOOLS.map((name) => (
        <button
          type="button"
          key={name}
          aria-label={editor.nameOf("tool", name)}
          aria-keyshortcuts={TOOL_KEYS[name]}
          aria-pressed={editor.view.tool === name}
          title={`${editor.nameOf("tool", name)} (${TOOL_KEYS[name]})`}
          onClick={() => editor.ask("tool", { name })}
        >
          <Icon name={name} />
          <small aria-hidden="true">{TOOL_KEYS[name]}</small>
          <span>{editor.nameOf("tool", name)}</span>
        </button>
      ))}
      {children}
    </div>
  );
}

export function Hint({ editor }: { editor: EditorStore }): JSX.Element {
  const { tool, isPlacing } = editor.view;
  const hint = isPlacing ? "place" : tool;
  return (
    <p>
      <b>{editor.nameOf("tool", tool)}</b> {editor.say(`hint.${hint}`)}{" "}
      {editor.nameOf("tip", editor.model.inputDevices.device === "touch" ? "touch" : hint, "")}
    </p>
  );
}
