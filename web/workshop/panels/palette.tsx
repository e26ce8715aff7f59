// Everything that the tools can put in a room.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { BrushView, Catalogue, SpriteView } from "../../generated/workshop";
import type { EditorStore } from "../editor-store";
import type { Picture } from "../pictures";
import type { Services } from "../services";

const SWATCH = 112;
const PAGES = ["tiles", "things", "scenery"] as const;
type Page = (typeof PAGES)[number];
const PAGE_OF: Record<string, Page> = { tile: "tiles", kind: "things" };

const keyOf = ({ group, name }: BrushView): string => `${group}.${name}`;

function pagesOf(catalogue: Catalogue): Record<Page, [shelf: string, BrushView[]][]> {
  const of = (group: BrushView["group"], names: string[]): BrushView[] =>
    names.map((name) => ({ group, name }));
  const art = (sprites: SpriteView[]): BrushView[] =>
    of(
      "art",
      sprites.map((it) => it.name),
    );
  return {
    tiles: [["", of("tile", catalogue.tiles)]],
    things: catalogue.shelves.map(({ name, members }) => [name, of("kind", members)]),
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

export function BrushSwatch({ services }: { services: Services }): JSX.Element {
  return <Swatch picture={services.pictures.palette.get(keyOf(services.editor.view.brush))} />;
}

/** What the brush is. */
export function Caption({ editor }: { editor: EditorStore }): JSX.Element {
  const { group, name } = editor.view.brush;
  return (
    <p class="caption">
      <b>{editor.nameOf(group, name)}</b>{" "}
      {editor.nameOf("about", group === "art" ? group : name, "")}
    </p>
  );
}

interface PaletteProps {
  services: Services;
  placeholder?: string; // a text key, for the search field
  children?: ComponentChildren; // above the pages
}

export function Palette(props: PaletteProps): JSX.Element {
  const { editor, pictures } = props.services;
  const { catalogue, palette } = pictures;
  const { group, name } = editor.view.brush;
  const [page, setPage] = useState<Page>("tiles");
  const [sought, setSought] = useState("");
  useLayoutEffect(() => setPage(PAGE_OF[group] ?? "scenery"), [group, name]);
  useEffect(() => {
    if (page === "scenery" || sought) pictures.cutSprites().catch((error) => editor.refuse(error));
  }, [page, sought, catalogue]);

  const swatches = useMemo(() => {
    const pages = pagesOf(catalogue);
    const matches = (brush: BrushView): boolean =>
      `${brush.name} ${editor.nameOf(brush.group, brush.name)}`
        .toLowerCase()
        .includes(sought.trim().toLowerCase());
    const swatchOf = (brush: BrushView) => (
      <button
        type="button"
        key={keyOf(brush)}
        class={`of-${brush.group} ${brush.group === "trimming" ? brush.name : ""}`}
        aria-pressed={brush.group === group && brush.name === name}
        onClick={() => {
          editor.ask("brush", brush);
          editor.change({ panel: "tools" });
        }}
      >
        <Swatch picture={palette.get(keyOf(brush))} />
        {editor.nameOf(brush.group, brush.name)}
      </button>
    );
    if (!sought)
      return pages[page].flatMap(([shelf, brushes]) => [
        shelf && <h3 key={shelf}>{editor.nameOf("shelf", shelf)}</h3>,
        ...brushes.map(swatchOf),
      ]);
    const found = Object.values(pages)
      .flat()
      .flatMap(([, brushes]) => brushes.filter(matches));
    return found.length > 0 ? found.map(swatchOf) : <p>{editor.say("nothing-found")}</p>;
  }, [catalogue, palette, page, sought, group, name, editor.model.language]);

  return (
    <aside class="palette" aria-label={editor.say("palette")}>
      {props.children}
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
      <Caption editor={editor} />
      <input
        type="search"
        aria-label={editor.say("search")}
        placeholder={editor.say(props.placeholder ?? "search")}
        value={sought}
        onInput={(event) => setSought(event.currentTarget.value)}
      />
    </aside>
  );
}
