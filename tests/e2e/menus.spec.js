// What every menu does with keys and taps, and the layout of all that is printed over play.

import { linkOf } from "../support/designer.js";
import { Toucher } from "../support/devices.js";
import { expect, test } from "./fixtures.js";

test.use({ viewport: { width: 667, height: 375 } });

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** A room that asks a question two ticks in. */
async function openChoice(player) {
  const commands = [
    { delay: 2 },
    { choice: "choice.stop" },
    { choice: "choice.wait" },
    { end: "printed" },
  ];
  const room = {
    version: 1,
    id: "asks",
    grid: ["........", "........", ".S......", "########"],
    things: [{ kind: "start", at: "S" }],
    cutscenes: [{ id: "ask", entry: true, lock: true, commands }],
  };
  await player.hold();
  await player.page.evaluate(
    (hash) => location.assign(hash),
    linkOf(JSON.stringify({ version: 1, rooms: [room] })),
  );
  await player.page.getByText("Not proven").waitFor();
  await player.drawn();
}

test("a choice takes no key that is still held, nor a click that comes with it; Esc pauses", async ({
  page,
  player,
}) => {
  await openChoice(player);
  const held = ["KeyD", "Enter", "Space"];
  for (const key of held) await page.keyboard.down(key);
  const tookAClick = await page.evaluate(() => {
    window.clock.ticks(3);
    const option = document.querySelector(".choice button");
    const { x, y } = option.getBoundingClientRect();
    return document.elementFromPoint(x + 9, y + 9) === option;
  });
  expect(tookAClick).toBe(false);
  await expect(button(page, "Stop the press")).toBeFocused();
  for (const key of held) await page.keyboard.down(key); // they repeat
  for (const key of held) await page.keyboard.up(key);
  await player.ticks(3);
  await expect(button(page, "Stop the press")).toBeFocused();

  await page.keyboard.press("Escape");
  expect((await player.state()).screen).toBe("pause");
});

test("a choice waits for someone who is pressing on through the talk to stop", async ({
  page,
  player,
}) => {
  await openChoice(player);
  // In the page, since a busy machine could leave a gap between a driver's presses.
  const wasEverLive = await page.evaluate(async () => {
    window.clock.ticks(3);
    for (let press = 0; press < 15; press++) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      if (!document.querySelector(".choice .menu").inert) return true;
      document.body.dispatchEvent(new KeyboardEvent("keydown", { code: "Enter", bubbles: true }));
    }
    return false;
  });
  expect(wasEverLive).toBe(false);
  await expect(button(page, "Stop the press")).toBeFocused();
});

test("at a choice, the thumbs' buttons give way to a pause button that a finger can tap", async ({
  page,
  player,
}) => {
  const toucher = new Toucher(page);
  await openChoice(player);
  await toucher.touch(0, { x: 300, y: 100 });
  await toucher.lift(0);
  await expect(page.locator(".touch-pause")).toBeVisible();
  await player.ticks(3);
  await expect(button(page, "Stop the press")).toBeFocused();
  await expect(page.locator(".touch-pause")).toHaveCount(0);
  const { x, y, width, height } = await button(page, "Pause").boundingBox();
  await toucher.touch(0, { x: x + width / 2, y: y + height / 2 });
  await toucher.lift(0);
  await expect.poll(player.state).toMatchObject({ screen: "pause" });
  await player.choose("Resume");
  await expect(button(page, "Stop the press")).toBeVisible();
});

test("up and down go by rows, shortcuts are the browser's, and each setting says what it does", async ({
  page,
  player,
}) => {
  await player.hold();
  await player.choose("Settings");
  const music = page.getByRole("slider", { name: "Music" });
  await page.keyboard.press("ArrowDown"); // past the rest of the top row
  await expect(music).toBeFocused();
  await page.keyboard.press("ControlOrMeta+KeyD");
  await page.keyboard.press("ControlOrMeta+KeyS");
  await music.getByText("Music").click();
  await expect(music).toBeFocused();
  await expect(music).toHaveAttribute("aria-valuenow", "70");

  const notes = new Set();
  const rows = await page.getByRole("slider").count();
  for (let row = 0; row < rows; row++) {
    notes.add(await page.locator(".news").innerText());
    await page.keyboard.press("ArrowDown");
  }
  expect([...notes].filter((note) => note.includes(" "))).toHaveLength(rows);
});

// Runs in the page: the words of whatever spills out of its box or the screen, or covers another.
function crowded() {
  const parts = [
    ...document.querySelectorAll(
      ".plate, .prompt, .dialog, .toast, .timer, .hint-slip, .captions p, .touch-pause, .touch-map, .touch-skip",
    ),
  ].filter((part) => part.checkVisibility() && part.closest(".message")?.offsetHeight !== 0);
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 4 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
  return parts
    .filter((part, at) => {
      const box = boxes[at];
      const spills = part.matches("p") && part.scrollWidth > part.clientWidth + 1;
      const isOff = box.left < 0 || box.right > innerWidth || box.bottom > innerHeight;
      return spills || isOff || boxes.some((other) => other !== box && overlap(box, other));
    })
    .map((part) => part.ariaLabel ?? part.textContent);
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, reducedMotion: "reduce" });

  test("talk, a prompt, a hint, the timer and the buttons keep clear of each other", async ({
    page,
    player,
  }) => {
    await player.returnTo({}, { timer: 1 });
    const toucher = new Toucher(page);
    await toucher.hold();
    await toucher.choose("New game");
    await toucher.ticks(55);
    async function expectClear(count) {
      await expect(page.locator(".dialog, .prompt, .hint-slip, .timer")).toHaveCount(count);
      for (const [width, height] of [
        [568, 320],
        [667, 375],
        [844, 390],
        [360, 640],
        [768, 1024],
        [1024, 768],
      ]) {
        await page.setViewportSize({ width, height });
        await toucher.settle();
        expect(await page.evaluate(crowded), `${width} x ${height}`).toEqual([]);
      }
    }
    await expectClear(3);
    await toucher.tap("hint");
    await toucher.ticks(1);
    await expect(page.locator(".hint-slip")).toBeVisible();
    await expectClear(2); // the talk and the prompt wait with the room
  });
});
