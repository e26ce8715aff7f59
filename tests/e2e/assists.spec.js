// Assists and speedrunning, by real keys and clicks.

import { readFileSync } from "node:fs";
import { replayOf } from "../support/rooms.js";
import { expect, Player, test } from "./fixtures.js";

test.use({ viewport: { width: 640, height: 360 } });

async function setFromPause({ page, choose }, setting, key, presses = 1) {
  await page.keyboard.press("Escape");
  await page.evaluate(() => window.clock.frame(0));
  await choose("Settings");
  for (let i = 0; i < presses; i++) await page.getByRole("slider", { name: setting }).press(key);
  await choose("Back");
  await choose("Resume");
}

async function openTrials(player) {
  await player.page.keyboard.press("Escape");
  await player.frame(0);
  await player.choose("Trials and replays");
}

async function press(player, key) {
  await player.page.keyboard.press(key);
  await player.frame(0);
}

const pickFile = async (player, file) => {
  const [chooser] = await Promise.all([
    player.page.waitForEvent("filechooser"),
    player.choose("Open a replay file…"),
  ]);
  await chooser.setFiles(file);
};

test("game speed and the loadout's assists change in mid-room", async ({ page, player }) => {
  await player.practise("sample-abilities");
  await player.ticks(10);
  await setFromPause(player, "Game speed", "ArrowLeft", 5);
  const { tick } = await player.state();
  await player.ticks(20);
  expect((await player.state()).tick).toBe(tick + 10);

  await setFromPause(player, "Invulnerable", "ArrowRight");
  await setFromPause(player, "Extra dashes", "ArrowRight", 2);
  await player.ticks(4);
  const { inputs } = await page.evaluate(() => window.overprint.replay());
  expect(inputs).toContainEqual([1, 0, (1 << 12) + (1 << 13) + 2 * (1 << 14)]);
  await openTrials(player);
  await player.choose("Watch this room so far");
  await expect(page.getByText("Verified", { exact: true })).toBeVisible();
});

test("holding Z goes back the way the player came, and play goes on", async ({ page, player }) => {
  await player.practise("paper-01");
  await player.ticks(5);
  const start = await player.state();
  await player.setKey("KeyD", true);
  await player.ticks(30);
  await player.setKey("KeyD", false);
  const farthest = (await player.state()).player.x;

  await player.setKey("KeyZ", true);
  await player.ticks(15);
  await expect(page.getByText("Rewinding")).toBeVisible();
  const halfway = (await player.state()).player.x;
  expect(halfway).toBeGreaterThan(start.player.x);
  expect(halfway).toBeLessThan(farthest);
  await player.ticks(30);
  await expect(page.getByText("No further back")).toBeVisible();
  expect(await player.state()).toMatchObject({ tick: 0, player: { x: start.player.x } });

  await player.setKey("KeyZ", false);
  await player.ticks(10);
  const { tick } = await player.state();
  expect(tick).toBeGreaterThan(0);
  expect((await page.evaluate(() => window.overprint.replay())).inputs).toEqual([[tick, 0, 0]]);
});

test("the timer splits at an ability, against the best of an earlier game", async ({
  page,
  player,
}) => {
  const replay = replayOf("paper-03");
  const PAST_THE_TOOL = 120; // ticks
  const save = { version: 2, room: "paper-03", abilities: [], flags: [], visited: ["paper-03"] };
  async function playFrom(ticks) {
    await player.plant(JSON.stringify({ ...save, ticks }));
    await player.hold();
    await player.choose("Continue");
    await player.frame(0);
  }
  await playFrom(3600);
  await expect(page.getByRole("timer")).toBeHidden();
  await setFromPause(player, "Timer and splits", "ArrowRight");
  await expect(page.getByRole("timer")).toHaveText("1:00");
  await player.play(replay, PAST_THE_TOOL);
  await expect(page.getByRole("listitem")).toHaveText(/^Round portal1:\d\d\.\d\d$/);
  await expect(page.getByRole("status")).toHaveText("Saved");

  await playFrom(3600 - 90);
  await player.play(replay, PAST_THE_TOOL);
  await expect(page.getByRole("listitem")).toContainText("−1.50");
});

test("a time trial keeps its best and its ghost, and leaves the game alone", async ({
  context,
  page,
  player,
  site,
}) => {
  const course = /^01 /;
  await player.hold();
  await player.choose("New game");
  await player.ticks(7);
  await openTrials(player);
  const own = await player.state();
  await page.getByRole("button", { name: course }).first().click();
  await expect(page.getByText("The clock starts when you move.")).toBeVisible();
  await player.play(replayOf("paper-01", { practice: true }));
  await expect(page.getByText("New best")).toBeVisible();
  const time = await page.locator(".result b").innerText();
  await player.choose("Back");
  expect(await player.state()).toMatchObject({
    screen: "pause",
    tick: own.tick,
    player: own.player,
  });
  await page.close();

  const again = await Player.open(await context.newPage(), site);
  await again.hold();
  await again.choose("Continue");
  expect((await again.state()).room).toBe("paper-01");
  await openTrials(again);
  await again.page.getByRole("button", { name: time }).click();
  await expect(again.page.getByText(`Best ${time}`)).toBeVisible();
  await press(again, "Space");
  await again.ticks(30);
  const race = await again.state();
  expect(race.ghost.tick).toBe(race.tick);
  expect(race.ghost.x).toBeGreaterThan(race.player.x + 100);
});

test("a replay is saved as a file, opened, paused and sought", async ({ page, player }) => {
  await player.practise("paper-01");
  await player.setKey("KeyD", true);
  await player.ticks(60);
  const played = await player.state();
  await player.ticks(30);
  await player.setKey("KeyD", false);
  await openTrials(player);
  await player.choose("Watch this room so far");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    player.choose("Save as a file"),
  ]);
  expect(file.suggestedFilename()).toBe("paper-01-1.50s.replay.json");
  await player.choose("Back");

  await pickFile(player, await file.path());
  await expect(page.getByText("Verified", { exact: true })).toBeVisible();
  await player.ticks(10);
  await player.choose("Pause");
  const { tick } = await player.state();
  await player.ticks(10);
  expect(await player.state()).toMatchObject({ screen: "replay", tick });
  const slider = page.getByRole("slider", { name: "Position" });
  await slider.click({ position: { x: 1, y: 8 } });
  await slider.press("ArrowRight");
  expect(await player.state()).toMatchObject({ tick: 60, player: played.player });
});

test("an old replay is an unverified ghost, and a bad file says why", async ({ page, player }) => {
  const old = readFileSync("tests/fixtures/replay-v1.json");
  await player.practise("paper-01");
  await openTrials(player);
  const refusals = [
    [old.subarray(0, 900), "the file ends before its JSON does"],
    [Buffer.alloc(5 << 20, " "), "is larger than the limit of 4 MB"],
    [Buffer.from(`\ufeff${old}`, "utf16le"), "is not UTF-8 text"],
    [Buffer.from(`${old}`.replace('"ticks":617', '"ticks":9')), 'but "ticks" is 9'],
  ];
  for (const [buffer, cause] of refusals) {
    await pickFile(player, { name: "<b>.json", mimeType: "application/json", buffer });
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.getByRole("alert")).toContainText("<b>.json");
  }
  await pickFile(player, "tests/fixtures/replay-v1.json");
  await expect(page.getByText("Unverified")).toBeVisible();
  await player.ticks(60);
  const { ghost } = await player.state();
  expect(ghost.tick).toBeGreaterThanOrEqual(54);
  expect(ghost.x + 24).toBeCloseTo(JSON.parse(old).track[18], -2);
});
