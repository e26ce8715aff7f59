// Works the workshop on a phone, with fingers alone, in either language.

import { Designer } from "./designer.js";
import { Toucher } from "./devices.js";
import { readJson } from "./rooms.js";

const SLIDE_STEPS = 4;
const DOUBLE_TAP = { milliseconds: 550, pixels: 40 };

export class PhoneDesigner extends Toucher {
  static async open(page, site, language) {
    await Toucher.open(page, `${site}workshop.html`);
    const designer = new PhoneDesigner(page);
    const { text } = readJson(`assets/text/workshop/${language}.json`);
    designer.text = { ...readJson(`assets/text/${language}.json`).text, ...text };
    await page.locator(".viewport").waitFor();
    await designer.hold();
    await designer.drawn();
    await designer.laidOut();
    return designer;
  }

  camera = new Designer(this.page).camera;
  field = (key) => this.page.getByLabel(this.text[key], { exact: true });
  button = (key, within = this.page) =>
    within.getByRole("button", { name: this.text[key], exact: true });

  /** C hears of the viewport's new size once the browser has laid that out. */
  laidOut = () =>
    this.page.evaluate(
      () => new Promise((done) => new ResizeObserver(() => done()).observe(document.body)),
    );

  /** The page drops a tap that looks like the second half of a double one. */
  async pauseBefore({ x, y }) {
    const { last } = this;
    if (last && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels)
      await this.page.waitForTimeout(DOUBLE_TAP.milliseconds);
    this.last = { x, y };
  }

  async tapOn(locator) {
    await locator.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
    const { x, y, width, height } = await locator.boundingBox();
    await this.pauseBefore({ x: x + width / 2, y: y + height / 2 });
    await locator.tap();
    await this.laidOut();
  }

  press = (key, within) => this.tapOn(this.button(key, within).last());

  async panel(name) {
    const tab = this.button(name, this.page.locator(".dock"));
    if ((await tab.getAttribute("aria-pressed")) !== "true") await this.tapOn(tab);
  }

  async take(page, key) {
    await this.panel("palette");
    await this.press(page);
    await this.press(key, this.page.locator(".swatches"));
  }

  /** As an on-screen keyboard types: text, and no keys. */
  async enter(key, text) {
    await this.tapOn(this.field(key));
    await this.field(key).selectText();
    await this.page.keyboard.insertText(text);
  }

  /** Where the middle of a cell is on the screen. It must be in view. */
  async cell([column, row]) {
    const camera = await this.camera();
    const scale = this.page.viewportSize().width / camera.width;
    const place = {
      x: (column * 40 + 20 - camera.x) * scale,
      y: (row * 40 + 20 - camera.y) * scale,
    };
    const isInView = ({ x, y }) => document.elementFromPoint(x, y)?.matches(".viewport");
    if (!(await this.page.evaluate(isInView, place))) throw new Error(`${[column, row]} is hidden`);
    return place;
  }

  /** Each finger goes from its first place to its second. */
  async slide(...fingers) {
    await this.pauseBefore(fingers[0][0]);
    for (let step = 0; step <= SLIDE_STEPS; step++)
      for (const [id, [from, to]] of fingers.entries()) {
        const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / SLIDE_STEPS;
        await this.touch(id, { x: along("x"), y: along("y") });
      }
    for (const id of fingers.keys()) await this.lift(id);
  }

  drag = async (from, to) => this.slide([await this.cell(from), await this.cell(to)]);
  tapCell = (cell) => this.drag(cell, cell);
}
