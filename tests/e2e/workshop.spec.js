import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { overprint } from "../support/command.js";
import { Designer, packIn } from "../support/designer.js";
import { readJson, stageFile } from "../support/rooms.js";
import { expect, Player, shareOfColour, test } from "./fixtures.js";

test.use({ viewport: { width: 960, height: 540 } });

const TRAIL_PINK = [0xff, 0x2e, 0x8b];
const file = (name, content) => ({ name, mimeType: "", buffer: Buffer.from(content) });
const screenOf = (player) => expect.poll(async () => (await player.state()).screen);

async function finish(player, run) {
  await player.play({ inputs: run, ticks: run.reduce((sum, [ticks]) => sum + ticks, 0) });
  await player.ticks(20);
}

test("a portal-and-cube puzzle is built, solved, shared, and finished in a fresh profile", async ({
  player,
  page,
  browser,
}) => {
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((it) => it.name),
  );
  expect(fetched.filter((name) => name.includes("workshop"))).toEqual([]);
  await player.choose("Workshop");
  await page.waitForURL(/workshop\.html$/);
  const designer = await new Designer(page).settle();
  expect((await designer.state()).screen).toBe("workshop");

  await designer.buildFirstRoom(async (step) => {
    if (step !== "things") return;
    await expect(page.getByText("has no wire, so it never opens")).toBeVisible();
    const [x, y] = await designer.placeOf([28, 13]);
    const pin = await page.getByRole("application").locator(".pin").boundingBox();
    expect(Math.hypot(pin.x - x, pin.y - y) + pin.height).toBeLessThan(80);
  });
  await expect(page.getByText("No problems")).toBeVisible();
  await designer.enter("Title", "Through the mesh");
  await designer.field("Time to search").selectOption("120");
  await designer.choose("Solve");
  await expect(page.getByText("The solver's way")).toBeVisible({ timeout: 110_000 });
  await designer.press("t");
  await expect(page.getByText(/Solved in .* with portals, the cube, a button/)).toBeVisible();
  const link = await designer.link();
  expect(link.length).toBeLessThan(2000);

  await designer.field("Do without").selectOption("cube");
  await designer.choose("Solve");
  await expect(page.getByText(/Searching my-room: [1-9]\d* s, [1-9]\d* places/)).toBeVisible();
  await designer.choose("Cancel");
  await expect.poll(() => page.workers().length).toBe(0);

  const fresh = await browser.newContext({
    viewport: { width: 960, height: 540 },
    locale: "en-GB",
  });
  const guest = await Player.open(await fresh.newPage(), link);
  expect(await guest.state()).toMatchObject({ screen: "play", room: "my-room" });
  await expect(
    guest.page.getByText(/Through the mesh.*Verified.*Time to beat \d+\.\d\d s/),
  ).toBeVisible();
  await guest.hold();
  await guest.page.keyboard.press("r");
  await guest.frame(0);
  await finish(guest, packIn(link).run);
  expect((await guest.state()).screen).toBe("end");

  await guest.choose("Open in the workshop");
  await expect(guest.page.getByLabel("Title", { exact: true })).toHaveValue("Through the mesh");
  await fresh.close();
});

test("the solver says when a mechanic can be done without", async ({ designer, page }) => {
  await designer.take("Things", "Cube");
  await designer.click([8, 14]);
  await designer.field("Do without").selectOption("cube");
  await designer.press("ControlOrMeta+Enter");
  await screenOf(designer).toBe("play");
  while ((await designer.state()).screen === "play") await designer.ticks(30);
  expect((await designer.state()).screen).toBe("workshop");
  await expect(page.getByText("Yes, it can be done without the cube")).toBeVisible();
});

test("a long search takes on a second worker, and finds what the command does alone", async ({
  designer,
  page,
  context,
}) => {
  const stage = resolve(stageFile("bind-01"));
  const alone = JSON.parse(
    overprint("solve", stage, "--workers", 1, "--seconds", 600, "--json").stdout,
  );
  const workers = [];
  context.on(
    "request",
    (request) => /workshop-tools.*\.js/.test(request.url()) && workers.push(request),
  );
  await designer.openFiles(stage);
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  await expect(page.getByText("The solver's way")).toBeVisible({ timeout: 110_000 });
  expect(workers.length).toBe(
    Math.min(await page.evaluate(() => navigator.hardwareConcurrency), 16),
  );
  while ((await designer.state()).screen === "play") await designer.ticks(120);
  const seconds = (Math.floor((alone.ticks * 100) / 60) / 100).toFixed(2);
  await expect(page.getByText(`Solved in ${seconds} s of play`)).toBeVisible();
});

test("keys and the clipboard edit, and a crash loses nothing", async ({ designer, page, site }) => {
  await designer.drag([5, 10], [7, 10]);
  await designer.click([5, 9]);
  await designer.press("v");
  await designer.drag([5, 9], [7, 10]);
  await designer.press("ControlOrMeta+c");
  await designer.hover([12, 9]);
  await designer.press("ControlOrMeta+v");
  await designer.press("f");
  await designer.press("ArrowRight");
  await designer.press("Delete");
  await designer.press("ControlOrMeta+z");
  await designer.take("Things", "Platform");
  await designer.click([18, 12]);
  await designer.press("p");
  await designer.click([23, 6]);
  await designer.take("Things", "Trigger");
  await designer.click([6, 14]);
  await designer.choose("Write its cutscene");
  await designer.enter("Words", "<b>你好</b>");
  await designer.choose("Back to the room");
  await designer.field("Look").selectOption("ink-works");
  await page.getByRole("checkbox", { name: "Dash", exact: true }).check();
  await expect(page.getByText("Draft saved")).toBeVisible();

  const next = await page.context().newPage();
  await page.close({ runBeforeUnload: false });
  const again = await Designer.open(next, site);
  const { grid, things, cutscenes, zone, abilities } = await again.stage();
  expect(grid.slice(9, 11).map((row) => row.slice(4, 17))).toEqual([
    ".#.........#.",
    ".###.....###.",
  ]);
  expect(things[2]).toMatchObject({
    kind: "platform",
    path: [
      [22, 12],
      [22, 6],
    ],
  });
  expect(cutscenes[0].commands).toEqual([{ say: "<b>你好</b>" }]);
  expect([zone, abilities.at(-1)]).toEqual(["ink-works", "dash"]);
  await again.choose("Library");
  await expect(next.getByRole("dialog").locator("img")).toHaveCount(1);
  const databases = await next.evaluate(() => indexedDB.databases());
  expect(databases.map((it) => it.name)).toContain("overprint-workshop:/overprint/");
});

test("T plays from the pointer, and comes back with the trail", async ({ designer, page }) => {
  await designer.hover([16, 14]);
  const before = await shareOfColour(page, TRAIL_PINK);
  await designer.press("t");
  const { screen, player } = await designer.state();
  expect(screen).toBe("play");
  expect(Math.abs(player.x + 24 - 16.5 * 40)).toBeLessThanOrEqual(20);
  await designer.play({ inputs: [[90, -1, 0]], ticks: 90 });
  await designer.press("t");
  expect((await designer.state()).screen).toBe("workshop");
  await designer.frame(0);
  expect(await shareOfColour(page, TRAIL_PINK)).toBeGreaterThan(before + 0.0002);
});

test("rooms join into a pack, which is proven by playing it, saved and shared", async ({
  designer,
  page,
}) => {
  await designer.choose("Add a room");
  await designer.choose("New room");
  await designer.press("Shift+t");
  await designer.frame(0);
  await designer.setKey("KeyD", true);
  const seen = new Set();
  while ((await designer.state()).screen === "play") {
    seen.add((await designer.state()).room);
    await designer.ticks(40);
  }
  await designer.setKey("KeyD", false);
  expect([...seen]).toEqual(["my-room", "my-room-2"]);
  await expect(page.getByText(/^Proven · /)).toBeVisible();
  const pack = JSON.parse(await designer.save("Pack (.json)"));
  expect(pack.rooms[0].things[1].to).toBe("my-room-2/start");
  const link = await designer.link();
  expect(packIn(link)).toEqual(pack);
  await page.goto(link);
  await expect(page.getByText("Verified")).toBeVisible();
});

test("the solver proves a pack room by room, with what was picked up on the way", async ({
  designer,
  page,
}) => {
  await designer.take("Things", "Pickup");
  await designer.click([9, 14]);
  await designer.field("Gives").selectOption("double-jump");
  await designer.choose("Add a room");
  await designer.choose("New room");
  await designer.take("Tiles", "Wall");
  await designer.drag([15, 11], [15, 14]); // too high for one jump
  await expect(page.getByText("Draft saved")).toBeVisible();
  await page.reload();
  await designer.settle();
  await expect(designer.field("Name")).toHaveValue("my-room-2");
  await designer.choose("Share");
  await page.getByRole("dialog").getByRole("button", { name: "Solve" }).click();
  await screenOf(designer).toBe("play");
  const seen = new Set();
  while ((await designer.state()).screen === "play") {
    seen.add((await designer.state()).room);
    await designer.ticks(60);
  }
  expect([...seen]).toEqual(["my-room", "my-room-2"]);
  await expect(page.getByText(/Solved in .* the double jump/)).toBeVisible();
  await expect(page.getByText(/^Proven · /)).toBeVisible();
});

test.describe("on an upright tablet", () => {
  test.use({ viewport: { width: 600, height: 900 }, hasTouch: true, isMobile: true });

  test("one finger paints where it is, and two zoom", async ({ designer, page }) => {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...places) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: places.map(([x, y], id) => ({ x, y, id })),
      });
    const cellsAcross = async () => (await designer.camera()).width / 40;
    await page.touchscreen.tap(...(await designer.placeOf([5, 10])));
    await touch("touchStart", await designer.placeOf([8, 10]));
    await touch("touchMove", await designer.placeOf([10, 10]));
    await touch("touchEnd");

    await designer.press("g"); // with which a stray press would fill the room
    const [x, y] = await designer.placeOf([16, 6]);
    const before = await cellsAcross();
    await touch("touchStart", [x - 40, y]);
    await touch("touchStart", [x - 40, y], [x + 40, y]);
    await touch("touchMove", [x - 80, y], [x + 80, y]);
    await touch("touchEnd");
    const [newX, newY] = await designer.placeOf([16, 6]);
    expect(await cellsAcross()).toBeCloseTo(before / 2, 1);
    expect(Math.hypot(newX - x, newY - y)).toBeLessThan(2);
    await designer.choose("Draft");
    expect((await designer.stage()).grid[10].slice(0, 13)).toBe("#....#..###..");
  });
});

test("the loader's problems are given in Chinese", async ({ designer, page }) => {
  const blank = await designer.stage();
  await designer.choose("简体中文");
  const listed = [];
  for (const [name, changes] of Object.entries(readJson("tests/fixtures/workshop-faults.json"))) {
    const stage = JSON.stringify({ ...blank, ...changes });
    await page.locator("#chooser").setInputFiles(file(name, stage));
    await expect(page.getByRole("alert")).toContainText(name);
    listed.push(...(await page.locator(".faults li").allTextContents()));
  }
  const { game: text } = readJson("assets/text/problems/zh.json");
  const codes = `bad_slope starts_in_wall starts_in_hazard starts_in_thing the_player the_thing
    portal_unbacked portal_twice outside_room reaches_outside small_arena not_level not_a_latch
    bad_destination needs_arrival no_way_in no_such_cutscene no_such_thing no_earlier_choice
    needs_lock no_such_art not_digits not_a_whole_number not_a_number not_a_name not_a_pair`;
  for (const code of codes.split(/\s+/)) {
    const pieces = text[code].split(/\{\w+\}/);
    const isListed = listed.some((line) => pieces.every((piece) => line.includes(piece)));
    expect(isListed, code).toBe(true);
  }
});

test("a campaign room opens as a copy, and comes back from JSON and xlsx unchanged", async ({
  designer,
  page,
}) => {
  const original = readJson(stageFile("paper-05"));
  await designer.choose("Library");
  await page.getByRole("dialog").getByText("The Paper Store").click();
  await page.getByTitle("paper-05").click();
  expect(await designer.stage()).toEqual(original);
  const bytes = [...(await designer.save("Workbook (.xlsx)"))];
  await designer.enter("Name", "changed");
  const dataTransfer = await page.evaluateHandle((content) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([new Uint8Array(content)], "book.xlsx"));
    return dragged;
  }, bytes);
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(page.getByText("Opened book.xlsx")).toBeVisible();
  expect(await designer.stage()).toEqual(original);
});

test("a classic workbook opens with its view file", async ({ designer, page }) => {
  const classic = process.env.CLASSIC ?? "../shared/classic";
  test.skip(!existsSync(classic), "the classic workbooks are not in ../shared/classic");
  await designer.openFiles(`${classic}/workbooks/Room12.xlsx`, `${classic}/views/Room12.json`);
  await expect(page.getByText("Opened Room12.xlsx.")).toBeVisible();
  expect((await designer.stage()).things.filter((it) => it.kind === "cube")).toHaveLength(1);
});

test("bad files are each explained, and the draft is left as it was", async ({
  designer,
  page,
}) => {
  await designer.click([5, 10]);
  const before = await designer.stage();
  await designer.openFiles(
    file("cut.json", readFileSync(stageFile("paper-05")).subarray(0, 300)),
    file("wide.json", JSON.stringify({ ...before, grid: ["#".repeat(257)] })),
    file("utf16.json", Buffer.from("\ufeff{}", "utf16le")),
    file("huge.json", Buffer.alloc(9 << 20)),
  );
  for (const cause of [
    /cut\.json: line \d+/,
    /wide\.json: grid: .*256 x 256/,
    /utf16\.json: is not UTF-8/,
    /huge\.json: .*8 MB/,
  ])
    await expect(page.getByRole("alert")).toContainText(cause);
  await designer.openFiles(file("not.xlsx", "words"));
  await expect(page.getByRole("alert")).toContainText("not.xlsx: is cut off, or not an .xlsx");
  expect(await designer.stage()).toEqual(before);
});
