// Firefox in a window, with input from the system, where its own menus and bars can get in the way.

import { execFileSync } from "node:child_process";
import { firefoxOptions, need, paths } from "../support/browser.js";
import { withDisplay } from "../support/display.js";
import { BUTTONS } from "../support/player.js";
import { expect, Player, test } from "./fixtures.js";

const SETTLE_MS = 700; // for a menu or a bar that was going to open

async function playIn(page, site, env) {
  const xdotool = (words) => execFileSync(paths.xdotool, words.split(" "), { env });
  const windows = () => String(xdotool("search --onlyvisible --name .*")).split("\n").length;
  const presses = async (button) =>
    (await page.evaluate(() => window.overprint.replay())).inputs.filter((run) => run[2] & button)
      .length;
  const player = await Player.open(page, `${site}#room=press-01`);
  const state = () => expect.poll(player.state);
  xdotool("mousemove 300 300 click 1");
  const usual = windows();

  await test.step("a dash with the second portal", async () => {
    await page.keyboard.press("Escape");
    const row = page.locator(".controls div div", { has: page.getByText("Dash", { exact: true }) });
    const keys = await row.locator("kbd").allTextContents();
    expect(keys).not.toEqual([]);
    await player.choose("Resume");
    for (const key of keys.map((it) => it.toLowerCase()))
      xdotool(`keydown ${key} click 3 keyup ${key}`);
    await expect
      .poll(() => Promise.all([presses(BUTTONS.dash), presses(BUTTONS.second)]))
      .toEqual([1, 1]);
    await page.waitForTimeout(SETTLE_MS);
    expect(windows()).toBe(usual);
  });

  await test.step("a slip to the quick find keys", async () => {
    xdotool("key apostrophe key slash");
    await page.waitForTimeout(SETTLE_MS);
    xdotool("key f");
    await expect.poll(() => presses(BUTTONS.grab)).toBe(1);
    await state().toMatchObject({ screen: "play" });
  });

  await test.step("Shift dashes too, and the menu that it brings pauses the game", async () => {
    xdotool("keydown Shift_L");
    await expect.poll(() => presses(BUTTONS.dash)).toBe(2);
    xdotool("click 3 keyup Shift_L");
    await expect.poll(windows).toBeGreaterThan(usual);
    await state().toMatchObject({ screen: "pause" });
    await expect(page.locator(".browser-advice")).toContainText("Shift with a right click");
  });
}

test("the default controls work in Firefox", ({ playwright, site }) => {
  need(test, "firefox", "xvfb", "xdotool");
  return withDisplay(async (env) => {
    const browser = await playwright.firefox.launch({ ...firefoxOptions, headless: false, env });
    try {
      await playIn(await browser.newPage({ viewport: null }), site, env);
    } finally {
      await browser.close();
    }
  });
});
