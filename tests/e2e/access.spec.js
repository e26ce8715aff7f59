import AxeBuilder from "@axe-core/playwright";
import { Designer } from "../support/designer.js";
import { replayOf } from "../support/rooms.js";
import { tour } from "../support/tour.js";
import { expect, Player, shareOfColour, test, WINDOW_LIGHT } from "./fixtures.js";

test.use({ viewport: { width: 640, height: 360 } });

// Runs in the page: whatever has words that run off either side, or out of their button.
const overflowing = () =>
  [...document.querySelectorAll("#screens :is(h1, h2, p, button, li, dt, dd, .setting)")]
    .filter((element) => {
      const { left, right } = element.getBoundingClientRect();
      const spills = element.matches("button") && element.scrollHeight > element.clientHeight + 4;
      return !element.closest(".unseen") && (left < 0 || right > innerWidth || spills);
    })
    .map((element) => element.textContent);

async function expectAccessible(page, screen) {
  await page.addStyleTag({
    content: "* { animation: none !important; transition: none !important }",
  });
  // Parsing axe again for each screen would take longer than running it.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  expect.soft(found, screen).toEqual([]);
  expect.soft(await page.evaluate(overflowing), screen).toEqual([]);
}

test("every screen is reached by keyboard, fits, and passes axe", async ({ page, player }) => {
  await tour(player, "en", { captions: 1 }, (screen) => expectAccessible(page, screen));
});

test.describe("on a Chinese phone", () => {
  test.use({ locale: "zh-TW", viewport: { width: 360, height: 640 }, contrast: "more" });

  test("so too at the largest text, in high contrast", async ({ page, player }) => {
    await tour(player, "zh", { "text-size": 175 }, (screen) => expectAccessible(page, screen));
    await expect(page.locator("html")).toHaveCSS("font-size", "24.5px");
  });
});

test("the workshop passes axe", async ({ page, site }) => {
  await Designer.open(page, site);
  await expectAccessible(page, "workshop");
});

test("the language is the first of the browser's that the game has", async ({ page, site }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: ["ja", "zh-HK", "en"] }),
  );
  await Player.open(page, site);
  await expect(page.getByRole("button", { name: "新游戏" })).toBeFocused();
});

test("the picture follows the system's contrast and motion, until the player overrules it", async ({
  page,
  player,
}) => {
  // All that is above the player, who always breathes.
  async function look() {
    const { camera, player: body } = await player.state();
    const hat = Math.floor(((body.y - 40 - camera.y) * 640) / camera.width);
    return page.screenshot({ clip: { x: 0, y: 40, width: 640, height: hat - 40 } });
  }
  async function isStill() {
    await player.ticks(20);
    const before = await look();
    await player.ticks(20);
    return before.equals(await look());
  }
  await player.practise("paper-01");
  expect(await isStill()).toBe(false);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator("html")).toHaveClass("less-motion fewer-flashes", { timeout: 5000 });
  expect(await isStill()).toBe(true);

  await page.emulateMedia({ contrast: "more" });
  await expect(page.locator("html")).toContainClass("contrast");
  await player.ticks(1);
  expect(await shareOfColour(page, WINDOW_LIGHT)).toBeLessThan(0.001);
  expect(await shareOfColour(page, [0, 0, 0])).toBeGreaterThan(0.15);

  await player.choose("Pause");
  await player.choose("Settings");
  await page.getByRole("slider", { name: "High contrast" }).press("ArrowLeft");
  await player.choose("Back");
  await player.choose("Resume");
  await player.ticks(1);
  expect(await shareOfColour(page, WINDOW_LIGHT)).toBeGreaterThan(0.01);
});

test("a caption names a door and the way to it", async ({ page, player }) => {
  await player.returnTo({}, { captions: 1 });
  await player.practise("paper-05");
  await page.evaluate(() => {
    const log = document.querySelector("[role=log]");
    window.captions = [];
    new MutationObserver(() => window.captions.push(log.innerHTML)).observe(log, {
      childList: true,
    });
  });
  await player.play(replayOf("paper-05", { practice: true }));
  expect((await page.evaluate(() => window.captions)).join()).toMatch(/"Right:"><\/i>A door opens/);
});
