// The smoke test again in the system's Firefox, in real time.

import { firefoxPath } from "../support/browser.js";
import { expect, Player, SCARF_RED, saved, shareOfColour, test, WINDOW_LIGHT } from "./fixtures.js";

test.use({ fillsPixels: true });

test("in Firefox it boots, draws, takes keys and clicks, saves, and comes back", async ({
  playwright,
  site,
}) => {
  if (!firefoxPath)
    console.log("SKIPPED: the Firefox smoke test. Install Firefox, or set $FIREFOX.");
  test.skip(!firefoxPath, "there is no Firefox on this machine");
  const browser = await playwright.firefox.launch({
    channel: "moz-firefox",
    executablePath: firefoxPath,
  });
  try {
    const page = await browser.newPage({
      viewport: { width: 640, height: 360 },
      serviceWorkers: "allow",
    });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const player = await Player.open(page, site);
    await player.choose("New game");
    await page.keyboard.down("d");
    await expect.poll(async () => (await player.state()).player.x).toBe(432); // against the first step
    await page.keyboard.up("d");
    expect(await shareOfColour(page, SCARF_RED)).toBeGreaterThan(0.0001);
    await saved(page);
    await expect
      .poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)), {
        timeout: 60_000,
      })
      .toBe(true);

    await page.reload();
    await player.ready();
    await player.choose("Continue");
    expect(await player.state()).toMatchObject({ screen: "play", room: "paper-01" });
    await page.evaluate(() => {
      location.hash = "room=paper-04";
    });
    await expect
      .poll(async () => (await player.state()).tick > 5 && (await player.state()).room)
      .toBe("paper-04");
    await page.mouse.click(260, 300);
    await expect.poll(async () => (await player.state()).portals[0]?.facing).toBe("up");
    await page.evaluate(() => location.assign("#room=ink-01"));
    await expect.poll(async () => (await player.state()).room).toBe("ink-01");
    await page.evaluate(() => location.assign("#room=paper-01"));
    await expect.poll(() => shareOfColour(page, WINDOW_LIGHT)).toBeGreaterThan(0.01);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
