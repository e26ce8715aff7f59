// People press twice.

import { Toucher } from "../support/devices.js";
import { button, record, slot } from "../support/slots.js";
import { stored } from "../support/stored.js";
import { expect, test } from "./fixtures.js";

const GAP_MS = 120;
const SAVES = { 1: record(1), 2: record(2), 3: record(1) };

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function clickTwice(page, { x, y }) {
  await page.mouse.click(x, y);
  await page.waitForTimeout(GAP_MS);
  await page.mouse.click(x, y);
}

async function tapTwice(page, { x, y }) {
  const toucher = new Toucher(page);
  for (const slip of [0, 6]) {
    await toucher.touch(0, { x: x + slip, y });
    await toucher.lift(0);
    await page.waitForTimeout(GAP_MS);
  }
}

for (const [name, twice, options] of [
  ["click", clickTwice, { viewport: { width: 1280, height: 720 } }],
  ["tap", tapTwice, { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }],
]) {
  test.describe(() => {
    test.use(options);

    test(`a double ${name} on Delete only asks`, async ({ page, player }) => {
      await player.returnTo(SAVES);
      await player.choose("Saves");
      for (const number of [1, 2, 3]) {
        await page.waitForTimeout(500);
        await twice(page, await centreOf(button(page, number, "Delete")));
        await expect(slot(page, number)).toContainText(`Delete slot ${number}?`);
      }
      expect(await stored(page)).toEqual(SAVES);
    });

    test(`a double ${name} on Resume fires no portal, and on an arrow counts twice`, async ({
      page,
      player,
    }) => {
      const named = (words) => page.getByRole("button", { name: words, exact: true });
      await player.practise("paper-05");
      await page.keyboard.press("Escape");
      await player.frame(0);
      await player.choose("Settings");
      const music = page.getByRole("slider", { name: "Music" });
      await page.waitForTimeout(500);
      await twice(page, await centreOf(music.locator(".lower")));
      await expect(music).toHaveAttribute("aria-valuenow", "50");

      await page.keyboard.press("Escape");
      await twice(page, await centreOf(named("Resume")));
      await player.ticks(5);
      expect((await player.state()).screen).toBe("play");
      const { inputs } = await page.evaluate(() => window.overprint.replay());
      expect(inputs.filter(([, , buttons]) => buttons)).toEqual([]);
    });
  });
}
