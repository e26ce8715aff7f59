import { serve } from "../../src/cli/node/server.ts";
import { replayOf } from "../support/rooms.js";
import { exportFrom, importInto, press, record, saveIn, slot } from "../support/slots.js";
import { fillStorage, fixture, stored } from "../support/stored.js";
import { expect, Player, pauseBetweenPresses, saved, test } from "./fixtures.js";

test.use({ viewport: { width: 480, height: 270 } });

async function leaveFirstRoom(player) {
  await player.hold();
  await player.choose("New game");
  await player.play(replayOf("paper-01"));
}

async function toTitle(player) {
  await player.choose("Pause");
  await player.choose("Title screen");
}

test("the released layout opens whole as slot 1, and a new game leaves it alone (G6)", async ({
  page,
  player,
}) => {
  await player.returnTo({ 1: record(1) });
  await player.hold();
  await player.choose("New game");
  await saved(page);
  expect((await stored(page))[1]).toEqual(record(1));
  expect(await saveIn(page, 2)).toMatchObject({
    room: "paper-01",
    abilities: [],
    flags: [],
    deaths: 0,
  });

  await player.returnTo({});
  await player.hold();
  await player.choose("Continue");
  expect((await player.state()).room).toBe("paper-01"); // the slot last played
  await toTitle(player);
  await player.choose("Saves");
  await expect(slot(page, 1)).toContainText(/The Paper Store.*5:05.*\d%/);
  await press(page, 1, "Play");
  await player.choose("Pause");
  await saved(page);
  expect(await saveIn(page, 1)).toMatchObject({ ...JSON.parse(fixture(1)), version: 2 });
});

test("copying fills empty slots, New game then replaces nothing, and deleting asks first and can be undone", async ({
  page,
  player,
}) => {
  await player.returnTo({ 1: record(2) });
  await player.choose("Saves");
  await press(page, 1, "Copy");
  await press(page, 2, "Copy");
  await saved(page);
  const full = await stored(page);
  expect(JSON.parse(full[3].text)).toMatchObject(JSON.parse(fixture(2)));
  await player.choose("Back");
  await player.choose("New game");
  await expect(page.getByRole("alert")).toContainText("All three slots are in use");

  await press(page, 2, "Delete");
  await page.keyboard.press("Enter"); // pressed twice by accident
  expect(await stored(page)).toEqual(full);
  await press(page, 2, "Delete");
  await pauseBetweenPresses(page);
  await press(page, 2, "Delete it");
  await expect(page.getByText("Slot 2 is deleted.")).toBeVisible();
  await player.returnTo({});
  await player.choose("Saves");
  await expect(slot(page, 2)).toContainText("A blank sheet");
  expect(await stored(page)).toMatchObject({ ...full, 2: { revision: 2, deleted: true } });

  await player.choose("Bring back");
  await expect(page.getByText("Brought back into slot 2.")).toBeVisible();
  expect(await stored(page)).toEqual({ ...full, 2: { revision: 3, text: full[2].text } });
});

test("the first save asks for persistent storage, and a refusal is explained", async ({
  page,
  player,
}) => {
  await page.evaluate(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 2;
  });
  await player.choose("New game");
  await toTitle(player);
  await saved(page);
  expect(await page.evaluate(() => window.asked)).toBe(1);
  await player.choose("Saves");
  await player.choose("Ask it to keep them");
  await expect(page.getByText("would not promise")).toBeVisible();
  await player.choose("Ask it to keep them");
  await expect(page.getByText("has agreed to keep")).toBeVisible();
});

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
  await player.drawn();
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
  expect((await saveIn(page, 1)).ticks).toBe(100);
});

// Each runs in the page, in place of IDBObjectStore's put, once the real one has been called.
const WRITE_FAULTS = {
  "over quota": () => {
    throw new DOMException("full", "QuotaExceededError");
  },
  aborted: (store) => store.transaction.abort(),
};

for (const [name, fault] of Object.entries(WRITE_FAULTS)) {
  test(`S3: a write that is ${name} warns and keeps the old save, and a later one succeeds`, async ({
    page,
    player,
  }) => {
    await player.returnTo({ 1: record(1) });
    await player.hold();
    await player.choose("Continue");
    await player.ticks(10);
    await page.evaluate(`window.realPut = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...all) { (${fault})(this); return realPut.apply(this, all); }; 0`);
    await player.choose("Pause");
    await expect(page.getByRole("status")).toContainText("not letting the game save");
    expect(await stored(page)).toEqual({ 1: record(1) });

    await page.evaluate("IDBObjectStore.prototype.put = realPut; 0");
    await player.choose("Restart room");
    await saved(page);
    expect((await saveIn(page, 1)).ticks).toBe(18350);
  });
}

test("while writes fail, nothing is said to be deleted or imported", async ({ page, player }) => {
  await player.returnTo({ 1: record(1) });
  await player.choose("Saves");
  await page.evaluate(fillStorage);
  await press(page, 1, "Delete");
  await pauseBetweenPresses(page);
  await press(page, 1, "Delete it");
  await expect(page.getByRole("alert")).toContainText("Nothing has changed");
  await expect(slot(page, 1)).toContainText("The Paper Store");

  await importInto(page, 2, "mine.json", fixture(2));
  await expect(slot(page, 2)).toContainText("Only in this tab");
  await expect(page.getByText(/is deleted|Imported/)).toHaveCount(0);
  expect(await stored(page)).toEqual({ 1: record(1) });
  await page.evaluate("makeRoom()");
  await expect(page.getByText("Imported into slot 2.")).toBeVisible();
  expect(await saveIn(page, 2)).toMatchObject(JSON.parse(fixture(2)));
});

const OPENING_FAULTS = {
  throwing: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("no", "SecurityError");
    };
  },
  hanging: () => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = (...all) =>
      Object.assign(open.apply(indexedDB, all), { addEventListener() {} });
  },
};

for (const [name, fault] of Object.entries(OPENING_FAULTS)) {
  test(`S4: with IndexedDB ${name} the game plays, and says that it cannot save`, async ({
    page,
    site,
  }) => {
    await page.addInitScript(fault);
    const player = await Player.open(page, site);
    await player.choose("New game");
    await expect(page.getByRole("status")).toContainText("not letting the game save");
    await expect.poll(async () => (await player.state()).tick).toBeGreaterThan(5);
  });
}

test("S5: two copies of the site on one origin keep apart", async ({ page }) => {
  function intercept(request) {
    request.url = request.url.replace(/^\/(one|two)\//, "/");
  }
  const { url, server } = await serve({ folder: "dist", intercept });
  const player = await Player.open(page, `${url}one/`);
  await player.returnTo({ 1: record(1) });
  await page.goto(`${url}two/`);
  await player.ready();
  await expect(page.getByRole("button", { name: "Continue" })).toHaveCount(0);
  await player.choose("New game");
  await saved(page);
  await page.goto(`${url}one/`);
  expect(await stored(page)).toEqual({ 1: record(1) });
  server.close();
});

test("S6: a damaged save falls back to the one before, which the next save keeps", async ({
  page,
  player,
}) => {
  await player.returnTo({ 1: record(1) });
  await player.hold();
  await player.choose("Continue");
  await player.choose("Pause");
  await saved(page);
  const { text, ...rest } = (await stored(page))[1];
  const damaged = { ...rest, text: text.slice(0, 80) };
  await player.returnTo({ 1: damaged });
  await expect(page.getByRole("status")).toContainText("damaged");
  await player.hold();
  await player.choose("Saves");
  await expect(slot(page, 1)).toContainText("the one before it");
  await press(page, 1, "Play");
  expect((await player.state()).room).toBe("paper-06");
  await player.choose("Pause");
  await saved(page);
  const after = await stored(page);
  expect(after[1].previous).toBe(fixture(1));
  expect(Object.values(after)).toContainEqual(damaged);
});

test("S6: a save from a newer version, and one past repair, are left untouched", async ({
  page,
  player,
}) => {
  const saves = { 1: { revision: 7, text: '{"version":99}', previous: fixture(1) }, 2: "rubbish" };
  await player.returnTo(saves);
  await expect(page.getByRole("status")).toContainText("newer version");
  await expect(page.getByRole("button", { name: "Continue" })).toHaveCount(0);
  await player.choose("New game");
  await saved(page);
  expect(await stored(page)).toEqual({ ...saves, 3: expect.anything() });
});

test("S7: export, wipe and import gives the same state; a bad file changes nothing", async ({
  context,
  page,
  player,
  site,
}) => {
  await player.returnTo({ 1: record(2) });
  await player.choose("Saves");
  const shown = await slot(page, 1).textContent();
  const file = await exportFrom(page, 1);

  const wipe = { origin: new URL(site).origin, storageTypes: "all" };
  await (await context.newCDPSession(page)).send("Storage.clearDataForOrigin", wipe);
  await page.reload();
  await player.ready();
  await player.choose("Saves");
  await importInto(page, 1, "<b>half.json", file.slice(0, 99));
  await expect(page.getByRole("alert")).toContainText("<b>half.json: line 1");
  expect(await stored(page)).toEqual({});
  await importInto(page, 1, "whole.json", file);
  await saved(page);
  await expect(slot(page, 1)).toHaveText(shown);
  expect(await saveIn(page, 1)).toMatchObject(JSON.parse(fixture(2)));
  await player.choose("Back");
  await player.choose("Continue");
  expect((await player.state()).room).toBe(JSON.parse(fixture(2)).room);
});
