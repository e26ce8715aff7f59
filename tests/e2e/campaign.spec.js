import { overprint, write } from "../support/command.js";
import { replayOf, samples } from "../support/rooms.js";
import { expect, test } from "./fixtures.js";

for (const sample of samples) {
  test(`${sample} by keys and mouse`, async ({ player }) => {
    await player.practise(sample);
    await player.play(replayOf(sample, { practice: true }));
    await player.ticks(15);
    expect((await player.state()).screen).toBe("end");
  });
}

test("G4: pausing on any tick of a room change advances exactly one room", async ({
  page,
  player,
}) => {
  await player.practise("paper-02");
  await player.play(replayOf("paper-02", { practice: true }));
  for (let tick = 0; tick < 22; tick++) {
    await page.keyboard.press("Escape");
    await player.ticks(3);
    expect((await player.state()).screen).toBe("pause");
    await page.keyboard.press("Escape");
    await player.ticks(1);
  }
  expect(await player.state()).toMatchObject({ screen: "play", room: "paper-03" });
});

test("P9: at any frame rate a second is 60 ticks, a short tap counts, and the recording verifies", async ({
  page,
  player,
}) => {
  const endings = [];
  for (const rate of [30, 60, 144, 165, 240]) {
    await player.practise("paper-05");
    await page.keyboard.press("Space"); // down and up between two frames
    await page.keyboard.down("KeyD");
    const peak = await page.evaluate((hertz) => {
      let top = Infinity;
      for (let frame = 0; frame < hertz; frame++) {
        window.clock.frame(1000 / hertz);
        top = Math.min(top, window.overprint.state().player.y);
      }
      return top;
    }, rate);
    await page.keyboard.up("KeyD");
    expect(408 - peak).toBeGreaterThanOrEqual(24);
    endings.push(await page.evaluate(() => window.overprint.replay()));
  }
  for (const ending of endings) expect(ending).toEqual({ ...endings[0], ticks: 60 });
  expect(overprint("replay", write("played.json", endings[0])).stdout).toContain("verified");
});

test("R restarts the room, V shows all of it, and Q and E fire both portals", async ({
  page,
  player,
}) => {
  await player.practise("paper-10");
  await page.keyboard.press("KeyV");
  await player.play({
    ticks: 90,
    inputs: [
      [20, 1, 0],
      [70, 0, 0],
    ],
  });
  const { camera } = await player.state();
  expect(camera.x <= 1 && camera.x + camera.width >= 58 * 40 - 1).toBe(true);
  await player.pointAt(100, 200);
  await page.keyboard.press("KeyQ");
  await player.ticks(20);
  await player.pointAt(220, 200);
  await page.keyboard.press("KeyE");
  await player.ticks(20);
  expect((await player.state()).portals.map((portal) => portal?.y)).toEqual([200, 200]);
  await page.keyboard.press("KeyR");
  await player.frame(0);
  expect(await player.state()).toMatchObject({ tick: 0, portals: [null, null] });
});

test("dialog and menus follow the chosen language, which is remembered", async ({
  page,
  player,
}) => {
  await player.hold();
  await player.choose("简体中文");
  await player.choose("新游戏");
  await player.ticks(55);
  await expect(page.getByText("第 412 页")).toBeVisible();
  await page.keyboard.press("Backspace");
  await player.ticks(1);
  await expect(page.getByText("校对员")).toHaveCount(0);
  await page.reload();
  await player.ready();
  await expect(page.getByRole("button", { name: "继续游戏" })).toBeFocused();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
});

test("a link's text stays text, and a bad link is not a dead end", async ({ page, player }) => {
  await player.practise(encodeURIComponent("<img src=x>%s"));
  await expect(page.getByRole("alert")).toContainText('no room called "<img src=x>%s"');
  await player.choose("Title screen");
  await player.choose("New game");
  expect((await player.state()).room).toBe("paper-01");
});
