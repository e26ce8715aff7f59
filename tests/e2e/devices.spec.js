// Playing by touch alone, by gamepad alone and by keyboard alone.

import { PAD, Padder, Toucher, Typist } from "../support/devices.js";
import { BUTTONS } from "../support/player.js";
import { record, replayOf, stageFile } from "../support/rooms.js";
import { stored } from "../support/stored.js";
import { expect, pauseBetweenPresses, test } from "./fixtures.js";

// Asking for the player opens the page; each test then makes a player of its own kind.
test.beforeEach(({ player }) => player.hold());

const speed = async (player) => (await player.state()).player.vx;

async function shots(page) {
  const { inputs } = await page.evaluate(() => window.overprint.replay());
  return inputs.filter((run) => run.length === 5).map((run) => run.slice(3));
}

async function cross(player, room, replay = replayOf(room)) {
  expect(await player.state()).toMatchObject({ screen: "play", room });
  await player.play(replay);
  for (let tick = 0; tick < 30 && (await player.state()).room === room; tick++)
    await player.ticks(1);
  expect((await player.state()).room).not.toBe(room);
}

// The third has a locked talk, and needs a shot.
async function crossFirstRooms(player) {
  for (const room of ["paper-01", "paper-02", "paper-03"]) await cross(player, room);
}

async function beat(player, room, boss) {
  const replay = replayOf(room, { practice: true });
  const halfway = replay.inputs.length >> 1;
  await player.practise(room);
  await player.play({ ...replay, inputs: replay.inputs.slice(0, halfway) });
  await expect(player.page.locator(".boss")).toHaveText(boss);
  await expect(player.page.locator(".hits")).toHaveAccessibleName(/[1-8] \/ 9/);
  await player.play({ ...replay, inputs: replay.inputs.slice(halfway) });
  await player.ticks(15);
  expect((await player.state()).room).not.toBe(room);
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 667, height: 375 }, hasTouch: true, isMobile: true });

  test("touch alone, from the title to the fourth room", async ({ page }) => {
    const player = new Toucher(page);
    await player.choose("New game");
    await expect(page.locator(".prompt")).toContainText("Slide");
    await expect(page.locator(".touch-first")).toHaveClass(/absent/);
    await crossFirstRooms(player);
    await expect(page.locator(".touch-first")).toHaveClass(/picked/);
    await expect(page.locator(".touch-second")).toHaveClass(/absent/);
    await player.tap("map");
    expect((await player.state()).screen).toBe("map");
    await pauseBetweenPresses(page); // Back is where the map's button was
    await player.choose("Back");
    await player.tap("pause");
    await expect(page.getByText("Tap the room, or drag from")).toBeVisible();
  });

  test("touch alone beats a boss, whose bar counts the hits", ({ page }) =>
    beat(new Toucher(page), "press-09", "The Platen"));

  test("B8: lifting one finger does not release another, and a lost one fires nothing", async ({
    page,
  }) => {
    const player = new Toucher(page);
    await player.practise("paper-07");
    await player.touch(0, await player.placeOf("stick", 40));
    await player.touch(1, await player.placeOf("stick", -40));
    await player.tap("grab");
    await player.lift(1);
    await player.ticks(5);
    expect(await speed(player)).toBe(6);
    await player.touch(1, { x: 300, y: 200 });
    await player.send("touchCancel", []);
    expect(await player.ticksIn(10)).toBe(10);
    expect(await speed(player)).toBe(0);
    expect(await shots(page)).toEqual([]);
  });

  test("upright, a tap fires the picked portal, and time slows under the finger", async ({
    page,
  }) => {
    const player = new Toucher(page);
    await page.setViewportSize({ width: 375, height: 667 });
    await player.practise("paper-07");
    await player.settle();
    await player.ticks(60);
    await player.tap("second");
    await player.touch(0, { x: 160, y: 570 }); // between the buttons
    await player.lift(0);
    await player.ticks(5);
    expect(await shots(page)).toEqual([]);
    await player.touch(0, await player.onScreen(700, 170));
    expect(await player.ticksIn(25)).toBe(5);
    await player.lift(0);
    await player.ticks(1);
    const { inputs } = await page.evaluate(() => window.overprint.replay());
    expect(inputs.at(-1)[2]).toBe(BUTTONS.second);
    const [[x, y]] = await shots(page);
    expect(Math.hypot(x - 700, y - 170)).toBeLessThan(4);
  });

  test("a finger rewinds, skips a locked talk, and fills the screen", async ({ page }) => {
    const player = new Toucher(page);
    await player.choose("New game");
    for (const room of ["paper-01", "paper-02"]) await cross(player, room);
    const replay = replayOf("paper-03");
    const advances = replay.inputs.findIndex(([, , buttons]) => buttons & BUTTONS.advance);
    await player.play({ ...replay, inputs: replay.inputs.slice(0, advances) });
    await expect(page.locator(".dialog.locked")).toBeVisible();
    await player.tap("skip");
    await player.ticks(30);
    await expect(page.locator(".dialog.locked")).toHaveCount(0);

    await player.touch(0, await player.placeOf("rewind"));
    expect(await player.ticksIn(5)).toBeLessThan(0);
    await player.lift(0);
    expect(await player.ticksIn(5)).toBe(5);
    await player.tap("full-screen");
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  });

  test("a moved button stays moved, for that way of holding the phone", async ({ page }) => {
    const player = new Toucher(page);
    await player.choose("Settings");
    await player.choose("Controls");
    await player.choose("Move the touch buttons");
    await player.touch(0, await player.placeOf("jump"));
    await player.touch(0, { x: 300, y: 300 });
    await player.lift(0);
    await player.choose("Done");
    await stored(page, {}, "settings"); // waits behind the write
    await page.reload();
    await player.ready();
    await player.practise("paper-07");
    const { x, y } = await player.placeOf("jump");
    expect([x, y].map(Math.round)).toEqual([300, 300]);
    await page.setViewportSize({ width: 375, height: 667 });
    await player.settle();
    expect((await player.placeOf("jump")).y).toBeGreaterThan(580);
  });

  test("putting the buttons back spares the other way of holding it, and can be undone", async ({
    page,
  }) => {
    const layout = { "portrait-jump": [20, 30], "landscape-jump": [40, 50] };
    const kept = async () => JSON.parse((await stored(page, {}, "settings"))["touch-layout"]);
    const player = new Toucher(page);
    await stored(page, { "touch-layout": JSON.stringify(layout) }, "settings");
    await page.reload();
    for (const name of ["Settings", "Controls", "Move the touch buttons", "Put them back"]) {
      await player.choose(name);
      await pauseBetweenPresses(page);
    }
    await expect.poll(kept).toEqual({ "portrait-jump": [20, 30] });
    await player.choose("Bring mine back");
    await expect.poll(kept).toEqual(layout);
  });
});

test.describe("at a desk", () => {
  test.use({ viewport: { width: 640, height: 360 } });

  async function padder(page, pad) {
    const player = new Padder(page);
    await player.plugIn(pad);
    return player;
  }

  test("gamepad alone, from the title to the fourth room", async ({ page }) => {
    const player = await padder(page, { id: "DualSense (Vendor: 054c)" });
    await player.choose("Saves");
    expect((await player.state()).screen).toBe("saves");
    await player.press(PAD.B);
    await player.choose("New game");
    await expect(page.locator(".prompt kbd")).toHaveText("Left stick");
    await crossFirstRooms(player);
    expect(await page.evaluate(() => window.rumbles.length)).toBeGreaterThan(0);
    for (const [button, screen] of [
      [PAD.VIEW, "map"],
      [PAD.VIEW, "play"],
      [PAD.START, "pause"],
    ]) {
      await player.press(button);
      expect((await player.state()).screen).toBe(screen);
    }
    await expect(page.locator(".controls")).toContainText("L2");
    await page.keyboard.press("ArrowDown");
    await expect(page.locator(".controls")).not.toContainText("L2");
  });

  test("gamepad alone beats a boss", async ({ page }) =>
    beat(await padder(page), "press-09", "The Platen"));

  test("the gamepad works settings, dialogs and back; rumble and snap obey them", async ({
    page,
  }) => {
    const player = await padder(page);
    async function shootPastPaper() {
      await player.practise("paper-07");
      await player.input([1, 0]);
      await player.ticks(90); // off the ledge, to the floor
      await player.input([0, 0]);
      await player.ticks(30);
      await page.evaluate(() => window.rumbles.splice(0));
      const { player: body } = await player.state();
      await player.input([0, BUTTONS.first, body.x > 440 ? 354 : 526, 640]);
      await player.ticks(20);
      return (await player.state()).portals[0];
    }
    expect(await shootPastPaper()).toMatchObject({ facing: "up" });
    expect(await page.evaluate(() => window.rumbles.length)).toBe(1);

    await player.press(PAD.START);
    await player.choose("Settings");
    for (const name of ["Rumble", "Aim snaps to paper"]) {
      const row = page.getByRole("slider", { name });
      await player.reach(row, PAD.UP);
      await player.press(name === "Rumble" ? PAD.A : PAD.LEFT);
      await expect(row).toHaveAttribute("aria-valuetext", "Off");
    }
    await page.evaluate(() => {
      const dialog = document.body.appendChild(document.createElement("dialog"));
      dialog.innerHTML = "<button>One</button><button>Two</button>";
      dialog.showModal();
    });
    await player.reach(page.getByRole("button", { name: "Two" }));
    for (const screen of ["settings", "pause", "play"]) {
      await player.press(PAD.B);
      expect((await player.state()).screen).toBe(screen);
    }
    expect(await shootPastPaper()).toBeNull();
    await player.input([0, BUTTONS.first, 440, 640]);
    await player.ticks(20);
    expect((await player.state()).portals[0]).not.toBeNull();
    expect(await page.evaluate(() => window.rumbles)).toEqual([]);
  });

  test("the right stick scrolls a menu, for as long as it is tilted", async ({ page }) => {
    const player = await padder(page);
    await player.practise("paper-07");
    await player.press(PAD.START);
    await player.choose("Controls");
    const scrolled = () =>
      page
        .locator(".screen, .leaf")
        .evaluateAll((all) => all.reduce((sum, it) => sum + it.scrollTop, 0));
    const tiltFor = async (tilt, frames) => {
      const before = await scrolled();
      for (let frame = 0; frame < frames; frame++) await player.set({}, { 3: tilt });
      return (await scrolled()) - before;
    };
    expect(await tiltFor(1, 4)).toBeGreaterThan(40);
    expect(await tiltFor(0, 2)).toBe(0);
    expect(await tiltFor(-1, 2)).toBeLessThan(-20);
  });

  test("B8: an odd or unplugged gamepad leaves nothing stuck", async ({ page }) => {
    const player = await padder(page, {
      axes: [-1, Number.NaN],
      buttons: 40,
      stuck: [PAD.RIGHT, 33],
    });
    await player.practise("paper-07");
    await player.press(39);
    await player.ticks(10);
    expect(await speed(player)).toBe(0);

    await player.plugIn();
    await player.set({ [PAD.RIGHT]: true }, { 0: 1 });
    await player.ticks(5);
    expect(await speed(player)).toBe(6);
    await player.unplug();
    expect((await player.state()).screen).toBe("pause");
    await player.plugIn();
    await player.press(PAD.A);
    await player.ticks(10);
    expect(await player.state()).toMatchObject({
      screen: "play",
      player: { vx: 0, grounded: true },
    });
  });

  test("keyboard alone, from the title to the fourth room", async ({ page }) => {
    const player = new Typist(page);
    await page.keyboard.press("Enter");
    for (const room of ["paper-01", "paper-02"]) await cross(player, room);
    // Steering the sight takes time, so the talk does not end where the replay expects.
    await player.play(replayOf("paper-03"));
    await page.keyboard.press("Backspace");
    await page.keyboard.down("KeyD");
    await player.ticks(120);
    expect((await player.state()).room).toBe("paper-04");
  });

  test("keyboard alone makes a shot in mid-air, and finds paper by itself", async ({ page }) => {
    const player = new Typist(page);
    await player.practise("paper-07");
    await player.sightOn(440, 640);
    const [leap] = record(
      stageFile("paper-07"),
      "tests/fixtures/solution-mid-air.json",
      "practice",
    );
    await cross(player, "paper-07", leap);

    await player.practise("paper-07");
    await player.play({
      ticks: 45,
      inputs: [
        [35, 1, 0],
        [10, 0, 0],
      ],
    }); // to the edge
    for (const key of ["KeyI", "KeyQ"]) await page.keyboard.press(key);
    await player.ticks(60);
    expect((await player.state()).portals[0]).toMatchObject({ facing: "up" });
  });

  test("time while aiming: the mouse is held to aim, and let go to shoot", async ({ page }) => {
    const player = new Typist(page);
    await player.practise("paper-07");
    for (const ticks of [5, 0]) {
      await page.keyboard.press("Escape");
      await player.frame(0);
      await player.choose("Settings");
      await page.getByRole("slider", { name: "Time while aiming" }).press("ArrowRight");
      await player.choose("Back");
      await player.choose("Restart room");
      await player.frame(0);
      await page.mouse.move(100, 100);
      await page.mouse.down();
      expect(await player.ticksIn(25)).toBe(ticks);
      await page.mouse.move(220, 300);
      const { camera } = await player.state();
      const pointed = [camera.x, camera.y].map((from, axis) => {
        return from + ([220.5, 300.5][axis] * camera.width) / 640;
      });
      expect(await shots(page)).toEqual([]);
      await page.mouse.up();
      expect(await player.ticksIn(5)).toBe(5);
      const [[x, y], ...more] = await shots(page);
      expect(more).toEqual([]);
      expect(Math.hypot(x - pointed[0], y - pointed[1])).toBeLessThan(2);
    }
    await page.mouse.down();
    await player.frame(0);
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await page.keyboard.press("Enter"); // on Resume
    expect(await player.ticksIn(20)).toBe(20);
    expect(await shots(page)).toHaveLength(1);
  });
});
