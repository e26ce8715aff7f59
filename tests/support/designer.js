// Works the workshop with real key and mouse events, on a held clock.

import { readFile } from "node:fs/promises";
import { deflateSync, inflateSync } from "node:zlib";
import { Player } from "./player.js";

export const linkOf = (bytes) => `#stage=1.${deflateSync(bytes).toString("base64url")}`;
export const packIn = (link) =>
  JSON.parse(inflateSync(Buffer.from(link.split("#stage=1.")[1], "base64url")));

export class Designer extends Player {
  static async open(page, site) {
    await Player.open(page, `${site}workshop.html`);
    return new Designer(page).settle();
  }

  async settle() {
    await this.ready();
    await this.page.getByRole("application", { name: "The room" }).waitFor();
    // The room is fitted to the desk once the browser has laid that out.
    await this.page.waitForFunction(() =>
      document.fonts.ready.then(
        () => new Promise((done) => new ResizeObserver(() => done(true)).observe(document.body)),
      ),
    );
    await this.hold();
    await this.drawn();
    return this;
  }

  press = (keys) => this.page.keyboard.press(keys);
  field = (name) => this.page.getByLabel(name, { exact: true });

  async enter(name, text) {
    await this.field(name).fill(text);
    await this.field(name).blur();
  }

  /** Takes something from a page of the palette. */
  async take(page, name) {
    const palette = this.page.getByRole("complementary", { name: "Palette" });
    await palette.getByRole("button", { name: page, exact: true }).click();
    await palette.getByRole("button", { name, exact: true }).last().click();
  }

  /** In the same task as a frame, since a thumbnail or an edit in between would move it. */
  camera = () =>
    this.page.evaluate(() => {
      window.clock.frame(0);
      return window.overprint.state().camera;
    });

  /** Where the middle of a cell is on the screen. */
  async placeOf([column, row]) {
    const camera = await this.camera();
    const scale = this.page.viewportSize().width / camera.width;
    return [(column * 40 + 20 - camera.x) * scale, (row * 40 + 20 - camera.y) * scale];
  }

  async hover(cell) {
    await this.page.mouse.move(...(await this.placeOf(cell)));
  }

  async click(cell, button = "left") {
    await this.page.mouse.click(...(await this.placeOf(cell)), { button });
  }

  async drag(from, to, button = "left") {
    await this.hover(from);
    await this.page.mouse.down({ button });
    await this.hover(to);
    await this.page.mouse.up({ button });
  }

  async openFiles(...files) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.choose("Open");
    await (await chooser).setFiles(files);
  }

  /** The bytes that the Save menu gives for one of its formats. */
  async save(format = "Stage (.json)") {
    await this.choose("Save");
    const download = this.page.waitForEvent("download");
    await this.choose(format);
    return readFile(await (await download).path());
  }

  stage = async () => JSON.parse(await this.save());

  async link() {
    await this.choose("Share");
    await this.page.getByText(/[1-9]\d* characters/).waitFor();
    const link = await this.field("Link").inputValue();
    await this.press("Escape");
    return link;
  }

  /** The steps of docs/workshop.md. `pause` is called after each, with its name. */
  async buildFirstRoom(pause = async () => {}) {
    await this.take("Tiles", "Mesh");
    await this.drag([13, 2], [13, 14]);
    await this.take("Tiles", "Wall");
    await this.press("r");
    await this.drag([27, 2], [30, 11]);
    await this.take("Tiles", "Paper");
    await this.drag([0, 11], [0, 14]);
    await this.drag([27, 8], [27, 11]);
    await pause("tiles");

    await this.take("Things", "Cube");
    await this.click([8, 14]);
    await this.take("Things", "Button");
    await this.click([19, 14]);
    await this.take("Things", "Door");
    await this.click([28, 14]);
    await pause("things");

    await this.press("w");
    await this.drag([19, 14], [28, 13]);
    await pause("wire");
  }
}
