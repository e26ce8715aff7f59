// The tools, and everything that they can put in a room.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { EditorStore } from "../editor-store";
import type { Kit } from "../kit";
import type { Picture } from "../pictures";
import { TOOL_KEYS } from "../shortcuts";
import type { Catalogue, Sprite } from "../view";
import { Icon } from "./icons";

const SWATCH = 112;
const PAGES = ["tiles", "things", "scenery"] as const;
type Page = (typeof PAGES)[number];
const PAGE_OF: Record<string, Page> = { tile: "tiles", kind: "things" };

type Brush = [group: string, name: string];

function pagesOf(catalogue: Catalogue): Record<Page, [shelf: string, Brush[]][]> {
  const of = (group: string, names: string[]): Brush[] => names.map((it) => [group, it]);
  const art = (sprites: Sprite[]): Brush[] =>
    of(
      "art",
      sprites.map((it) => it.name),
    );
  return {
    tiles: [["", of("tile", catalogue.tiles)]],
    things: Object.entries(catalogue.kinds).map(([shelf, kinds]) => [shelf, of("kind", kinds)]),
    scenery: [
      ["zone", art(catalogue.art)],
      ["signs", [...of("trimming", catalogue.trimmings), ...art(catalogue.sharedArt)]],
    ],
  };
}

function Swatch({ picture }: { picture?: Picture }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d", { willReadFrequently: true });
    if (!context || !picture) return;
    const [, , width, height] = picture.crop;
    const scale = Math.min(SWATCH / Math.max(width, height), 4);
    const [w, h] = [width * scale, height * scale];
    context.clearRect(0, 0, SWATCH, SWATCH);
    context.drawImage(picture.from, ...picture.crop, (SWATCH - w) / 2, (SWATCH - h) / 2, w, h);
  }, [picture]);
  return <canvas ref={canvas} width={SWATCH} height={SWATCH} />;
}

function Tools({ editor }: { editor: EditorStore }): JSX.Element {
  return (
    <div class="tools" role="toolbar" aria-label={editor.say("tools")}>
      {Object.entries(TOOL_KEYS).map(([name, key]) => (
        <button
          type="button"
          key={name}
          aria-label={editor.call("tool", name)}
          aria-keyshortcuts={key}
          aria-pressed={editor.view.tool === name}
          title={`${editor.call("tool", name)} (${key})`}
          onClick={() => editor.ask("tool", { name })}
        >
          <Icon name={name} />
          <small aria-hidden="true">{key}</small>
        </button>
      ))}
    </div>
  );
}

export function Palette({ kit: { editor, pictures } }: { kit: Kit }): JSX.Element {
  const { catalogue, palette } = pictures;
  const [group, name] = editor.view.brush;
  const [page, setPage] = useState<Page>("tiles");
  const [sought, setSought] = useState("");
  useLayoutEffect(() => setPage(PAGE_OF[group] ?? "scenery"), [group, name]);
  useEffect(() => {
    if (page === "scenery" || sought) pictures.cutSprites().catch((error) => editor.refuse(error));
  }, [page, sought, catalogue]);

  const swatches = useMemo(() => {
    const pages = pagesOf(catalogue);
    const matches = (brush: Brush): boolean =>
      `${brush[1]} ${editor.call(...brush)}`.toLowerCase().includes(sought.trim().toLowerCase());
    const swatchOf = (brush: Brush) => (
      <button
        type="button"
        key={brush.join(".")}
        class={`of-${brush[0]} ${brush[0] === "trimming" ? brush[1] : ""}`}
        aria-pressed={brush[0] === group && brush[1] === name}
        onClick={() => editor.ask("brush", { group: brush[0], name: brush[1] })}
      >
        <Swatch picture={palette.get(brush.join("."))} />
        {editor.call(...brush)}
      </button>
    );
    if (!sought)
      return pages[page].flatMap(([shelf, brushes]) => [
        shelf && <h3 key={shelf}>{editor.call("shelf", shelf)}</h3>,
        ...brushes.map(swatchOf),
      ]);
    const found = Object.values(pages)
      .flat()
      .flatMap(([, brushes]) => brushes.filter(matches));
    return found.length > 0 ? found.map(swatchOf) : <p>{editor.say("nothing-found")}</p>;
  }, [catalogue, palette, page, sought, group, name, editor.model.language]);

  return (
    <aside class="palette" aria-label={editor.say("palette")}>
      <Tools editor={editor} />
      <div class="tabs">
        {PAGES.map((it) => (
          <button
            type="button"
            key={it}
            aria-pressed={!sought && page === it}
            onClick={() => {
              setPage(it);
              setSought("");
            }}
          >
            {editor.say(it)}
          </button>
        ))}
      </div>
      <div class="swatches" key={page} data-zone={editor.view.zone}>
        {swatches}
      </div>
      <p class="caption">
        <b>{editor.call(group, name)}</b> {editor.call("about", group === "art" ? group : name, "")}
      </p>
      <input
        type="search"
        aria-label={editor.say("search")}
        placeholder={editor.say("search")}
        value={sought}
        onInput={(event) => setSought(event.currentTarget.value)}
      />
    </aside>
  );
}
