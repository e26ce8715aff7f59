// What one browser or one kind of machine does differently.

import { Toucher } from "../support/devices.js";
import { BUTTONS } from "../support/player.js";
import { stored } from "../support/stored.js";
import { expect, Player, test } from "./fixtures.js";

/** The buttons of each tick that has any, in the room so far. */
async function pressed(page) {
  const { inputs } = await page.evaluate(() => window.overprint.replay());
  return inputs.map(([, , buttons]) => buttons).filter(Boolean);
}

async function tapEach(player, ...keys) {
  for (const key of keys) {
    await player.page.keyboard.press(key);
    await player.ticks(2);
  }
}

test("the dash is offered on X alone, and Shift stands in for it", async ({ page, player }) => {
  await player.practise("press-01");
  await tapEach(player, "ShiftLeft", "KeyX", "ShiftLeft", "ShiftRight");
  expect(await pressed(page)).toEqual([BUTTONS.dash, BUTTONS.dash, BUTTONS.dash]);
  await tapEach(player, "Escape");
  await expect(page.locator(".controls")).toContainText("DashX");
  await expect(page.locator(".controls")).not.toContainText("Shift");
});

for (const [name, bindings, expected] of [
  ["the dash", { dash: ["ShiftLeft", "Pad5"] }, [BUTTONS.dash]],
  ["another action", { grab: ["ShiftLeft", "Pad2"] }, [BUTTONS.grab]],
  ["nothing, with the dash moved", { dash: ["KeyG", "Pad5"] }, []],
]) {
  test(`stored bindings keep Shift for ${name}`, async ({ page, player }) => {
    await stored(page, { bindings: JSON.stringify({ version: 1, ...bindings }) }, "settings");
    await page.reload();
    await player.ready();
    await player.practise("press-01");
    await tapEach(player, "ShiftLeft");
    expect(await pressed(page)).toEqual(expected);
  });
}

test("on a Mac, a click with Control is the right click, even if its release is lost", async ({
  page,
  site,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "platform", { value: "MacIntel" }),
  );
  const player = await Player.open(page, site);
  await player.practise("press-01");
  await page.mouse.move(500, 300);
  for (const releases of [true, false, true]) {
    await page.keyboard.down("Control");
    await page.mouse.down();
    if (releases) await page.mouse.up();
    await page.keyboard.up("Control");
    await player.ticks(2);
  }
  await page.mouse.click(500, 300);
  await player.ticks(2);
  expect(await pressed(page)).toEqual([...Array(3).fill(BUTTONS.second), BUTTONS.first]);
});

test("in play, a right click brings no menu over what is printed on the room", async ({
  page,
  player,
}) => {
  await player.practise("press-01");
  await page.evaluate(() => {
    addEventListener("contextmenu", (event) => Object.assign(window, { menu: event }));
  });
  await page.getByRole("button", { name: "Pause" }).click({ button: "right" });
  expect(await page.evaluate(() => window.menu.defaultPrevented)).toBe(true);
});

// Playwright's `hasTouch` makes a phone, whose elements have `ontouchstart`. A laptop's have not.
test("on a laptop's touch screen, a button neither takes the focus nor clicks through", async ({
  page,
  player,
}) => {
  const toucher = new Toucher(page);
  await player.practise("paper-05");
  expect(await page.evaluate(() => "ontouchstart" in document.body)).toBe(false);
  await toucher.touch(0, { x: 600, y: 300 });
  await toucher.lift(0);
  await page.evaluate(() => {
    window.clicks = 0;
    addEventListener("click", () => window.clicks++, true);
  });
  for (const name of ["jump", "pause"]) {
    await toucher.tap(name);
    await page.waitForTimeout(400); // for a click that was going to follow
    if (name === "jump") await expect(page.locator("canvas")).toBeFocused();
  }
  expect((await player.state()).screen).toBe("pause");
  expect(await page.evaluate(() => window.clicks)).toBe(0);
});

const LACKS = {
  "Chrome 109": () => delete Array.prototype.toSorted,
  "Firefox 120": () => Object.assign(CSS, { supports: (rule) => !rule.includes(":has(") }),
};

for (const [browser, lack] of Object.entries(LACKS)) {
  test(`${browser} is told that it is too old, and may try anyway`, async ({ page, site }) => {
    await page.addInitScript(lack);
    const player = await Player.open(page, site);
    await expect(page.getByRole("alert")).toContainText(/too old.*Safari or iOS 16\.4.*太旧/s);
    await player.choose("Try it anyway");
    await player.choose("New game");
    expect((await player.state()).screen).toBe("play");
  });
}

test("Safari 16.3 is told that it is too old and, if it tries anyway, what stopped it", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    delete window.OffscreenCanvas;
    WebAssembly.instantiate = WebAssembly.compile = () =>
      Promise.reject(new WebAssembly.CompileError("no SIMD"));
  });
  await page.goto(site);
  await expect(page.locator("#old")).toContainText(/too old.*Safari or iOS 16\.4/s);
  await page.getByRole("button", { name: "Try it anyway" }).click();
  await expect(page.getByRole("alert")).toContainText("no SIMD");
});

test("a browser that can run none of the game's scripts still says why", async ({ page, site }) => {
  await page.addInitScript(() => {
    delete window.WebAssembly;
    delete window.Map; // which stops the loader at its first lines
  });
  for (const name of ["", "workshop.html"]) {
    await page.goto(site + name);
    const session = await page.context().newCDPSession(page); // Playwright's own scripts need Map
    const expression = "document.elementFromPoint(60, 50).closest('[role=alert]').textContent";
    const { result } = await session.send("Runtime.evaluate", { expression });
    expect(result.value).toContain("too old");
  }
});
