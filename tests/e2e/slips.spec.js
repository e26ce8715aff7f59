// People press twice.

import { PAD, Padder, Toucher } from "../support/devices.js";
import { button, record, slot } from "../support/slots.js";
import { stored } from "../support/stored.js";
import { expect, pauseBetweenPresses, test } from "./fixtures.js";

const GAP_MS = 120;
const SAVES = { 1: record(1), 2: record(2), 3: record(1) };

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function clickTwice(page, { x, y }) {
  await page.mouse.click(x, y);
  await page.waitForTimeout(GAP_MS);
  await page.mouse.click(x, y);
}

async function tapTwice(page, { x, y }) {
  const toucher = new Toucher(page);
  for (const slip of [0, 6]) {
    await toucher.touch(0, { x: x + slip, y });
    await toucher.lift(0);
    await page.waitForTimeout(GAP_MS);
  }
}

for (const [name, twice, options] of [
  ["click", clickTwice, { viewport: { width: 1280, height: 720 } }],
  ["tap", tapTwice, { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }],
]) {
  test.describe(() => {
    test.use(options);

    test(`a double ${name} on Delete only asks`, async ({ page, player }) => {
      await player.returnTo(SAVES);
      await player.choose("Saves");
      for (const number of [1, 2, 3]) {
        await pauseBetweenPresses(page);
        await twice(page, await centreOf(button(page, number, "Delete")));
        await expect(slot(page, number)).toContainText(`Delete slot ${number}?`);
      }
      expect(await stored(page)).toEqual(SAVES);
    });

    test(`a double ${name} on Resume fires no portal, and on an arrow counts twice`, async ({
      page,
      player,
    }) => {
      const named = (words) => page.getByRole("button", { name: words, exact: true });
      await player.practise("paper-05");
      await page.keyboard.press("Escape");
      await player.frame(0);
      await player.choose("Settings");
      const music = page.getByRole("slider", { name: "Music" });
      await pauseBetweenPresses(page);
      await twice(page, await centreOf(music.locator(".lower")));
      await expect(music).toHaveAttribute("aria-valuenow", "50");

      await page.keyboard.press("Escape");
      await twice(page, await centreOf(named("Resume")));
      await player.ticks(5);
      expect((await player.state()).screen).toBe("play");
      const { inputs } = await page.evaluate(() => window.overprint.replay());
      expect(inputs.filter(([, , buttons]) => buttons)).toEqual([]);
    });
  });
}

const keyTwice =
  (key) =>
  async ({ page }, locator) => {
    await locator.focus();
    await page.keyboard.press(key);
    await page.waitForTimeout(GAP_MS);
    await page.keyboard.press(key);
  };

async function holdEnter({ page }, locator) {
  await locator.focus();
  for (let repeat = 0; repeat < 4; repeat++) {
    await page.keyboard.down("Enter");
    await pauseBetweenPresses(page);
  }
  await page.keyboard.up("Enter");
}

async function padTwice({ page }, locator) {
  const padder = new Padder(page);
  await padder.plugIn();
  await locator.focus();
  await padder.press(PAD.A);
  await page.waitForTimeout(GAP_MS);
  await padder.press(PAD.A);
}

for (const [name, twice] of [
  ["Enter twice", keyTwice("Enter")],
  ["Space twice", keyTwice("Space")],
  ["Enter held down", holdEnter],
  ["a gamepad's A twice", padTwice],
]) {
  test(`${name} copies once, deletes without playing, and rebinds nothing`, async ({
    page,
    player,
  }) => {
    await player.returnTo({ 1: record(1) });
    await player.hold();
    await player.choose("Saves");
    await twice(player, button(page, 1, "Copy"));
    await expect(page.getByText("Copied to slot 2.")).toBeVisible();
    await expect(slot(page, 3)).toContainText("A blank sheet");
    await button(page, 1, "Delete").click();
    await twice(player, button(page, 1, "Delete it"));
    await expect(slot(page, 1)).toContainText("A blank sheet");

    for (const next of ["Back", "Settings", "Controls"]) await player.choose(next);
    await twice(
      player,
      page.getByRole("button", { name: /^Dash: (X|RB)$/ }).nth(name.includes("pad") ? 1 : 0),
    );
    await expect(page.locator(".news")).toContainText(/^Press a .* for Dash/);
  });
}

test("a double click on Bring mine back does not undo itself", async ({ page, player }) => {
  const hint = (key) => JSON.stringify({ version: 1, hint: [key, "Pad12"] });
  await stored(page, { bindings: hint("KeyU"), "deleted bindings": hint("KeyN") }, "settings");
  await player.returnTo({});
  for (const name of ["Settings", "Controls"]) await player.choose(name);
  await clickTwice(page, await centreOf(page.getByRole("button", { name: "Bring mine back" })));
  await expect(page.getByRole("button", { name: "Hint: N" })).toBeVisible();
});

test("in the workshop a double click deletes one step, and moves a room two places", async ({
  designer,
  page,
}) => {
  const named = (name) => page.getByRole("button", { name, exact: true });
  for (const name of ["Add a room", "New room", "Add a room", "New room"])
    await designer.choose(name);
  await clickTwice(page, await centreOf(named("Move earlier")));
  await expect(named("Move earlier")).toBeDisabled();

  await designer.take("Things", "Trigger");
  await designer.click([6, 14]);
  await designer.choose("Write its cutscene");
  await designer.choose("Add a line");
  await designer.choose("Add a line");
  const steps = page.locator(".script > li");
  await expect(steps).toHaveCount(3);
  await clickTwice(page, await centreOf(steps.first().getByRole("button", { name: "Delete" })));
  await expect(steps).toHaveCount(2);
});
