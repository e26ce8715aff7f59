// The touch buttons: hitting them, moving them, and the room that they leave.

import { contextOf, openMeasured, SCREENS } from "../support/phones.js";
import { stored } from "../support/stored.js";
import { expect, pauseBetweenPresses, test } from "./fixtures.js";

test.use(contextOf(SCREENS[0], "en"));

const covered = (page) => page.evaluate(() => window.engine.covered);
const shots = (page) =>
  page.evaluate(() => window.overprint.replay().inputs.filter((run) => run.length === 5).length);

/** Each button as { name, x, y, size }. */
const buttons = (page) =>
  page.locator(".touch button").evaluateAll((all) =>
    all.map((button) => {
      const { x, y, width } = button.getBoundingClientRect();
      return {
        name: button.classList[0].slice(6),
        x: x + width / 2,
        y: y + width / 2,
        size: width,
      };
    }),
  );
const button = async (page, name) => (await buttons(page)).find((it) => it.name === name);

async function expectApart(page) {
  const all = await buttons(page);
  const { width, height } = page.viewportSize();
  for (const { name, x, y, size } of all) {
    expect(size, name).toBeGreaterThanOrEqual(44);
    expect(Math.min(x, y, width - x, height - y), name).toBeGreaterThan(size / 2 - 0.1);
    const meets = (it) => Math.hypot(it.x - x, it.y - y) < (it.size + size) / 2 - 0.1;
    expect(all.filter(meets).map((it) => it.name)).toEqual([name]);
  }
}

async function openArranger(page, site, layout) {
  const player = await openMeasured(page, site);
  if (layout) await plantLayout(player, layout);
  for (const name of ["Settings", "Controls", "Move the touch buttons"]) await player.choose(name);
  await pauseBetweenPresses(page);
  return player;
}

async function plantLayout(player, layout) {
  await stored(player.page, { "touch-layout": JSON.stringify(layout) }, "settings");
  await player.page.reload();
  await player.ready();
}

async function drag(player, from, to) {
  await player.touch(0, from);
  await player.touch(0, to);
  await player.lift(0);
}

test("every button is 44 px or more and has a place of its own, on any screen", async ({
  page,
  site,
}) => {
  const player = await openMeasured(page, site);
  await player.practise("bind-06");
  for (const size of [...SCREENS.map((it) => it.size), [568, 320], [320, 568], [768, 1024]]) {
    await page.setViewportSize({ width: size[0], height: size[1] });
    await player.settle();
    await expectApart(page);
  }
});

test("a near miss is the nearest button, and never a shot", async ({ page, site }) => {
  const player = await openMeasured(page, site);
  await player.practise("paper-07");
  await player.ticks(30);
  async function tapBeside(name, across, down, beyond) {
    const { x, y, size } = await button(page, name);
    const away = size / 2 + beyond;
    await player.touch(0, { x: x + across * away, y: y + down * away });
    await player.ticks(3);
    const { player: body } = await player.state();
    await player.lift(0);
    await player.ticks(60);
    return body;
  }
  expect((await tapBeside("jump", 0, 1, 8)).vy).toBeLessThan(0);
  expect((await tapBeside("stick", 1, 0, 22)).vx).toBeGreaterThan(0);
  await tapBeside("second", 0, -1, 20); // where Dash will be
  await expect(page.locator(".touch-second")).toHaveClass(/picked/);
  await tapBeside("skip", 1, 0, 10); // which has gone with the talk
  expect(await shots(page)).toBe(0);
  await tapBeside("stick", 1, 0, 30);
  expect(await shots(page)).toBe(1);
  await tapBeside("pause", 0, 1, 22);
  expect((await player.state()).screen).toBe("pause");
});

test("the camera knows the edges from the first frame, keeps them in a menu, and loses them on the title", async ({
  page,
  site,
}) => {
  const player = await openMeasured(page, site);
  await player.practise("paper-05");
  const { camera } = await player.state();
  const edges = await covered(page);
  expect(Math.min(edges.up, edges.left, edges.right)).toBeGreaterThan(40);
  await player.ticks(100);
  expect((await player.state()).camera).toEqual(camera);
  await player.tap("pause");
  await player.settle();
  expect(await covered(page)).toEqual(edges);
  await player.command("title");
  expect(await covered(page)).toEqual({ up: 0, left: 0, down: 0, right: 0 });
});

test("the room makes way for a warning, a choice and a replay's strip, and a picture has no head", async ({
  page,
  site,
}) => {
  const player = await openMeasured(page, site);
  await player.practise("ink-09");
  const depthOf = async (part) => 390 - (await page.locator(part).boundingBox()).y;
  const down = async () => (await covered(page)).down;
  const show = (scene) =>
    page.evaluate((it) => {
      const { view, show } = window.engine;
      show({ ...view, play: { ...view.play, scene: it } });
    }, scene);

  await page.getByRole("status").evaluate((status) => {
    Object.assign(status, { className: "save failed", textContent: "Not saved" });
  });
  await expect.poll(down).toBeGreaterThan((await depthOf(".save")) - 1);
  await page.getByRole("status").evaluate((status) => status.getAnimations()[0].finish());
  await expect.poll(down).toBe(0);

  await show({ options: [{ line: "Yes", literal: true }] });
  await page.locator(".choice :focus").waitFor();
  expect(await down()).toBeGreaterThanOrEqual(await depthOf(".choice .menu"));
  expect(await page.locator(".zone button").boundingBox()).toMatchObject({ width: 44, height: 44 });
  await expect(page.locator(".health")).toBeVisible();
  await show({ options: [], faded: true });
  await expect(page.locator(".health")).toBeHidden();

  await player.ticks(30);
  for (const command of ["pause", "trials", "watch-this-room"]) await player.command(command);
  expect(await covered(page)).toEqual({
    up: 0,
    left: 0,
    down: Math.ceil(await depthOf(".watching .menu")),
    right: 0,
  });
});

test("a button is carried by the spot where it was taken, and a tap leaves it be", async ({
  page,
  site,
}) => {
  const player = await openArranger(page, site);
  const stick = await button(page, "stick");
  const rim = { x: stick.x + 45, y: stick.y };
  await drag(player, rim, { x: rim.x + 2, y: rim.y });
  expect(await button(page, "stick")).toEqual(stick);
  await drag(player, rim, { x: rim.x + 30, y: rim.y - 20 });
  await expect.poll(async () => Math.round((await button(page, "stick")).x - stick.x)).toBe(30);
});

test("a button cannot be dropped on another, or on Done", async ({ page, site }) => {
  const player = await openArranger(page, site);
  const stick = await button(page, "stick");
  await drag(player, await button(page, "jump"), stick);
  await expect.poll(async () => (await button(page, "jump")).x).toBeLessThan(200);
  expect(await button(page, "stick")).toEqual(stick);
  await expectApart(page);

  const done = await page.getByRole("button", { name: "Done" }).boundingBox();
  await drag(player, await button(page, "grab"), { x: done.x + 20, y: done.y + 20 });
  await expect.poll(async () => (await button(page, "grab")).x).toBeLessThan(500);
  const { x, y, size } = await button(page, "grab");
  const menu = await page.locator(".menu").boundingBox();
  expect(Math.max(menu.x - x, y - menu.y - menu.height)).toBeGreaterThan(size / 2 - 0.1);
});

test("a button grows among its neighbours, keeps its size, and shrinks no further than 44 px", async ({
  page,
  site,
}) => {
  const player = await openArranger(page, site);
  const sizeOf = async (name) => (await button(page, name)).size;
  await player.tap("first");
  for (let times = 0; times < 3; times++) await player.choose("Larger");
  await expect.poll(() => sizeOf("first")).toBe(72);
  await expectApart(page);
  await player.tap("second");
  await pauseBetweenPresses(page);
  await player.choose("Smaller");
  await expect.poll(() => sizeOf("second")).toBe(44);
  await expect(page.getByRole("button", { name: "Smaller" })).toBeDisabled();

  await stored(page, {}, "settings"); // waits behind the write
  await page.reload();
  await player.ready();
  await player.practise("paper-07");
  expect(await sizeOf("first")).toBe(72);
  expect((await covered(page)).right).toBeGreaterThan(SCREENS[0].usual.right);
});

test("a layout of the first release opens as it was, and the room makes way for it if it can", async ({
  page,
  site,
}) => {
  const player = await openMeasured(page, site);
  await plantLayout(player, {
    "landscape-jump": [80, 80],
    "landscape-stick": [10, 30], // where small buttons now are
    "landscape-grab": [50, 50],
    "landscape-dash": "damaged",
  });
  await player.practise("bind-06");
  const jump = await button(page, "jump");
  expect([jump.x, jump.y, jump.size].map(Math.round)).toEqual([675, 312, 79]);
  expect(Math.round((await button(page, "stick")).y)).toBe(117);
  await expectApart(page);
  const { left, right, down } = await covered(page);
  expect(right).toBeGreaterThan(844 - jump.x + jump.size / 2);
  expect(844 - left - right).toBeGreaterThan(360); // so none is made for the one in the middle
  expect(down).toBe(0);
});
