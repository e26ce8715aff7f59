// Hints, by real keys and taps. tests/unit/hint_test.c has the rules.

import { linkOf } from "../support/designer.js";
import { Toucher } from "../support/devices.js";
import { readJson, replayOf } from "../support/rooms.js";
import { expect, shareOfColour, test } from "./fixtures.js";

test.use({ viewport: { width: 800, height: 450 } });

const [EN, ZH] = ["en", "zh"].map((language) => readJson(`assets/text/${language}.json`).text);
const GHOST_INK = [0x2b, 0x83, 0xf6];
const SOLVER = /workshop-tools/;
const BETWEEN_PRESSES = 20; // ticks

async function press(player, key = "KeyH") {
  await player.ticks(BETWEEN_PRESSES);
  await player.page.keyboard.press(key);
  await player.frame(0);
}

/** Gives frames until the hint has stopped looking. */
async function answer(player) {
  const phase = async () => {
    await player.ticks(5);
    return (await player.state()).hint;
  };
  await expect.poll(phase, { intervals: [10], timeout: 40_000 }).not.toBe("looking");
  return player.state();
}

async function walk(player, key, ticks) {
  await player.setKey(key, true);
  await player.ticks(ticks);
  await player.setKey(key, false);
  await player.ticks(30);
}

// A block to jump over, and behind the start a pit that is too deep to jump out of.
async function openPit(player, run) {
  const grid = [
    ...Array(4).fill("................"),
    "..........#.....",
    ...Array(6).fill("#...############"),
    "################",
  ];
  const things = [
    { kind: "start", id: "s", at: [6, 4] },
    { kind: "exit", id: "e", at: [15, 2], size: [1, 3] },
  ];
  const pack = { version: 1, rooms: [{ version: 1, id: "pit", grid, things }], run };
  await player.hold();
  await player.page.evaluate((to) => location.assign(to), linkOf(JSON.stringify(pack)));
  await player.page.locator(".byline").waitFor();
  await player.drawn();
}

const AUTHORS_RUN = [
  [5, 0, 0],
  [8, 1, 0],
  [12, 1, 1],
  [120, 1, 0],
];

function watchForSolver(page) {
  const asked = [];
  page.on("request", (request) => SOLVER.test(request.url()) && asked.push(request.url()));
  return asked;
}

test("a hint is a line, and then a ghost that goes a step further with each press", async ({
  page,
  player,
}) => {
  await player.practise("paper-10");
  const canvasOnly = await page.addStyleTag({ content: ".hint-slip::after { display: none }" });
  await press(player, "Escape");
  const before = await player.state();
  await player.choose("Hint");
  await expect(page.locator(".dialog")).toContainText(EN["idea.paper-10.east"]);
  expect((await player.state()).ghost).toBeUndefined();
  await player.ticks(1);
  const inkBefore = await shareOfColour(page, GHOST_INK);

  await press(player);
  await answer(player);
  await expect(page.getByText("Step 1")).toBeVisible();
  await player.ticks(60);
  const first = await player.state();
  expect(first.ghost.x).toBeGreaterThan(first.player.x + 100);
  await canvasOnly.evaluate((style) => style.append(".hint-slip { visibility: hidden }"));
  expect(await shareOfColour(page, GHOST_INK)).toBeGreaterThan(inkBefore + 0.0002);

  await press(player);
  await expect(page.locator(".hint-slip")).toContainText("Step 2");
  const second = await player.state();
  expect(second.ghost.tick).toBeGreaterThan(first.ghost.tick);
  expect(second).toMatchObject({ tick: before.tick, player: before.player, portals: [null, null] });
});

test("a step starts where the player is, without the solver, and moving plays on", async ({
  page,
  player,
}) => {
  const asked = watchForSolver(page);
  const replay = replayOf("paper-05", { practice: true });
  await player.practise("paper-05");
  await player.play(replay, Math.floor(replay.ticks / 3));
  await walk(player, "KeyA", 10);
  await press(player);
  await press(player);
  const { ghost, player: own, tick, hint } = await answer(player);
  expect(hint).toBe("step");
  expect(ghost).toMatchObject({ x: own.x, y: own.y, tick });
  expect(asked).toEqual([]);

  await walk(player, "KeyD", 5);
  expect(await player.state()).toMatchObject({ hint: "none", tick: tick + 35 });
  await expect(page.locator(".hint-slip")).toHaveCount(0);
});

test("a shared room has steps from its author's run", async ({ page, player }) => {
  const asked = watchForSolver(page);
  await openPit(player, AUTHORS_RUN);
  await walk(player, "KeyD", 120);
  await press(player);
  const { player: own, hint } = await answer(player);
  expect(hint).toBe("step");
  await player.ticks(70);
  expect((await player.state()).ghost.x).toBeGreaterThan(own.x + 80);
  expect(asked).toEqual([]);
});

test("a room that has no run has steps from the solver", async ({ page, player }) => {
  const asked = watchForSolver(page);
  await openPit(player);
  await walk(player, "KeyD", 120);
  await press(player);
  const { ghost, player: own, hint } = await answer(player);
  expect(hint).toBe("step");
  expect(ghost).toMatchObject({ x: own.x, y: own.y });
  expect(asked).not.toEqual([]);
});

test("with no way on it says so, and rewinding gets out", async ({ page, player }) => {
  await openPit(player, AUTHORS_RUN);
  await walk(player, "KeyA", 60);
  await press(player);
  const { hint, player: trapped } = await answer(player);
  expect(hint).toBe("not-found");
  await expect(page.locator(".hint-slip")).toContainText(
    "I find no way on from here. Hold Z to rewind, or R to restart.",
  );
  await walk(player, "KeyZ", 120);
  expect((await player.state()).player.y).toBeLessThan(trapped.y - 200);
  await press(player);
  expect((await answer(player)).hint).toBe("step");
});

test("a solver that does not arrive is reported, and the game goes on", async ({
  page,
  player,
}) => {
  await page.route(SOLVER, (route) => route.abort());
  await openPit(player, AUTHORS_RUN);
  await walk(player, "KeyA", 60);
  await press(player);
  await answer(player);
  await expect(page.locator(".hint-slip")).toContainText(EN["hint.no-solver"]);
  await press(player);
  await expect(page.locator(".hint-slip")).toContainText("Step 1 From the start");
  await press(player, "KeyR");
  expect(await player.state()).toMatchObject({ screen: "play", hint: "none", tick: 0 });
  await expect(page.locator("#failure")).toBeHidden();
});

test.describe("in the workshop", () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test("a playtest has hints, at the top and clear of the way back", async ({ page, designer }) => {
    await page.getByRole("button", { name: /^Play/ }).first().click();
    await designer.drawn();
    await press(designer);
    expect((await answer(designer)).hint).toBe("step");
    const slip = await page.locator(".hint-slip").boundingBox();
    const back = await page.locator(".way-back").boundingBox();
    expect(slip.y + slip.height).toBeLessThanOrEqual(back.y);
  });
});

test.describe("on a phone, in Chinese", () => {
  test.use({ hasTouch: true, isMobile: true, locale: "zh-CN" });

  test("the hint's button gives the line and then a step", async ({ page, player }) => {
    const toucher = new Toucher(page);
    await player.practise("ink-02");
    await page.touchscreen.tap(400, 10);
    await toucher.settle();
    await toucher.tap("hint");
    await toucher.ticks(BETWEEN_PRESSES);
    await expect(page.locator(".dialog")).toContainText(ZH["idea.ink-02.west"]);
    await toucher.tap("hint");
    await answer(player);
    await expect(page.getByText("第 1 步")).toBeVisible();
  });
});
