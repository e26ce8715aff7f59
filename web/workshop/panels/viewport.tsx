// The part of the page through which the room is seen, with its labels and pins.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { EditorStore } from "../editor-store";
import { pinnedAt, watchViewport } from "../pointer";

export function Viewport({ editor }: { editor: EditorStore }): JSX.Element {
  const viewport = useRef<HTMLDivElement>(null);
  const { tags, faults, tool } = editor.view;
  useLayoutEffect(() => watchViewport(editor, viewport.current as HTMLElement), []);
  useLayoutEffect(() => {
    if (editor.isEditing) viewport.current?.focus();
  }, [editor.isEditing]);
  return (
    <div
      class={`viewport with-${tool}`}
      ref={viewport}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrows and the tools' keys
      tabIndex={0}
      role="application"
      aria-label={editor.say("desk")}
    >
      {tags.map(({ kind, at }, index) => (
        <span key={index} class="tag" style={pinnedAt(at)}>
          {editor.nameOf("kind", kind)}
        </span>
      ))}
      {faults.map(
        ({ at, advice }, index) =>
          at && (
            <b key={`fault ${index}`} class={advice ? "pin advice" : "pin"} style={pinnedAt(at)}>
              {index + 1}
            </b>
          ),
      )}
    </div>
  );
}
