// The names that are printed beside a room's parts.

import { everyRoom, readJson, stageFile } from "../support/rooms.js";
import { expect, test } from "./fixtures.js";

const tags = (page) => page.locator(".tags p:visible");

const boxesOf = (page) =>
  tags(page).evaluateAll((all) => all.map((tag) => tag.getBoundingClientRect().toJSON()));

const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

async function boxOfPica(player) {
  const { camera, player: at } = await player.state();
  const scale = player.page.viewportSize().width / camera.width;
  const [left, top] = [(at.x - camera.x) * scale, (at.y - camera.y) * scale];
  return { left, top, right: left + 48 * scale, bottom: top + 72 * scale };
}

test("a new room names its parts until the player has set off, and a restart does not", async ({
  player,
  page,
}) => {
  await player.practise("paper-05");
  await player.ticks(400);
  for (const name of ["Way out", "Door", "Button", "Cube"])
    await expect(tags(page).getByText(name, { exact: true })).toBeVisible();
  await player.setKey("KeyD", true);
  await player.ticks(10);
  await player.setKey("KeyD", false);
  await expect(tags(page)).toHaveCount(0);
  await page.keyboard.press("KeyR");
  await player.ticks(60);
  await expect(tags(page)).toHaveCount(0);
});

test("pointing says what a part does, and a menu puts the names away", async ({ player, page }) => {
  await player.practise("paper-05");
  const { grid } = readJson(stageFile("paper-05"));
  const row = grid.findIndex((cells) => cells.includes("D"));
  await player.pointAt(40 * grid[row].indexOf("D") + 20, 40 * row + 60);
  await player.ticks(40);
  await expect(page.locator(".tags .pointed")).toHaveText("DoorOpen while its wire is on.");
  await page.keyboard.press("Escape");
  await player.frame(0);
  await expect(tags(page)).toHaveCount(0);
});

for (const [locale, width, height] of [
  ["en", 1280, 720],
  ["zh", 667, 340],
]) {
  test.describe(`at ${width} x ${height}`, () => {
    test.use({ locale, viewport: { width, height } });

    test("no room's names cover each other or Pica, or leave the screen", async ({
      player,
      page,
    }) => {
      for (const room of everyRoom) {
        await player.practise(room);
        await player.ticks(20);
        await page.keyboard.press("KeyV");
        await player.ticks(10);
        const boxes = await boxesOf(page);
        const others = [await boxOfPica(player)];
        expect(boxes.length, room).toBeGreaterThan(0);
        for (const box of boxes) {
          expect(
            others.filter((other) => overlap(box, other)),
            room,
          ).toEqual([]);
          expect(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height).toBe(
            true,
          );
          others.push(box);
        }
      }
    });
  });
}
