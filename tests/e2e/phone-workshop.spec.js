// The workshop on a phone, with fingers alone.

import AxeBuilder from "@axe-core/playwright";
import { packIn } from "../support/designer.js";
import { PhoneDesigner } from "../support/phone-designer.js";
import { faultsIn, PHONES } from "../support/targets.js";
import { expect, test } from "./fixtures.js";

test.use({ hasTouch: true, isMobile: true, permissions: ["clipboard-read", "clipboard-write"] });

const beside = ({ x, y }, across, down = 0) => ({ x: x + across, y: y + down });
const widthInView = async (designer) => (await designer.camera()).width;

async function shareOfScreen(page) {
  const room = await page.locator(".viewport").boundingBox();
  const screen = page.viewportSize();
  return (room.width * room.height) / (screen.width * screen.height);
}

async function spread(designer, cell) {
  const middle = await designer.cell(cell);
  await designer.slide(
    ...[-1, 1].map((way) => [beside(middle, 20 * way), beside(middle, 40 * way)]),
  );
}

async function lookAround(designer) {
  const { page } = designer;
  await designer.cell([0, 0]);
  await designer.cell([31, 17]);
  expect(await shareOfScreen(page)).toBeGreaterThan(0.5);
  const fitted = await widthInView(designer);
  await spread(designer, [16, 9]);
  expect(await widthInView(designer)).toBeCloseTo(fitted / 2, -1);
  const from = await designer.cell([16, 9]);
  await designer.slide(...[0, 60].map((gap) => [beside(from, gap), beside(from, gap - 50, -30)]));
  const to = await designer.cell([16, 9]);
  expect(Math.hypot(to.x - from.x + 50, to.y - from.y + 30)).toBeLessThan(4);

  await designer.panel("palette");
  expect(await shareOfScreen(page)).toBeGreaterThan(0.3);
  await designer.panel("tools");
  expect(await designer.cell([16, 9]), "a panel leaves the view as it was").toEqual(to);
  await designer.press("fit-short");
  expect(await widthInView(designer)).toBeCloseTo(fitted, 0);
  await expect(designer.button("undo"), "none of which painted").toBeDisabled();
}

async function build(designer, title) {
  await designer.take("tiles", "tile.mesh");
  await designer.drag([16, 2], [16, 11]);
  await designer.drag([4, 5], [8, 5]);
  await designer.press("undo");
  for (const [kind, column] of Object.entries({ cube: 6, button: 11, door: 16 })) {
    await designer.take("things", `kind.${kind}`);
    await designer.tapCell([column, 14]);
  }
  await expect(designer.page.locator(".dock .pin")).toHaveText("1");
  await designer.press("tool.wire");
  await designer.drag([11, 13], [17, 13]); // just off each of them
  await expect(designer.page.locator(".dock .pin")).toBeHidden();

  await designer.press("tool.select");
  await designer.tapCell([16, 13]);
  await designer.panel("properties");
  await designer.tapOn(designer.page.locator("summary"));
  await designer.enter("key.id", "gate");
  await designer.panel("draft");
  await designer.enter("title", title);
}

async function playABit(designer) {
  const wayBack = designer.page.locator(".way-back");
  await designer.press("play-short");
  await designer.drawn();
  const { player } = await designer.state();
  await designer.input([1, 0]);
  await designer.ticks(20);
  await designer.input([0, 0]);
  expect((await designer.state()).player.x).toBeGreaterThan(player.x + 40);
  expect(await faultsIn(designer.page.locator("div:has(> .way-back)"))).toEqual([]);
  await designer.tapOn(wayBack);
  const label = await designer.page.locator(".viewport .tag").boundingBox();
  const start = await designer.cell([2, 13]);
  expect(Math.hypot(label.x - start.x, label.y + label.height - start.y)).toBeLessThan(20);
}

async function solve(designer) {
  const wayBack = designer.page.locator(".way-back");
  await designer.panel("checks");
  await designer.field("limit").selectOption("120");
  await designer.press("solve");
  await expect(wayBack).toContainText(designer.text.showing, { timeout: 100_000 });
  await designer.tapOn(wayBack);
  await expect(designer.page.locator(".seal")).toHaveClass(/proven/);
  expect(await faultsIn(designer.page.locator(".workshop"))).toEqual([]);
}

for (const viewport of PHONES) {
  for (const [locale, title] of Object.entries({ en: "By thumb", zh: "指尖上的房间" })) {
    test.describe(`at ${viewport.width} x ${viewport.height}, in ${locale}`, () => {
      test.use({ viewport, locale });

      test("a puzzle is built, played, solved and shared", async ({ page, site }) => {
        const designer = await PhoneDesigner.open(page, site, locale);
        await lookAround(designer);
        await build(designer, title);
        await playABit(designer);
        await solve(designer);
        await designer.press("share");
        await expect(designer.field("link")).toHaveValue(/#stage=/);
        await designer.press("copy-link");
        await expect(designer.button("copied")).toBeVisible();

        const link = await page.evaluate(() => navigator.clipboard.readText());
        const [{ grid, things, wires }] = packIn(link).rooms;
        expect(grid[5].slice(1, 17)).toMatch(/^\.{15}[^.]$/);
        expect(things.slice(2).map(({ kind }) => kind)).toEqual(["cube", "button", "door"]);
        expect(wires).toMatchObject([{ from: things[3].id, to: "gate" }]);
        await page.goto(link);
        await expect(page.locator(".byline")).toContainText(
          title + designer.text["shared.verified"],
        );
      });
    });
  }
}

test.describe("on the smallest", () => {
  test.use({ viewport: PHONES[0] });

  test("a room that cannot be played opens its problems, and each panel passes axe", async ({
    page,
    site,
  }) => {
    const designer = await PhoneDesigner.open(page, site, "en");
    await designer.take("things", "kind.cube");
    await designer.tapCell([8, 16]);
    await designer.press("play-short");
    await expect(page.locator(".faults li")).toBeVisible();
    for (const panel of ["tools", "palette", "properties", "checks", "draft"]) {
      await designer.panel(panel);
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          panel,
        )
        .toEqual([]);
    }
  });

  test("the whole room is in view after the phone is turned, even in play", async ({
    page,
    site,
  }) => {
    const designer = await PhoneDesigner.open(page, site, "en");
    for (const phone of [PHONES[2], PHONES[1]]) {
      await spread(designer, [16, 9]);
      await designer.press("play-short");
      await page.setViewportSize(phone);
      await designer.ticks(1);
      await designer.tapOn(page.locator(".way-back"));
      expect(await page.locator("#canvas").boundingBox()).toEqual({ x: 0, y: 0, ...phone });
      await designer.cell([0, 0]);
      await designer.cell([31, 17]);
    }
  });
});
