// Both outputs against the reference pictures in tests/fixtures/pictures/.

import { OUTPUTS } from "../support/gpu.js";
import { replayOf } from "../support/rooms.js";
import { expect, Player, test } from "./fixtures.js";

test.use({ viewport: { width: 800, height: 450 } });

// The share of pixels that may differ. The CPU puts scenery up to half a pixel from its place.
const LEEWAY = { WebGL: 0.0005, CPU: 0.005 };

async function play(player, room, ticks) {
  await player.practise(room);
  await player.play(replayOf(room, { practice: true }), ticks);
}

const SCENES = {
  ribbons: (player) => play(player, "paper-01", 330),
  async curtain(player) {
    await player.practise("press-06");
    await player.ticks(3);
  },
  "portals-and-wires": (player) => play(player, "bind-12", 300),
  async "whole-room"(player) {
    await player.practise("loft-11");
    await player.page.keyboard.press("KeyV");
    await player.ticks(70);
  },
  async "high-contrast"(player) {
    await player.page.emulateMedia({ contrast: "more" });
    await expect(player.page.locator("html")).toContainClass("contrast");
    await play(player, "ink-05", 300);
  },
};

for (const [output, choose] of Object.entries(OUTPUTS)) {
  test(`${output} draws each scene as its reference picture has it`, async ({ page, site }) => {
    await page.addInitScript(choose);
    const player = await Player.openHeld(page, site);
    await page.addStyleTag({ content: "#screens, .tags { opacity: 0 }" });
    for (const [name, reach] of Object.entries(SCENES)) {
      await reach(player);
      expect
        .soft(await page.screenshot())
        .toMatchSnapshot(`${name}.png`, { threshold: 0.1, maxDiffPixelRatio: LEEWAY[output] });
    }
  });
}
