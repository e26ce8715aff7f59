// What a link and a playtest tell the player about a run.

import { readFileSync } from "node:fs";
import { Designer, linkOf } from "../support/designer.js";
import { expect, test } from "./fixtures.js";

const exit = (id, column) => ({ kind: "exit", id, at: [column, 0], size: [1, 3] });
const room = {
  version: 1,
  id: "hall",
  abilities: ["first-portal", "second-portal"],
  grid: [...Array(3).fill(".".repeat(12)), "#".repeat(12)],
  things: [exit("west", 0), exit("east", 11)],
};
const LINK = linkOf(JSON.stringify({ version: 1, rooms: [room], run: [[200, 1, 0]] }));
const follow = (page, hash) => page.evaluate((to) => location.assign(to), hash);

async function walk(player, key, ticks) {
  await player.page.keyboard.down(key);
  await player.ticks(ticks);
  await player.page.keyboard.up(key);
}

test("a link shows its controls and a waiting clock, turns back at the way in, and owns up to a slower time", async ({
  player,
  page,
}) => {
  await player.hold();
  await follow(page, `${LINK}).`);
  await expect(page.getByText("Verified")).toBeVisible();
  await player.ticks(60);
  await expect(page.getByRole("list", { name: "Controls" })).toContainText("to jump");
  await expect(page.getByText("The clock starts when you move.")).toBeVisible();
  await walk(player, "a", 10);
  await player.ticks(20);
  await expect(page.getByText("That is the way in.")).toBeVisible();
  await walk(player, "d", 5);
  await player.ticks(60);
  await walk(player, "d", 100);
  await expect(page.getByText(/The author was faster by \d\.\d\d s/)).toBeVisible();
  await expect(page.getByText("Stet")).toHaveCount(0);
});

test("a finish with an assist is stamped so", async ({ player, page }) => {
  await player.hold();
  await follow(page, LINK);
  await expect(page.getByText("Verified")).toBeVisible();
  await walk(player, "d", 20);
  await walk(player, "z", 5);
  await walk(player, "d", 100);
  await expect(page.getByText("With assists: rewinding")).toBeVisible();
});

test("the first release's link is verified in a browser without compression streams", async ({
  player,
  page,
}) => {
  await page.evaluate(() => Object.assign(window, { DecompressionStream: undefined }));
  await player.hold();
  await follow(page, readFileSync("tests/fixtures/link-v1.txt", "utf8").trim());
  await expect(page.getByText("Verified")).toBeVisible();
});

test("Esc pauses a playtest, whose run goes on to prove the room", async ({ page, site }) => {
  const designer = await Designer.open(page, site);
  const choose = (name) => page.getByRole("button", { name }).click();
  await designer.press("Shift+T");
  await walk(designer, "d", 30);
  await expect(page.getByText("Playtest", { exact: true })).toBeVisible();
  await expect(page.getByText("not saved")).toHaveCount(0);
  await designer.press("Escape");
  await designer.frame(0);
  await choose("Resume");
  await walk(designer, "d", 300);
  await expect(page.getByText(/^Proven · /)).toBeVisible();

  await designer.press("Shift+T");
  await designer.ticks(5);
  await designer.press("Escape");
  await designer.frame(0);
  await choose("Back to the workshop");
  await expect(page.getByRole("application", { name: "The room" })).toBeVisible();
});
