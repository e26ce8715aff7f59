// What differs between the story, a trial, a replay and a link, as a player meets it.

import { linkOf } from "../support/designer.js";
import { readJson } from "../support/rooms.js";
import { fixture, stored } from "../support/stored.js";
import { expect, pauseBetweenPresses, test } from "./fixtures.js";

test.use({ viewport: { width: 960, height: 540 } });

async function press(player, key) {
  await player.page.keyboard.press(key);
  await player.frame(0);
}

async function openTrials(player) {
  await player.hold();
  await player.choose("Continue");
  await player.drawn();
  await press(player, "Escape");
  await player.choose("Trials and replays");
}

async function pickFile(player, button, file) {
  const choosing = player.page.waitForEvent("filechooser");
  await player.choose(button);
  await (await choosing).setFiles(file);
}

test("a trial's pause menu says so, shows the player's own finds, and leaves it", async ({
  page,
  player,
}) => {
  const figures = () => page.locator(".head .figures").innerText();
  await player.plant(fixture(2));
  await openTrials(player);
  await player.choose("Back");
  await player.choose("Journal");
  const own = await figures();
  await player.choose("Back");
  await player.choose("Trials and replays");
  await page.locator("button.course").first().click();
  await player.drawn();
  await press(player, "Escape");
  await expect(page.getByText(/^Time trial · /)).toBeVisible();
  for (const menu of ["Map", "Journal"]) {
    await player.choose(menu);
    expect(await figures()).toBe(own);
    await player.choose("Back");
  }
  await player.choose("Leave the trial");
  expect(await player.state()).toMatchObject({ screen: "pause", room: "bind-14" });
  await expect(page.getByText("Time trial")).toHaveCount(0);
});

test("a first release's time on a room that has since changed is shown, and is not the best", async ({
  page,
  player,
}) => {
  const { saves, settings } = readJson("tests/fixtures/stored-v1.json").overprint;
  const key = "ghost:paper-01/page/east";
  const ghost = JSON.stringify({ ...JSON.parse(settings[key]), stage_hash: 1 });
  await stored(page, { ...settings, [key]: ghost }, "settings");
  await player.returnTo(saves);
  await openTrials(player);
  await page.getByRole("button", { name: "0:04.70 before the room changed" }).click();
  await expect(page.getByText("The clock starts when you move.")).toBeVisible();
  await expect(page.getByText("Best")).toHaveCount(0);
  expect((await player.state()).ghost).toBeUndefined();
});

test("a friend's replay opens from the title, takes no slot, and is saved under the time shown", async ({
  page,
  player,
}) => {
  await player.practise("paper-01");
  await player.ticks(283); // 4.716 s
  const replay = JSON.stringify(await page.evaluate(() => window.overprint.replay()));
  await press(player, "Escape");
  await player.choose("Title screen");
  const file = { name: "friend.json", mimeType: "application/json", buffer: Buffer.from(replay) };
  await pickFile(player, "Watch a replay…", file);
  await expect(page.getByText("/ 0:04.71")).toBeVisible();
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    player.choose("Save as a file"),
  ]);
  expect(saved.suggestedFilename()).toBe("paper-01-4.71s.replay.json");
  await player.choose("Back");
  expect((await player.state()).screen).toBe("title");
  expect(await stored(page)).toEqual({});

  await pauseBetweenPresses(page);
  await pickFile(player, "Watch a replay…", { ...file, buffer: Buffer.from(fixture(2)) });
  await expect(page.getByRole("alert")).toContainText("friend.json");
  await press(player, "Escape");
  expect((await player.state()).screen).toBe("title");
});

test("a solved pack shows one time, on the clock and beside the author's", async ({
  page,
  player,
}) => {
  const room = (id, to) => ({
    version: 1,
    id,
    grid: [...Array(3).fill(".".repeat(12)), "#".repeat(12)],
    things: [
      { kind: "exit", id: "west", at: [0, 0], size: [1, 3] },
      { kind: "exit", id: "east", at: [11, 0], size: [1, 3], to },
    ],
  });
  const rooms = [room("a", "b/west"), room("b", "c/west"), room("c")];
  await player.hold();
  await page.evaluate(
    (to) => location.assign(to),
    linkOf(JSON.stringify({ version: 1, rooms, run: [[900, 1, 0]] })),
  );
  await expect(page.getByText("Verified")).toBeVisible();
  await player.setKey("KeyD", true);
  while ((await player.state()).screen === "play") await player.ticks(5);
  const [time, toBeat] = await page.getByRole("definition").allInnerTexts();
  expect(time).toBe(toBeat);
  await expect(page.getByRole("timer")).toHaveText(`0:0${time.replace(" s", "")}`);

  await player.setKey("KeyD", false);
  await page.goBack(); // to an address with no link in it
  await player.choose("Play again");
  await expect.poll(player.state).toMatchObject({ screen: "play", room: "a" });
});

test("C says so when it is given a command that it does not have", async ({ page, player }) => {
  await page.addInitScript(() => {
    let create;
    Object.defineProperty(window, "createEngine", {
      set: (made) => {
        create = made;
      },
      get: () => async (options) => (window.engine = await create(options)),
    });
  });
  await page.reload();
  await player.ready();
  const isKnown = (name) =>
    page.evaluate(
      (word) =>
        window.engine._app_command(...[word, "", "", ""].map(window.engine.stringToNewUTF8)),
      name,
    );
  expect([await isKnown("settings"), await isKnown("setings")]).toEqual([1, 0]);
});
