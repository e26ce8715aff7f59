// The map, benches, talk and the journal, as a player meets them.

import { readFileSync } from "node:fs";
import { journey, readJson } from "../support/rooms.js";
import { stored } from "../support/stored.js";
import { expect, saved, test } from "./fixtures.js";

test.use({ viewport: { width: 640, height: 360 } });

const finished = JSON.parse(journey("everything").save);

async function continueFrom(player, save) {
  await player.plant(JSON.stringify({ ...finished, ...save }));
  await player.hold();
  await player.choose("Continue");
  await player.drawn();
}

async function press(player, key) {
  await player.page.keyboard.press(key);
  await player.ticks(1);
}

test("the map shows where you are, and a bench takes you to another zone's", async ({
  page,
  player,
}) => {
  await continueFrom(player, { room: "paper-06", entrance: "west", checkpoint: "bench" });
  await press(player, "KeyM");
  await expect(page.getByRole("img", { name: "You are here: Recto, Verso" })).toBeVisible();
  await expect(page.locator(".chart .page")).toHaveCount(finished.visited.length);
  await player.choose("The Alembic");
  await player.drawn();
  await saved(page);
  expect(await player.state()).toMatchObject({ screen: "play", room: "ink-06" });

  await player.play({ ticks: 40, inputs: [[40, 1, 0]] });
  await press(player, "KeyM");
  await expect(page.getByRole("navigation").getByRole("button")).toHaveText(["The Alembic"]);
  await expect(page.getByText("From any bench")).toBeVisible();
  const before = await player.state();
  await page.locator(".chart .page.chosen").click(); // your own room, which a click must not reset
  await page.locator(".chart .page").nth(5).click();
  expect(await player.state()).toEqual(before);
  await player.choose("The Alembic");
  expect(await player.state()).toMatchObject({ screen: "play", room: "ink-06", tick: 0 });
});

test("a menu comes to rest: none of its animations is endless", async ({ page, player }) => {
  await continueFrom(player, { room: "paper-06", entrance: "west", checkpoint: "bench" });
  const lastParts = { KeyM: ".chart .you", KeyJ: ".speech", Escape: ".pause" };
  for (const [key, part] of Object.entries(lastParts)) {
    await press(player, key);
    await expect(page.locator(part).last()).toBeVisible();
    const ends = await page.evaluate(() =>
      document.getAnimations().map(({ effect }) => effect.getComputedTiming().endTime),
    );
    expect(ends).not.toContain(Number.POSITIVE_INFINITY);
    await press(player, key);
  }
});

test("the map has the room that you are in, even if the save has not seen it", async ({
  page,
  player,
}) => {
  await continueFrom(player, {
    room: "paper-06",
    entrance: "west",
    checkpoint: "bench",
    visited: [],
  });
  await press(player, "KeyM");
  await expect(page.getByRole("heading", { name: "06 Recto, Verso" })).toBeVisible();
  await press(player, "KeyM");
  expect((await player.state()).screen).toBe("play");
});

test("a key while a line is typed finishes it, the next goes on, and the log keeps it", async ({
  page,
  player,
}) => {
  await player.hold();
  await player.choose("New game");
  await player.ticks(55);
  await expect(page.locator(".typing")).toContainText("Page 412");
  await press(player, "Enter");
  await expect(page.locator(".typing")).toHaveCount(0);
  await expect(page.getByText("Page 412")).toBeVisible();
  await press(player, "Enter");
  await expect(page.getByText("It has legs")).toBeVisible();
  await expect(page.locator(".dialog img")).toHaveJSProperty("complete", true);
  await press(player, "KeyJ");
  await expect(page.getByRole("listitem")).toHaveText([/Page 412/, /It has legs/]);
});

test("a lectern shows its still on a key press, and skipping takes it down", async ({
  page,
  player,
}) => {
  await continueFrom(player, { room: "bind-04", entrance: "bench", checkpoint: "bench" });
  await player.play({
    ticks: 50,
    inputs: [
      [34, -1, 0],
      [16, 0, 0],
    ],
  });
  await expect(page.locator(".prompt")).toContainText("to use");
  await press(player, "KeyF");
  await expect(page.locator(".stage img")).toHaveClass("shown");
  await press(player, "Backspace");
  await expect(page.locator(".stage")).not.toHaveClass(/covered/);
});

test("an achievement gets a toast, and the gallery shows progress", async ({ page, player }) => {
  await continueFrom(player, {
    room: "paper-02",
    entrance: "west",
    checkpoint: "west",
    abilities: [],
    flags: [],
    visited: [],
    benches: [],
    crossings: 0,
    deaths: 5,
    bounces: 0,
    beaten: 0,
    cubes_lost: 0,
    painted: 0,
    top_speed: 0,
  });
  await player.play({ ticks: 190, inputs: [[190, 1, 0]] });
  await expect(page.locator(".toast")).toContainText("First Fold");
  await press(player, "KeyJ");
  await player.choose("Achievements");
  await expect(page.getByRole("progressbar", { name: "Twentieth Proof" })).toHaveJSProperty(
    "value",
    5,
  );
  await expect(page.getByText("Accept correction")).toHaveCount(0);
  const emblems = readFileSync("assets/pictures/medals.svg", "utf8");
  for (const { id } of readJson("assets/achievements.json").achievements)
    expect(emblems).toContain(`id="${id}"`);
  await expect(page.getByRole("img", { name: "Earned", exact: true }).locator("use")).toBeVisible();
});

test("a volume is kept", async ({ page, player }) => {
  await player.hold();
  await player.choose("Settings");
  await page.getByRole("slider", { name: "Music" }).press("ArrowLeft");
  await expect(page.getByRole("slider", { name: "Music" })).toHaveAttribute("aria-valuenow", "60");
  await stored(page, {}, "settings"); // waits behind the write
  await page.reload();
  await player.ready();
  await player.choose("Settings");
  await expect(page.getByRole("slider", { name: "Music" })).toHaveAttribute("aria-valuenow", "60");
  await expect(page.getByRole("slider", { name: "Effects" })).toHaveAttribute(
    "aria-valuenow",
    "80",
  );
});
