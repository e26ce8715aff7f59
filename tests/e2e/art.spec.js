// The texture atlases, from SVG to the screen.

import { expect, Player, pixelsOf, shareOfColour, test, WINDOW_LIGHT } from "./fixtures.js";

test.use({ fillsPixels: true, viewport: { width: 900, height: 506 } });

async function openRoom(player, room) {
  await player.practise(room);
  await player.ticks(30);
  return player.page.screenshot({ animations: "disabled" });
}

/** The share of pixels that are plainly different in two pictures. */
async function difference(page, pictures) {
  return page.evaluate(
    ([one, other]) =>
      one.filter((value, at) => Math.abs(value - other[at]) > 40).length / one.length,
    await Promise.all(pictures.map((png) => pixelsOf(page, png))),
  );
}

test("a zone printed sprite by sprite looks as it does printed whole, in its own inks", async ({
  page,
  player,
}) => {
  const whole = await openRoom(player, "paper-01");
  expect(await shareOfColour(page, WINDOW_LIGHT)).toBeGreaterThan(0.01);
  const another = await openRoom(player, "ink-01");
  const bySprite = await openRoom(player, "paper-01");
  expect(await difference(page, [whole, another])).toBeGreaterThan(0.1);
  expect(await difference(page, [whole, bySprite])).toBeLessThan(0.002);
});

test("a room that needs more than the title's art looks the same by a link as after the title", async ({
  context,
  player,
  site,
}) => {
  const linked = await Player.open(await context.newPage(), `${site}#room=paper-07`);
  const pictures = [await openRoom(linked, "paper-07"), await openRoom(player, "paper-07")];
  await openRoom(player, "ink-01");
  const complete = await openRoom(player, "paper-07");
  for (const picture of pictures)
    expect(await difference(player.page, [picture, complete])).toBeLessThan(0.002);
});

test("without WebGL, SDL draws much the same picture in software", async ({
  context,
  player,
  site,
}) => {
  const page = await context.newPage();
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.includes("webgl") ? null : getContext.call(this, kind, ...rest);
    };
  });
  const usual = await openRoom(player, "ink-01");
  const inSoftware = await openRoom(await Player.open(page, site), "ink-01");
  expect(await difference(page, [usual, inSoftware])).toBeLessThan(0.03);
});
