// The palette's pictures and the drafts' thumbnails. The game draws tiles, things and rooms on its
// canvas, and they are copied before the browser shows it; sprites are cut from their atlases.

import type { Catalogue, Crop } from "../generated/workshop";
import { wholeAtlas } from "../page/sheets";
import type { Drafts } from "./drafts";
import type { EditorStore } from "./editor-store";

const SETTLE_MS = 600;
const RETRY_MS = 100;
const THUMBNAIL = 320;
const ATLAS_SIDE = 1024;

export interface Picture {
  from: HTMLCanvasElement;
  crop: Crop;
}

function copyOf(image: CanvasImageSource, crop: Crop, scale: number): HTMLCanvasElement {
  const [width, height] = [Math.ceil(crop[2] * scale), Math.ceil(crop[3] * scale)];
  const copy = Object.assign(document.createElement("canvas"), { width, height });
  copy
    .getContext("2d", { willReadFrequently: true })
    ?.drawImage(image, ...crop, 0, 0, width, height);
  return copy;
}

export class Pictures {
  catalogue: Catalogue;
  /** By keys such as "tile.wall", "kind.cube" and "art.lamp". */
  palette = new Map<string, Picture>();

  private readonly editor: EditorStore;
  private readonly drafts: Drafts;
  private readonly canvas = document.getElementById("canvas") as HTMLCanvasElement;
  private zone = "";
  private pictured = "";
  private paletteTimer: ReturnType<typeof setTimeout> | undefined;
  private settleTimer: ReturnType<typeof setTimeout> | undefined;
  private cutZone = "";

  constructor(editor: EditorStore, drafts: Drafts) {
    this.editor = editor;
    this.drafts = drafts;
    this.catalogue = editor.ask("catalogue") as Catalogue;
    editor.watch(() => this.follow());
  }

  private follow(): void {
    const { zone, revision } = this.editor.view;
    if (zone !== this.zone) {
      this.zone = zone;
      this.catalogue = this.editor.ask("catalogue") as Catalogue;
      this.drawPalette();
    }
    const state = `${this.drafts.openId} ${revision} ${this.editor.view.proof === undefined}`;
    if (state !== this.pictured) {
      this.pictured = state;
      this.settleLater();
    }
  }

  private copyScreen(crop: Crop, scale: number): HTMLCanvasElement {
    const copy = copyOf(this.canvas, crop, scale);
    this.editor.ask("put-away");
    return copy;
  }

  private drawPalette(): void {
    clearTimeout(this.paletteTimer);
    const thumbnails = this.editor.ask("palette")?.byBrush;
    if (!thumbnails) {
      this.paletteTimer = setTimeout(() => this.drawPalette(), RETRY_MS);
      return;
    }
    const from = this.copyScreen([0, 0, this.canvas.width, this.canvas.height], 1);
    for (const [key, { crop }] of Object.entries(thumbnails)) this.palette.set(key, { from, crop });
    this.palette = new Map(this.palette);
    this.editor.change();
  }

  /** Not until the scenery is looked at, since an atlas is slow to rasterise. */
  async cutSprites(): Promise<void> {
    if (this.cutZone === this.zone) return;
    this.cutZone = this.zone;
    for (const sprites of [this.catalogue.sharedArt, this.catalogue.art]) {
      const image = await wholeAtlas(sprites[0]?.atlas ?? "play");
      const scale = Math.min(1, ATLAS_SIDE / image.naturalWidth);
      const from = copyOf(image, [0, 0, image.naturalWidth, image.naturalHeight], scale);
      for (const { name, crop } of sprites)
        this.palette.set(`art.${name}`, { from, crop: crop.map((side) => side * scale) as Crop });
    }
    this.palette = new Map(this.palette);
    this.editor.change();
  }

  // What is too slow to do after every edit waits for a pause in them.
  private settleLater(): void {
    clearTimeout(this.settleTimer);
    this.settleTimer = setTimeout(() => {
      if (!this.editor.isEditing || document.querySelector(".viewport:active"))
        return this.settleLater();
      this.editor.ask("prove");
      if (this.takeThumbnail()) clearTimeout(this.settleTimer);
      else this.settleLater();
    }, SETTLE_MS);
  }

  /** False if the room cannot be drawn yet. */
  takeThumbnail(): boolean {
    const crop = this.editor.ask("thumbnail")?.crop;
    if (!crop) return false;
    const copy = this.copyScreen(crop, THUMBNAIL / Math.max(crop[2], crop[3]));
    this.drafts.keepPicture(copy.toDataURL("image/jpeg", 0.85));
    return true;
  }

  /** Before another draft takes this one's place. Gives up if the art does not come. */
  async awaitThumbnail(): Promise<void> {
    for (let tries = 0; tries < 30 && !this.takeThumbnail(); tries++)
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
