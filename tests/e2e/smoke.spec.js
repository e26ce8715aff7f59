// In real time, on the browser's own clock.

import { expect, Player, SCARF_RED, saved, shareOfColour, test, WINDOW_LIGHT } from "./fixtures.js";

test.use({ fillsPixels: true, viewport: { width: 640, height: 360 } });

test("B1: it boots under a subpath, draws, takes keys, and continues after a reload", async ({
  page,
  player,
}) => {
  expect(await player.state()).toMatchObject({ screen: "title", room: null });
  await expect(page.getByRole("button", { name: "Continue" })).toHaveCount(0);
  await player.choose("New game");
  expect(await player.state()).toMatchObject({ screen: "play", room: "paper-01" });

  await page.keyboard.down("KeyD");
  await expect.poll(async () => (await player.state()).player.x).toBe(432); // against the first step
  await page.keyboard.press("Space", { delay: 300 });
  await expect.poll(async () => (await player.state()).player.x).toBeGreaterThan(600);
  await page.keyboard.up("KeyD");
  expect(await shareOfColour(page, SCARF_RED)).toBeGreaterThan(0.0001);
  expect(await shareOfColour(page, WINDOW_LIGHT)).toBeGreaterThan(0.01);

  await saved(page);
  await page.reload();
  await player.ready();
  await player.choose("Continue");
  expect(await player.state()).toMatchObject({ screen: "play", room: "paper-01" });
  expect(await page.evaluate(() => performance.getEntriesByName("playable").length)).toBe(1);
});

test("a link opens a room to practise, where a click opens a portal", async ({ page, site }) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const player = await Player.open(page, `${site}#room=paper-04`);
  expect(await player.state()).toMatchObject({ screen: "play", abilities: ["first-portal"] });
  await page.mouse.click(260, 300);
  await expect.poll(async () => (await player.state()).portals[0]?.facing).toBe("up");
  expect(errors).toEqual([]);
});
