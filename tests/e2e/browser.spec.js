// Living in a browser: focus, layouts and pixel ratios.

import { Designer } from "../support/designer.js";
import { expect, Player, test } from "./fixtures.js";

async function lastAim(page) {
  const { inputs } = await page.evaluate(() => window.overprint.replay());
  return inputs.findLast((run) => run.length === 5)?.slice(3);
}

// Worked out here, not asked of the game: paper-05's puzzle is 1280 x 600 about (640, 340), and is
// shown in the middle of the space that the page leaves, as large as fits.
async function expectAimAt(page, x, y) {
  const clear = await page.locator(".hud .clear").boundingBox();
  const screenHeight = await page.evaluate(() => innerHeight);
  const scale = Math.min(clear.width / 1280, clear.height / 600, screenHeight / 720);
  const [aimX, aimY] = await lastAim(page);
  const [across, down] = [x - clear.x - clear.width / 2, y - clear.y - clear.height / 2];
  expect(Math.abs(aimX - (640 + across / scale))).toBeLessThanOrEqual(1);
  expect(Math.abs(aimY - (340 + down / scale))).toBeLessThanOrEqual(1);
}

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("B3: a hidden tab pauses and does not catch up", async ({ page, player }) => {
  await player.practise("paper-05");
  await page.keyboard.down("KeyD");
  await player.ticks(10);
  await setHidden(page, true);
  await setHidden(page, false);
  await player.frame(60_000);
  expect(await player.state()).toMatchObject({ screen: "pause", tick: 10 });
  await player.choose("Resume");
  await player.ticks(10);
  expect(await player.state()).toMatchObject({ tick: 20, player: { vx: 0 } });
});

test("B3: blur pauses, and releases keys and mouse buttons", async ({ page, player }) => {
  await player.practise("paper-05");
  await page.keyboard.down("KeyD");
  await page.mouse.move(300, 200);
  await page.mouse.down();
  await player.ticks(20);
  await page.evaluate(() => dispatchEvent(new Event("blur"))); // the releases go elsewhere
  expect((await player.state()).screen).toBe("pause");
  await page.keyboard.press("Enter"); // on Resume
  await player.ticks(10);
  expect((await player.state()).player.vx).toBe(0);
  await page.mouse.move(500, 250);
  await page.mouse.down();
  await player.ticks(1);
  await expectAimAt(page, 500, 250);
});

test("B3: a click outside its frame pauses, leaves the focus there, and sticks no key", async ({
  page,
  site,
}) => {
  await page.route(`${site}host`, (route) =>
    route.fulfill({
      contentType: "text/html",
      body: '<input><iframe src="./#room=paper-05" width="640" height="360"></iframe>',
    }),
  );
  await page.goto(`${site}host`);
  const game = await new Player(page.frames()[1]).ready();
  const speed = async () => (await game.state()).player.vx;
  await page.mouse.click(400, 100);
  await page.keyboard.down("KeyD");
  await expect.poll(speed).toBe(6);
  await page.locator("input").click();
  await expect.poll(game.state).toMatchObject({ screen: "pause" });
  await page.keyboard.up("KeyD");
  await page.keyboard.type("sad");
  await expect(page.locator("input")).toHaveValue("sad");
  await game.page.getByRole("heading", { name: "Paused" }).click();
  await page.keyboard.press("Escape");
  await expect.poll(speed).toBe(0);
  await page.keyboard.down("KeyD");
  await expect.poll(speed).toBe(6);
});

test("B3: blur stops a playtest's clock, and disturbs no menu or workshop", async ({
  page,
  site,
}) => {
  // As a file picker does.
  const blurAndReturn = () =>
    page.evaluate(() => ["blur", "focus"].map((type) => dispatchEvent(new Event(type))));
  const designer = await Designer.open(page, site);
  await blurAndReturn();
  expect((await designer.state()).screen).toBe("workshop");
  await designer.press("Shift+t");
  await designer.ticks(5);
  const { screen, tick } = await designer.state();
  expect(screen).toBe("play");
  await blurAndReturn();
  await designer.ticks(5);
  expect(await designer.state()).toMatchObject({ screen: "pause", tick });

  await page.goto(site);
  await (await designer.ready()).choose("Saves");
  await page.keyboard.press("ArrowDown");
  const focused = await page.evaluateHandle(() => document.activeElement);
  await blurAndReturn();
  expect((await designer.state()).screen).toBe("saves");
  expect(await focused.evaluate((it) => it === document.activeElement)).toBe(true);
});

test("B4: keys go by position on AZERTY, and prompts show its labels", async ({
  context,
  page,
  site,
}) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map([["KeyA", "q"]]);
  });
  const player = await Player.open(page, site);
  await player.practise("paper-01");
  await expect(page.locator(".prompt kbd")).toHaveText(["Q", "D"]);
  const session = await context.newCDPSession(page);
  const key = { type: "keyDown", code: "KeyA", key: "q", windowsVirtualKeyCode: 81 };
  await session.send("Input.dispatchKeyEvent", key);
  await player.ticks(5);
  expect((await player.state()).player.vx).toBe(-6);

  // Where the browser does not tell the layout, a label is learnt from the key itself.
  await session.send("Input.dispatchKeyEvent", { ...key, code: "KeyD", key: "e" });
  await expect(page.locator(".prompt kbd")).toHaveText(["Q", "E"]);
});

test("B4: typing in a field does not move the player", async ({ page, player }) => {
  await player.practise("paper-05");
  await page.keyboard.down("KeyD");
  await page.evaluate(() => document.body.appendChild(document.createElement("input")).focus());
  const before = (await player.state()).player;
  await page.keyboard.type("wad rad");
  await player.ticks(10);
  await expect(page.locator("input")).toHaveValue("wad rad");
  expect(await player.state()).toMatchObject({ tick: 10, player: { x: before.x, y: before.y } });
});

test("B4: Tab, function keys and shortcuts are left to the browser; Esc pauses and unpauses", async ({
  page,
  player,
}) => {
  await player.practise("paper-05");
  await player.ticks(5);
  await page.evaluate(() => {
    window.keydowns = [];
    addEventListener("keydown", (event) => window.keydowns.push(event), true);
  });
  for (const key of ["F11", "F12", "ControlOrMeta+KeyR", "Alt+ArrowUp", "Space", "Tab"]) {
    await page.keyboard.press(key);
    await player.ticks(1);
  }
  const taken = () => window.keydowns.filter((it) => it.defaultPrevented).map((it) => it.code);
  expect(await page.evaluate(taken)).toEqual(["Space"]);
  expect((await player.state()).tick).toBe(11);
  await expect(page.getByRole("button", { name: "Pause" })).toBeFocused();

  for (const screen of ["pause", "play", "pause", "play"]) {
    await page.keyboard.down("Escape");
    await player.ticks(1);
    await page.keyboard.down("Escape"); // held, so it repeats
    await page.keyboard.up("Escape");
    await player.ticks(1);
    expect((await player.state()).screen).toBe(screen);
  }
});

for (const deviceScaleFactor of [1, 1.25, 2]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    async function expectTrueAim(page, player) {
      const { width, height } = await page.evaluate(() => ({
        width: innerWidth,
        height: innerHeight,
      }));
      await player.ticks(150); // for the camera to come to rest
      const pixels = await page.locator("canvas").evaluate((canvas) => canvas.width);
      expect(Math.abs(pixels - width * deviceScaleFactor)).toBeLessThan(1);
      for (const share of [0.15, 0.83]) {
        const [x, y] = [Math.round(width * share), Math.round(height * share)];
        await page.mouse.click(x, y);
        await player.ticks(1);
        await expectAimAt(page, x, y);
      }
    }

    test("B5: aim is within a pixel, resized and in full screen", async ({ page, player }) => {
      await player.practise("paper-05");
      await expectTrueAim(page, player);
      const resized = page.evaluate(
        () => new Promise((done) => addEventListener("resize", () => done())),
      );
      await page.setViewportSize({ width: 1111, height: 803 });
      await resized;
      await expectTrueAim(page, player);
      await page.evaluate(() => document.documentElement.requestFullscreen());
      expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
      expect((await player.state()).screen).toBe("play");
      await expectTrueAim(page, player);
    });
  });
}
