// Every test gets the built site under a subpath, and fails on any error in its page.

import { test as base, expect } from "@playwright/test";
import { serve } from "../../src/cli/node/server.ts";
import { Designer } from "../support/designer.js";
import { Player } from "../support/player.js";

export { expect, Player };

async function useFaultless(User, page, site, use) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await use(await User.open(page, site));
  expect(errors).toEqual([]);
}

export const test = base.extend({
  site: [
    async ({ browserName: _ }, use) => {
      const { url, server } = await serve({ folder: "dist", path: "/overprint/" });
      await use(url);
      server.close();
    },
    { scope: "worker" },
  ],
  player: ({ page, site }, use) => useFaultless(Player, page, site, use),
  designer: ({ page, site }, use) => useFaultless(Designer, page, site, use),
});

/** A script is quicker than a person, and its next press would be taken for half of a double one. */
export const pauseBetweenPresses = (page) => page.waitForTimeout(550);

export const saved = (page) => expect(page.getByRole("status")).toHaveText("Saved");

/** A handle to a screenshot's RGBA bytes, which stay in `page`. */
export function pixelsOf(page, png) {
  return page.evaluateHandle(async (data) => {
    const image = await createImageBitmap(await (await fetch(`data:;base64,${data}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, image.width, image.height).data;
  }, png.toString("base64"));
}

/** The share of the screen that is within a little of this colour. */
export async function shareOfColour(page, colour) {
  const screen = await pixelsOf(page, await page.screenshot());
  return screen.evaluate((pixels, wanted) => {
    let count = 0;
    for (let at = 0; at < pixels.length; at += 4) {
      if (wanted.every((value, channel) => Math.abs(pixels[at + channel] - value) < 12)) count++;
    }
    return (4 * count) / pixels.length;
  }, colour);
}

export const SCARF_RED = [0xee, 0x3d, 0x35];
export const WINDOW_LIGHT = [0xed, 0xd6, 0xad];
