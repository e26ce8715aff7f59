import { replayOf } from "../support/rooms.js";
import { expect, Player, saved, test } from "./fixtures.js";

// Everything in the store of saves, after putting `record` in the slot if it is given.
function storedSaves(page, record) {
  return page.evaluate(async (replacement) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("overprint:/overprint/"));
    const store = database.transaction("saves", "readwrite").objectStore("saves");
    if (replacement) store.put(replacement, "1");
    return (await result(store.getAll())).map((save) => save.text);
  }, record);
}

async function leaveFirstRoom(player) {
  await player.hold();
  await player.choose("New game");
  await player.play(replayOf("paper-01"));
}

test("S1: the page is killed the moment that Saved shows", async ({
  context,
  page,
  player,
  site,
}) => {
  await leaveFirstRoom(player);
  await saved(page);
  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
  const returning = await Player.open(await context.newPage(), site);
  await returning.choose("Continue");
  expect((await returning.state()).room).toBe("paper-02");
});

test("S2: after 100 saves in quick succession the last one stands", async ({ page, player }) => {
  await player.hold();
  await player.choose("New game");
  const ticks = await page.evaluate(async () => {
    for (let save = 0; save < 100; save++) {
      window.clock.ticks(1);
      document.querySelector(".hud button").click(); // pausing saves
      document.querySelector(".pause button").click();
      if (save % 7 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
    return window.overprint.state().tick;
  });
  await saved(page);
  expect(ticks).toBe(100);
  expect(JSON.parse((await storedSaves(page))[0]).ticks).toBe(100);
});

test("a stale tab does not roll progress back, and can pick it up", async ({
  context,
  page,
  player,
  site,
}) => {
  await player.hold();
  await player.choose("New game");
  await saved(page);
  const other = await Player.open(await context.newPage(), site);
  await leaveFirstRoom(other);
  await saved(other.page);

  await player.choose("Pause");
  await expect(page.getByRole("status")).toContainText("Another tab");
  await player.choose("Title screen");
  await expect(page.getByRole("status")).toBeEmpty();
  await player.choose("Continue");
  expect((await player.state()).room).toBe("paper-02");
});

test("a save that cannot be read is kept when a new game saves", async ({ page, player }) => {
  await storedSaves(page, { revision: 7, text: '{"version":99}' });
  await page.reload();
  await player.ready();
  await expect(page.getByRole("status")).toContainText("newer version");
  await player.choose("New game");
  await saved(page);
  expect(await storedSaves(page)).toContain('{"version":99}');
});

test("without IndexedDB the game plays, and says that it cannot save", async ({ page, site }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("no", "SecurityError");
    };
  });
  const player = await Player.open(page, site);
  await player.choose("New game");
  await expect(page.getByRole("status")).toContainText("not letting the game save");
  await expect.poll(async () => (await player.state()).tick).toBeGreaterThan(5);
});
