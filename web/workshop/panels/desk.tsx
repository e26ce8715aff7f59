// The part of the page through which the room is seen, with its labels and pins.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { pinnedAt, watchDesk } from "../pointer";
import type { Shop } from "../shop";

export function Desk({ shop }: { shop: Shop }): JSX.Element {
  const desk = useRef<HTMLDivElement>(null);
  const { tags, faults, tool } = shop.view;
  useLayoutEffect(() => watchDesk(shop, desk.current as HTMLElement), []);
  useLayoutEffect(() => {
    if (shop.isEditing) desk.current?.focus();
  }, [shop.isEditing]);
  return (
    <div
      class={`desk with-${tool}`}
      ref={desk}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrows and the tools' keys
      tabIndex={0}
      role="application"
      aria-label={shop.say("desk")}
    >
      {tags.map(({ kind, at }, index) => (
        <span key={index} class="tag" style={pinnedAt(at)}>
          {shop.call("kind", kind)}
        </span>
      ))}
      {faults.map(
        ({ at, isAdvice }, index) =>
          at && (
            <b key={`fault ${index}`} class={isAdvice ? "pin advice" : "pin"} style={pinnedAt(at)}>
              {index + 1}
            </b>
          ),
      )}
    </div>
  );
}
