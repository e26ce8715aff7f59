// The tools, and everything that they can put in a room.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Kit } from "../kit";
import type { Picture } from "../pictures";
import type { Shop } from "../shop";
import { TOOL_KEYS } from "../shortcuts";
import { Icon } from "./parts";

const SWATCH = 112;
const PAGES = ["tiles", "things", "scenery"] as const;
const PAGE_OF: Record<string, string> = { tile: "tiles", kind: "things" };

type Brush = [group: string, name: string];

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

function Tools({ shop }: { shop: Shop }): JSX.Element {
  return (
    <div class="tools" role="toolbar" aria-label={shop.say("tools")}>
      {Object.entries(TOOL_KEYS).map(([name, key]) => (
        <button
          type="button"
          key={name}
          aria-label={shop.call("tool", name)}
          aria-keyshortcuts={key}
          aria-pressed={shop.view.tool === name}
          title={`${shop.call("tool", name)} (${key})`}
          onClick={() => shop.ask("tool", { name })}
        >
          <Icon name={name} />
          <small aria-hidden="true">{key}</small>
        </button>
      ))}
    </div>
  );
}

export function Palette({ kit: { shop, pictures } }: { kit: Kit }): JSX.Element {
  const { catalogue, palette } = pictures;
  const [group, name] = shop.view.brush;
  const [page, setPage] = useState<string>("tiles");
  const [sought, setSought] = useState("");
  useLayoutEffect(() => setPage(PAGE_OF[group] ?? "scenery"), [group, name]);
  useEffect(() => {
    if (page === "scenery" || sought) pictures.cutSprites().catch((error) => shop.refuse(error));
  }, [page, sought, catalogue]);

  const swatches = useMemo(() => {
    const of = (kind: string, names: string[]): Brush[] => names.map((it) => [kind, it]);
    const sprites = new Set([...catalogue.art, ...catalogue.sharedArt].map((it) => it.name));
    const pages: Record<string, Brush[]> = {
      tiles: of("tile", catalogue.tiles),
      things: of("kind", catalogue.kinds),
      scenery: [...of("trimming", catalogue.trimmings), ...of("art", [...sprites])],
    };
    const matches = (brush: Brush): boolean =>
      `${brush[1]} ${shop.call(...brush)}`.toLowerCase().includes(sought.toLowerCase());
    return (sought ? Object.values(pages).flat().filter(matches) : (pages[page] ?? [])).map(
      (brush) => (
        <button
          type="button"
          key={brush.join(".")}
          class={brush[0] === "trimming" ? brush[1] : ""}
          aria-pressed={brush[0] === group && brush[1] === name}
          onClick={() => shop.ask("brush", { group: brush[0], name: brush[1] })}
        >
          <Swatch picture={palette.get(brush.join("."))} />
          {shop.call(...brush)}
        </button>
      ),
    );
  }, [catalogue, palette, page, sought, group, name, shop.model.language]);

  return (
    <aside class="palette" aria-label={shop.say("palette")}>
      <Tools shop={shop} />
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
            {shop.say(it)}
          </button>
        ))}
      </div>
      <div class="swatches">{swatches}</div>
      <input
        type="search"
        aria-label={shop.say("search")}
        placeholder={shop.say("search")}
        value={sought}
        onInput={(event) => setSought(event.currentTarget.value)}
      />
    </aside>
  );
}
