// The Controls screen.

import { PAD, Padder } from "../support/devices.js";
import { stored } from "../support/stored.js";
import { expect, test } from "./fixtures.js";

test.use({ viewport: { width: 640, height: 360 } });

async function isInAir(player, press) {
  await player.practise("paper-07");
  await player.ticks(5);
  await press();
  await player.ticks(3);
  return !(await player.state()).player.grounded;
}

test("keys and mouse buttons are rebound, swapped, refused, kept, reset and brought back", async ({
  page,
  player,
}) => {
  const news = page.locator(".news");
  async function rebind(place, key) {
    await player.choose(place);
    await page.keyboard.press(key);
  }
  await player.hold();
  await player.choose("Settings");
  await player.choose("Controls");
  await rebind("Jump (hold for higher): Space", "Comma");
  await expect(news).toHaveText(", is now Jump (hold for higher).");
  await rebind("Map: M", "KeyJ");
  await expect(news).toHaveText("J was Journal, so the two have swapped.");
  await rebind("Left: add a key", "KeyF");
  await expect(news).toContainText("Not changed: F is all that Pick up");
  await rebind("Pause: Esc", "KeyB");
  await expect(news).toContainText("Esc and Start always pause");
  await rebind("Hint: H", "Tab");
  await expect(news).toContainText("Tab is left to the browser");
  await rebind("Hint: H", "Escape");
  expect((await player.state()).screen).toBe("controls");
  await player.choose("Jump (hold for higher): W");
  await page.mouse.click(20, 20, { button: "right" });
  await expect(news).toHaveText("Right click was taken from Pointed portal.");

  await stored(page, {}, "settings"); // waits behind the write
  await page.reload();
  await player.ready();
  expect(await isInAir(player, () => page.keyboard.press("Space"))).toBe(false);
  expect(await isInAir(player, () => page.keyboard.press("Comma"))).toBe(true);
  expect(await isInAir(player, () => page.mouse.click(300, 200, { button: "right" }))).toBe(true);
  for (const screen of ["map", "play"]) {
    await page.keyboard.press("KeyJ");
    await player.frame(0);
    expect((await player.state()).screen).toBe(screen);
  }

  await player.choose("Pause");
  await player.choose("Controls");
  await player.choose("Reset keys and buttons");
  await page.keyboard.press("Escape");
  expect((await player.state()).screen).toBe("pause");
  expect(await isInAir(player, () => page.keyboard.press("Space"))).toBe(true);

  await player.choose("Pause");
  await player.choose("Controls");
  await player.choose("Bring mine back");
  expect(await isInAir(player, () => page.keyboard.press("Comma"))).toBe(true);
});

test("a gamepad rebinds its own buttons", async ({ page, player: _opened }) => {
  const player = new Padder(page);
  await player.practise("paper-07");
  await player.plugIn();
  await player.press(PAD.START);
  await player.choose("Controls");
  await player.press(PAD.DOWN, PAD.DOWN, PAD.DOWN);
  await player.choose("Jump (hold for higher): LB", PAD.RIGHT);
  await player.press(PAD.X);
  await expect(page.locator(".news")).toContainText("so the two have swapped");
  await player.press(PAD.A, PAD.START); // asks again, and calls it off
  expect((await player.state()).screen).toBe("controls");
  await player.press(PAD.B, PAD.B);
  expect(await isInAir(player, () => player.press(PAD.LB))).toBe(false);
  expect(await isInAir(player, () => player.press(PAD.X))).toBe(true);
});
