// The sheets of art, from SVG to the screen, and the choice of an output.

import { OUTPUTS, skipQuads, watchOutputs } from "../support/gpu.js";
import { expect, Player, pixelsOf, shareOfColour, test, WINDOW_LIGHT } from "./fixtures.js";

test.use({ viewport: { width: 900, height: 506 } });

async function openRoom(player, room) {
  await player.practise(room);
  await player.ticks(30);
  return player.page.screenshot({ animations: "disabled", style: ".tags { display: none }" });
}

/** The share of pixels that are plainly different in two pictures. */
async function difference(page, pictures) {
  return page.evaluate(
    ([one, other]) =>
      one.filter((value, at) => Math.abs(value - other[at]) > 40).length / one.length,
    await Promise.all(pictures.map((png) => pixelsOf(page, png))),
  );
}

const watched = (page) => page.evaluate(() => window.watched);

test("a room looks the same by a link, after the title and after another zone", async ({
  context,
  site,
}) => {
  const linked = await Player.openHeld(await context.newPage(), `${site}#room=paper-07`);
  const first = await openRoom(linked, "paper-07");
  const player = await Player.openHeld(await context.newPage(), site);
  const afterTitle = await openRoom(player, "paper-07");
  const another = await openRoom(player, "ink-01");
  const afterAnother = await openRoom(player, "paper-07");
  expect(await difference(player.page, [first, another])).toBeGreaterThan(0.1);
  for (const picture of [afterTitle, afterAnother])
    expect(await difference(player.page, [first, picture])).toBeLessThan(0.002);
});

// Runs in the page: opens `room` in the midst of the next sheet's pixels.
function interruptNextSheet(room) {
  const context = OffscreenCanvasRenderingContext2D.prototype;
  const { getImageData } = context;
  return new Promise((resolve) => {
    context.getImageData = function (...box) {
      context.getImageData = getImageData;
      history.replaceState(null, "", `#room=${room}`);
      dispatchEvent(new Event("hashchange"));
      window.clock.frame(0);
      resolve();
      return getImageData.apply(this, box);
    };
    location.hash = "room=ink-01";
    addEventListener("hashchange", () => window.clock.frame(0), { once: true });
  });
}

test("a zone that is left while its art arrives does no harm to the next", async ({
  page,
  site,
}) => {
  await page.addInitScript(OUTPUTS.CPU);
  const player = await Player.openHeld(page, site);
  await openRoom(player, "press-06"); // the first time, it is shown whole
  const before = await openRoom(player, "press-06");
  await page.evaluate(interruptNextSheet, "press-06");
  await player.drawn();
  const after = await openRoom(player, "press-06");
  expect(await difference(page, [before, after])).toBeLessThan(0.002);
});

for (const [name, output] of [
  ["ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)), SwiftShader driver)", "CPU"],
  ["llvmpipe (LLVM 15.0.6, 256 bits)", "CPU"],
  ["ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11 vs_5_0 ps_5_0, D3D11)", "CPU"],
  ["ANGLE (Intel, Intel(R) UHD Graphics 600 Direct3D11 vs_5_0 ps_5_0, D3D11)", "WebGL"],
]) {
  test(`${name} draws with ${output}`, async ({ page, site }) => {
    await page.addInitScript(OUTPUTS.WebGL, name);
    await page.addInitScript(watchOutputs);
    await Player.open(page, site);
    const frames = await watched(page);
    expect(Object.keys(OUTPUTS).filter((it) => frames[it] > 0)).toEqual([output]);
  });
}

test("B6: a lost WebGL context pauses, then recovers", async ({ page, site }) => {
  await page.addInitScript(OUTPUTS.WebGL);
  const player = await Player.open(page, site);
  await player.choose("New game");
  await page.evaluate(() => {
    const context = document.querySelector("canvas").getContext("webgl");
    window.loser = context.getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
  await page.evaluate(() => window.loser.restoreContext());
  await player.choose("Resume");
  await expect.poll(() => shareOfColour(page, WINDOW_LIGHT)).toBeGreaterThan(0.01);
});

test.describe("on a large, fine screen", () => {
  test.use({ viewport: { width: 1440, height: 810 }, deviceScaleFactor: 2 });

  test("textures keep to their budget from room to room", async ({ page, site }) => {
    await page.addInitScript(OUTPUTS.WebGL);
    await page.addInitScript(watchOutputs);
    await page.addInitScript(skipQuads);
    const player = await Player.openHeld(page, site);
    for (const room of ["paper-06", "paper-08", "paper-10", "ink-11", "ink-03"])
      await player.practise(room);
    const { mostTextureBytes } = await watched(page);
    expect(mostTextureBytes).toBeGreaterThan(50e6);
    expect(mostTextureBytes).toBeLessThanOrEqual(64e6);
  });
});
