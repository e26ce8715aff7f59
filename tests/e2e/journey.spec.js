// The whole game, by real keys and mouse.

import { journey } from "../support/rooms.js";
import { expect, Player, saved, test } from "./fixtures.js";

const { runs } = journey();

async function begin(player, button) {
  await player.hold();
  await player.choose(button);
}

test("from a new game to the credits, closing the tab on the way (S1)", async ({
  context,
  page,
  player,
  site,
}) => {
  test.setTimeout(20 * 60_000);
  await begin(player, "New game");
  for (const run of runs.slice(0, 5)) await player.follow(run);
  await saved(page);
  await page.close({ runBeforeUnload: false });

  const returning = await Player.open(await context.newPage(), site);
  await begin(returning, "Continue");
  for (const run of runs.slice(5)) await returning.follow(run);
  await expect(returning.page.getByRole("heading", { name: "Stop Press" })).toBeVisible();
  await expect(returning.page.getByRole("heading", { name: "Colophon" })).toBeVisible();
  await expect(returning.page.getByText("Deaths").locator("..")).toContainText("0");
  await returning.choose("Play on");
  expect(await returning.state()).toMatchObject({ screen: "play", room: runs.at(-1).replay.stage });
});
