// Scenes and talk, for someone who never stops walking.

import { expect, saved, test } from "./fixtures.js";

test.use({ viewport: { width: 640, height: 360 } });

async function comeBack(player) {
  await player.hold();
  await player.choose("Continue");
  await player.drawn();
}

async function startAt(player, room, entrance) {
  const save = { room, entrance, checkpoint: entrance, abilities: [], flags: [], visited: [room] };
  await player.plant(JSON.stringify({ version: 2, ...save }));
  await comeBack(player);
}

async function press(player, key) {
  await player.page.keyboard.press(key);
  await player.ticks(1);
}

const SCENES = [
  { room: "loft-05", from: "west", key: "KeyD", column: 27, picture: "proofs" },
  { room: "ink-06", from: "east", key: "KeyA", column: 31, picture: "flood" },
];

for (const { room, from, key, column, picture } of SCENES) {
  test(`holding a key through ${room} shows its picture at its place`, async ({ page, player }) => {
    await startAt(player, room, from);
    await player.setKey(key, true);
    await player.ticks(400);
    const stopped = await player.state();
    expect(stopped.room).toBe(room);
    expect(Math.abs(stopped.player.x + 24 - 40 * column)).toBeLessThan(40);
    if (picture === "flood") await press(player, "Enter");
    await expect(page.locator(".stage img.shown")).toHaveAttribute("src", new RegExp(picture));

    await press(player, "Escape");
    await player.choose("Title screen");
    await comeBack(player);
    await player.setKey(key, false);
    await player.setKey(key, true);
    await player.ticks(400);
    await expect(page.locator(".dialog.locked")).toBeVisible();
  });
}

test("talk that a reload cuts short is in the journal, and is said again", async ({
  page,
  player,
}) => {
  await player.hold();
  await player.choose("New game");
  await player.ticks(60);
  await expect(page.getByText("Page 412")).toBeVisible();
  await saved(page);
  await page.reload();
  await player.ready();
  await comeBack(player);
  await player.ticks(60);
  await expect(page.getByText("Page 412")).toBeVisible();
  await press(player, "KeyJ");
  await expect(page.getByRole("listitem")).toHaveText([/Page 412/, /It has legs/]);
});
