// The database answers only when the test says so, after the game has started without it.

import { replayOf } from "../support/rooms.js";
import { button, record, saveIn, slot } from "../support/slots.js";
import { holdOpening, stored, watchConnections } from "../support/stored.js";
import { expect, Player, saved, test } from "./fixtures.js";

test.use({ viewport: { width: 640, height: 360 } });

const answer = (page) => page.evaluate("answer()");
const text = async (page, key) => JSON.parse((await stored(page, {}, "settings"))[key]);

async function comeBackSlowly(player, saves, texts = {}) {
  const entries = Object.entries(texts).map(([key, value]) => [key, JSON.stringify(value)]);
  await stored(player.page, Object.fromEntries(entries), "settings");
  await player.page.addInitScript(holdOpening);
  await player.returnTo(saves);
}

test("saves are said to be unread, not empty, and show when they arrive", async ({
  page,
  player,
}) => {
  await comeBackSlowly(player, { 1: record(1) });
  await expect(page.getByText("Your saves have not been read yet.")).toBeVisible();
  await player.choose("Saves");
  await expect(slot(page, 1)).toContainText("Not read yet");
  await expect(button(page, 1, "Start here")).toHaveCount(0);
  await answer(page);
  await expect(slot(page, 1)).toContainText("The Paper Store");
  await player.choose("Back");
  await player.choose("Continue");
  expect((await player.state()).room).toBe("paper-06");
});

test("a setting or a key that is changed meanwhile costs no other", async ({ page, player }) => {
  const settings = { version: 1, effects: 20, rumble: 0 };
  await comeBackSlowly(player, {}, { settings, bindings: { version: 1, grab: ["KeyG", "Pad2"] } });
  await player.choose("Settings");
  await page.getByRole("slider", { name: "Music" }).press("ArrowLeft");
  await player.choose("Controls");
  await player.choose("Hint: H");
  await page.keyboard.press("KeyN");
  await answer(page);
  await expect(page.getByRole("button", { name: /^Pick up.*: G$/ })).toBeVisible();
  await expect(page.getByRole("button", { name: "Hint: N" })).toBeVisible();
  await expect.poll(() => text(page, "settings")).toEqual({ ...settings, music: 60 });
  await expect
    .poll(() => text(page, "bindings"))
    .toMatchObject({ grab: ["KeyG", "Pad2"], hint: ["KeyN", "Pad12"] });
});

test("a new game that is played meanwhile takes a free slot, and adds to the best times", async ({
  page,
  player,
}) => {
  const best = { "paper-02/west/east": 300, dash: 9000 };
  await comeBackSlowly(player, { 1: record(1) }, { records: { version: 1, best } });
  await player.hold();
  await player.choose("New game");
  for (const room of ["paper-01", "paper-02", "paper-03"]) {
    await player.play(replayOf(room));
    await player.ticks(9);
  }
  await expect(page.getByRole("status")).toContainText("not letting the game save");
  await answer(page);
  await expect(page.getByRole("status")).toContainText("Saved in slot 2");
  expect((await stored(page))[1]).toEqual(record(1));
  expect(await saveIn(page, 2)).toMatchObject({ room: "paper-04", abilities: ["first-portal"] });
  const times = async () => (await text(page, "records")).best;
  await expect.poll(async () => Object.keys(await times())).toHaveLength(3);
  expect(await times()).toMatchObject(best);
});

test("with no slot free, that game is set aside and replaces none", async ({ page, player }) => {
  const saves = { 1: record(1), 2: record(2), 3: record(1) };
  await comeBackSlowly(player, saves);
  await player.choose("New game");
  await answer(page);
  await expect(page.getByRole("status")).toContainText("No slot is free");
  await player.choose("Pause");
  await player.choose("Title screen");
  await player.choose("Saves");
  const spares = page.getByRole("region", { name: "Deleted or set aside" });
  await expect(spares).toContainText("Set aside");
  await spares.getByRole("button", { name: "Delete" }).click();
  await expect(spares.getByRole("listitem")).toHaveText([/Deleted .*Bring back/]);
  expect(await stored(page)).toMatchObject(saves);
});

test("a time is not called the best before the best has been read", async ({ page, player }) => {
  const best = { "paper-01/page/east": 60 };
  await comeBackSlowly(player, {}, { records: { version: 1, best } });
  await player.hold();
  for (const name of ["New game", "Pause", "Trials and replays"]) await player.choose(name);
  await page.getByRole("button", { name: /^01 / }).first().click();
  await player.play(replayOf("paper-01", { practice: true }));
  await expect(page.locator(".result")).not.toContainText("New best");
  await answer(page);
  await expect(page.locator(".result")).toContainText("+3.");
  await expect(page.locator(".result")).not.toContainText("New best");
});

test("a connection that the browser has closed is opened again", async ({ page, site }) => {
  await page.addInitScript(watchConnections);
  const player = await Player.open(page, site);
  await player.hold();
  await player.choose("New game");
  await saved(page);
  expect(await page.evaluate("closeDatabases()")).toBe(1);
  await player.play(replayOf("paper-01"));
  await player.ticks(9);
  await saved(page);
  expect((await saveIn(page, 1)).room).toBe("paper-02");
});
