// stored-v1.json is all that the release at 3b8ab41 kept in a browser, after some play and two drafts.

import { Designer } from "../support/designer.js";
import { Toucher } from "../support/devices.js";
import { readJson } from "../support/rooms.js";
import { saveIn, slot } from "../support/slots.js";
import { stored } from "../support/stored.js";
import { expect, saved, test } from "./fixtures.js";

test.use({ viewport: { width: 960, height: 540 }, hasTouch: true });

const RELEASED = readJson("tests/fixtures/stored-v1.json");

async function comeBack(page, database) {
  for (const [name, records] of Object.entries(RELEASED[database]))
    await stored(page, records, name, database);
  await page.reload();
}

test("its saves, settings, keys, touch layout, times and ghost open whole", async ({
  page,
  player,
}) => {
  const { saves, settings } = RELEASED.overprint;
  await comeBack(page, "overprint");
  await player.ready();
  await player.hold();
  await player.choose("Settings");
  await expect(page.getByRole("slider", { name: "Music" })).toHaveAttribute("aria-valuenow", "60");
  await player.choose("Controls");
  await expect(page.getByRole("button", { name: /^(Hint: N|Dash: .*Shift)$/ })).toHaveCount(2);
  await player.choose("Move the touch buttons");
  const { x, y } = await new Toucher(page).placeOf("jump");
  expect([x, y].map(Math.round)).toEqual([480, 432]);

  await page.reload();
  await player.ready();
  await player.hold();
  await player.choose("Saves");
  await expect(slot(page, 1)).toContainText("The Paper Store");
  await expect(slot(page, 2)).toContainText("A blank sheet");
  await expect(slot(page, 3)).toContainText("Continue opens this");
  expect(await stored(page)).toEqual(saves);
  await player.choose("Back");
  await player.choose("Continue");
  await player.choose("Pause");
  await saved(page);
  expect(await saveIn(page, 3)).toEqual(JSON.parse(saves[3].text));

  await player.choose("Trials and replays");
  await page.getByRole("button", { name: "0:04.70" }).click();
  await page.keyboard.press("Space");
  await player.ticks(30);
  const race = await player.state();
  expect(race.ghost.x).toBeGreaterThan(race.player.x + 100);
  expect(await stored(page, {}, "settings")).toEqual(settings);
});

test("its drafts open whole, with their pictures and proof", async ({ designer, page }) => {
  await comeBack(page, "overprint-workshop");
  await new Designer(page).settle();
  await expect(page.getByText(/^Proven · /)).toBeVisible();
  for (const { name, text } of Object.values(RELEASED["overprint-workshop"].drafts)) {
    await designer.choose("Library");
    await expect(page.getByRole("dialog").locator("img")).toHaveCount(2);
    await page.getByRole("dialog").getByText(name).click();
    expect(JSON.parse(await designer.save("Pack (.json)"))).toEqual(JSON.parse(text));
  }
});
