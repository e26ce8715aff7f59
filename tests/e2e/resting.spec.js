// Nothing is drawn while nothing moves, and the picture is right all the same.

import { Designer } from "../support/designer.js";
import { OUTPUTS, skipQuads, watchOutputs } from "../support/gpu.js";
import { expect, Player, shareOfColour, test, WINDOW_LIGHT } from "./fixtures.js";

test.use({ viewport: { width: 900, height: 560 } });
test.beforeEach(({ page }) => page.addInitScript(watchOutputs));

const drawsSoFar = (page) => page.evaluate(() => window.watched.draws);

/** Of 20 frames, a tick apart, after two for whatever has just happened. No other task comes between. */
const framesDrawn = (page) =>
  page.evaluate(() => {
    for (let frame = 0; frame < 2; frame++) window.clock.ticks(1);
    let drawn = 0;
    for (let frame = 0; frame < 20; frame++) {
      const before = window.watched.draws;
      window.clock.ticks(1);
      drawn += window.watched.draws > before;
    }
    return drawn;
  });

/** Waits for a second of real time in which no timer or other task has anything drawn. */
async function expectRest(page) {
  await expect(async () => {
    expect(await framesDrawn(page)).toBe(0);
    const before = await drawsSoFar(page);
    await page.waitForTimeout(1000);
    await framesDrawn(page);
    expect(await drawsSoFar(page)).toBe(before);
  }).toPass({ timeout: 30_000 });
}

for (const [output, choose] of Object.entries(OUTPUTS)) {
  test(`${output} draws nothing in a menu, and keeps its picture`, async ({ page, site }) => {
    await page.addInitScript(choose);
    const player = await Player.openHeld(page, site);
    await player.choose("New game");
    await player.drawn();
    expect(await framesDrawn(page)).toBe(20);
    for (const key of ["KeyM", "KeyM", "Escape"]) {
      await page.keyboard.press(key);
      await player.ticks(1);
      if ((await player.state()).screen !== "play") await expectRest(page);
    }
    await page.keyboard.press("KeyD");
    expect(await framesDrawn(page)).toBe(0);
    expect((await player.state()).screen).toBe("pause");

    await page.addStyleTag({ content: "#screens { opacity: 0 }" });
    const light = await shareOfColour(page, WINDOW_LIGHT);
    expect(light).toBeGreaterThan(0.01);
    await page.evaluate(() => dispatchEvent(new Event("resize"))); // which clears the canvas
    await expectRest(page);
    expect(await shareOfColour(page, WINDOW_LIGHT)).toBeCloseTo(light, 3);
    await page.setViewportSize({ width: 720, height: 448 });
    await expect
      .poll(() => framesDrawn(page).then(() => shareOfColour(page, WINDOW_LIGHT)))
      .toBeGreaterThan(0.7 * light);
  });
}

test("the title comes to rest within three seconds, and stirs for the pointer", async ({
  page,
  site,
}) => {
  await page.addInitScript(OUTPUTS.WebGL); // which shows even a frame that changes nothing
  const player = await Player.openHeld(page, site);
  expect(await framesDrawn(page)).toBe(20);
  await player.ticks(158);
  expect(await framesDrawn(page)).toBe(0);
  await page.mouse.move(700, 300);
  expect(await framesDrawn(page)).toBe(20);
});

test("a title at rest is centred again when the phone is turned", async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const player = await Player.openHeld(page, site);
  await player.ticks(200);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(async () => {
    await player.ticks(200);
    const { camera } = await player.state();
    expect(camera.width).toBeGreaterThan(camera.height);
    expect(Math.abs(camera.x + camera.width / 2 - 640)).toBeLessThan(3);
  }).toPass({ timeout: 30_000 });
});

test("an unverified replay is drawn for as long as it plays", async ({ page, site }) => {
  await page.addInitScript(OUTPUTS.WebGL);
  await page.addInitScript(skipQuads);
  const player = await Player.openHeld(page, site);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    player.choose("Watch a replay…"),
  ]);
  await chooser.setFiles("tests/fixtures/replay-v1.json");
  await expect(page.getByText("Unverified")).toBeVisible();
  await player.drawn();
  for (let tick = 0; tick < 590; tick += 22) expect(await framesDrawn(page), `${tick}`).toBe(20);
  await player.ticks(300);
  await expectRest(page);
});

test("an idle workshop draws nothing, and shows the pointer's cell at once", async ({
  page,
  site,
}) => {
  await page.addInitScript(OUTPUTS.WebGL);
  const designer = await Designer.open(page, site);
  await expectRest(page);
  await designer.hover([10, 10]);
  await designer.frame(0);
  const before = await drawsSoFar(page);
  await page.mouse.move(450, 200);
  await designer.frame(0);
  expect(await drawsSoFar(page)).toBeGreaterThan(before);
});
