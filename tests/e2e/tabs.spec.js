// Two tabs of the game share one truth.

import { Toucher } from "../support/devices.js";
import { replayOf } from "../support/rooms.js";
import { exportFrom, press, saveIn, slot } from "../support/slots.js";
import { stored } from "../support/stored.js";
import { test as base, expect, Player, pauseBetweenPresses, saved } from "./fixtures.js";

const test = base.extend({
  other: async ({ context, player: _first, site }, use) =>
    use(await Player.open(await context.newPage(), site)),
});
test.use({ viewport: { width: 640, height: 360 } });

const slider = ({ page }, name) => page.getByRole("slider", { name });
const status = ({ page }) => expect(page.getByRole("status"));

async function begin(player) {
  await player.hold();
  await player.choose("New game");
  await saved(player.page);
}

async function leaveFirstRoom(player) {
  await player.play(replayOf("paper-01"));
  await player.ticks(9);
  await saved(player.page);
}

test("settings, keys and the language that are changed in each hold in both", async ({
  player,
  other,
}) => {
  for (const it of [player, other]) await it.choose("Settings");
  await slider(player, "Music").press("ArrowLeft");
  await slider(other, "Rumble").press("ArrowRight");
  for (const it of [player, other]) {
    await expect(slider(it, "Music")).toHaveAttribute("aria-valuenow", "60");
    await expect(slider(it, "Rumble")).toHaveAttribute("aria-valuenow", "0");
    await it.choose("Controls");
  }
  await player.choose("Hint: H");
  await other.choose("Map: M");
  await player.page.keyboard.press("KeyN");
  await other.page.keyboard.press("KeyB");
  for (const { page } of [player, other])
    await expect(page.getByRole("button", { name: /^(Hint: N|Map: B)$/ })).toHaveCount(2);

  await player.page.reload();
  await player.choose("简体中文");
  await expect(other.page.locator("html")).toHaveAttribute("lang", "zh-Hans");
});

test.describe(() => {
  test.use({ hasTouch: true });

  test("so do the places of touch buttons", async ({ player, other }) => {
    const touchers = [player, other].map(({ page }) => new Toucher(page));
    for (const it of [player, other])
      for (const name of ["Settings", "Controls", "Move the touch buttons"]) await it.choose(name);
    for (const [index, name] of ["jump", "grab"].entries()) {
      await touchers[index].touch(0, await touchers[index].placeOf(name));
      await touchers[index].touch(0, { x: 250 + 100 * index, y: 300 });
      await touchers[index].lift(0);
    }
    for (const it of touchers) {
      await expect.poll(async () => Math.round((await it.placeOf("jump")).x)).toBe(250);
      await expect.poll(async () => Math.round((await it.placeOf("grab")).x)).toBe(350);
    }
  });
});

test("a tab that is left on Saves exports, copies and continues the latest save", async ({
  player,
  other,
}) => {
  await begin(player);
  await other.choose("Saves");
  const before = await slot(other.page, 1).textContent();
  await leaveFirstRoom(player);
  await expect(slot(other.page, 1)).not.toHaveText(before);
  expect(JSON.parse(await exportFrom(other.page, 1)).room).toBe("paper-02");
  await press(other.page, 1, "Copy");
  await saved(other.page);
  expect((await saveIn(other.page, 2)).room).toBe("paper-02");
  await other.choose("Back");
  await other.choose("Continue");
  expect((await other.state()).room).toBe("paper-02");
});

test("S5: a tab that only opens the game and pauses takes nothing from the one being played", async ({
  player,
  other,
}) => {
  await begin(player);
  const before = await stored(player.page);
  await other.choose("Continue");
  await status(other).toContainText("open in another tab");
  await other.choose("Pause");
  expect(await stored(player.page)).toEqual(before);

  await leaveFirstRoom(player);
  await status(other).toContainText("played on in another tab");
  expect(Object.keys(await stored(player.page))).toEqual(["1"]);
  await other.choose("Continue");
  expect((await other.state()).room).toBe("paper-02");
});

test("S5: a forgotten tab does not stop a new one saving, nor roll it back", async ({
  player,
  other,
}) => {
  await begin(player);
  await player.choose("Pause");
  await other.hold();
  await other.choose("Continue");
  await leaveFirstRoom(other);
  await expect.poll(player.state).toMatchObject({ screen: "title" });
  expect(Object.keys(await stored(player.page))).toEqual(["1"]);
  expect((await saveIn(player.page, 1)).room).toBe("paper-02");
});

test("what is found in one tab is had in the other, which is told when it is alone", async ({
  player,
  other,
}) => {
  const save = { room: "paper-03", entrance: "west", checkpoint: "west", visited: [] };
  await player.plant(JSON.stringify({ version: 2, abilities: [], flags: [], ...save }));
  await other.returnTo({});
  for (const it of [player, other]) {
    await it.hold();
    await it.choose("Continue");
  }
  await status(other).toContainText("open in another tab");
  await player.play(replayOf("paper-03"), 200);
  await saved(player.page);
  await player.page.close();
  await status(other).toBeEmpty();
  await expect
    .poll(async () => {
      await other.page.keyboard.press("KeyR");
      await other.ticks(1);
      return (await other.state()).abilities;
    })
    .toEqual(["first-portal"]);
});

test("S5: a game cannot be deleted while another tab plays it", async ({ player, other }) => {
  async function erase() {
    await press(other.page, 1, "Delete");
    await pauseBetweenPresses(other.page);
    await press(other.page, 1, "Delete it");
  }
  await begin(player);
  await other.choose("Saves");
  await erase();
  await expect(other.page.getByRole("alert")).toContainText("being played in another tab");
  await player.page.close();
  await pauseBetweenPresses(other.page);
  await erase();
  await expect(other.page.getByText("Slot 1 is deleted.")).toBeVisible();
});
