// The map, the journal's scenes and the pause menu: what they say, and that it can be read and tapped.

import { readFileSync } from "node:fs";
import { PAD, Padder, Toucher } from "../support/devices.js";
import { journey, readJson, rooms } from "../support/rooms.js";
import { expect, pauseBetweenPresses, test } from "./fixtures.js";

test.use({ viewport: { width: 960, height: 540 }, reducedMotion: "reduce" });

const finished = JSON.parse(journey("everything").save);
const atBench = { room: "paper-06", entrance: "west", checkpoint: "bench" };
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function continueFrom(player, save) {
  await player.plant(JSON.stringify({ ...finished, ...atBench, ...save }));
  await player.hold();
  await player.page.keyboard.press("Enter");
  await player.drawn();
}

async function press(player, key) {
  await player.page.keyboard.press(key);
  await player.ticks(1);
}

async function openMap(player) {
  await press(player, "KeyM");
  await player.page.locator(".chart .you").waitFor();
}

// Runs in the page: each number or mark that another lies over.
function covered() {
  const parts = [...document.querySelectorAll(".chart :is(.tab, .padlock, .badge)")];
  const boxes = parts.map((part) =>
    (part.querySelector("circle:not(.pulse), .tab rect") ?? part).getBoundingClientRect(),
  );
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.1;
  return parts
    .filter((_, at) => boxes.some((other) => other !== boxes[at] && overlap(boxes[at], other)))
    .map((part) => part.textContent || part.classList.value);
}

test("no mark covers a room's number or another mark, however many locks there are", async ({
  page,
  player,
}) => {
  const lacking = (abilities) => ({ abilities, newest: abilities, flags: [] });
  for (const save of [
    {},
    lacking([]),
    lacking(["first-portal"]),
    { ...lacking(["dash"]), room: "ink-11", entrance: "up", checkpoint: "up" },
    { ...lacking([]), visited: rooms.filter((_, at) => at % 2) },
    { ...lacking([]), visited: rooms.slice(0, 8) },
  ]) {
    await continueFrom(player, save);
    await openMap(player);
    expect(await page.evaluate(covered)).toEqual([]);
  }
});

test("a lock shows and names all that it needs, and mesh is drawn", async ({ page, player }) => {
  await continueFrom(player, {
    abilities: ["first-portal"],
    flags: [],
    visited: rooms.slice(0, 7),
  });
  await openMap(player);
  await expect(page.getByText("Recto, Verso: Erratum")).toHaveText(/Dash, Needs: Double jump$/);
  await expect(page.locator(".chart .erratum + .needs-dash + .needs-double-jump")).toHaveCount(1);
  await expect(page.locator(".chart .needs-second-portal")).toHaveCount(1);
  await expect(page.locator(".badge.second-portal")).toHaveCount(0);
  await expect(page.locator(".keys")).toContainText(/Needs: Pointed portal.*Mesh/);
  const hasMesh = (room) => readJson(`assets/stages/${room}.json`).grid.join("").includes("+");
  await expect(page.locator(".chart .mesh")).toHaveCount(rooms.slice(0, 7).filter(hasMesh).length);
});

test("a scene opens from the journal by keys and by gamepad, and gives the focus back", async ({
  page,
  player,
}) => {
  await continueFrom(player, { log: [] }); // as the first saves were
  await press(player, "KeyJ");
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await press(player, key);
  await expect(page.locator(".prints .missing")).toHaveCount(3);
  await press(player, "ArrowDown");
  await expect(button(page, "The Locked Forme")).toBeFocused();
  for (const key of ["ArrowRight", "Enter"]) await press(player, key);
  await expect(page.getByText("They went in nine boats")).toBeVisible();
  await expect(page.locator(".print img")).toHaveAttribute("src", /flood/);
  await press(player, "Escape");
  await expect(button(page, "Nine Boats")).toBeFocused();

  const padder = new Padder(page);
  await padder.plugIn();
  await padder.choose("Stop Press", PAD.RIGHT);
  await expect(page.locator(".print img")).toHaveAttribute("src", /ending-stopped/);
  await padder.press(PAD.B);
  await expect(button(page, "Stop Press")).toBeFocused();
  await padder.press(PAD.B);
  expect((await player.state()).screen).toBe("play");
});

test("each key on the pause menu's buttons works there", async ({ page, player }) => {
  await continueFrom(player, {});
  await player.ticks(30);
  await press(player, "Escape");
  const keys = () =>
    page.locator(".pause nav kbd").evaluateAll((all) => all.map((key) => key.dataset.name));
  expect(await keys()).toEqual(["Esc", "H", "M", "J", "R"]);
  await expect(page.locator(".controls")).not.toContainText(/Hint|Map|Journal|Restart|Pause/);
  for (const [key, screen] of Object.entries({ KeyM: "map", KeyJ: "journal" })) {
    for (const expected of [screen, "pause"]) {
      await press(player, key);
      expect((await player.state()).screen).toBe(expected);
    }
  }
  await press(player, "KeyH");
  await expect(page.getByText("H show me")).toBeVisible();
  await press(player, "Escape");
  await page.keyboard.press("KeyR");
  expect(await player.state()).toMatchObject({ screen: "play", tick: 0 });

  // A gamepad's hint is on the D-pad, which moves about the menu instead.
  const padder = new Padder(page);
  await padder.plugIn();
  await padder.press(PAD.START, PAD.UP);
  expect(await keys()).toEqual(["Start", "View"]);
  await expect(page.locator(".controls")).toContainText("HintD-pad ↑");
  await padder.press(PAD.VIEW);
  expect((await player.state()).screen).toBe("map");
});

test("the pause menu leaves out what does nothing in this room", async ({ page, player }) => {
  await player.practise("paper-01");
  await press(player, "Escape");
  await expect(page.locator(".controls")).toContainText("Rewind");
  await expect(page.locator(".controls")).not.toContainText(/Aim|Sight|Next line|Skip/);
  const link = readFileSync("tests/fixtures/link-v1.txt", "utf8").trim();
  await page.evaluate((hash) => location.assign(hash), link);
  await page.locator(".byline").waitFor();
  await player.drawn();
  await press(player, "Escape");
  await expect(page.locator(".pause")).toContainText("Hint");
  await expect(page.locator(".pause")).not.toContainText("Map");
});

test("an offer of help names what does it on the device in use", async ({ page, player }) => {
  await player.practise("paper-07");
  await player.ticks(61 * 60);
  await expect(page.locator(".prompt")).toHaveText("Stuck? H shows a hint");
  await press(player, "KeyH");
  await press(player, "Escape");
  await player.choose("Resume");
  await expect(page.locator(".prompt")).toHaveCount(0);
  await player.practise("paper-07");
  await player.ticks(151 * 60);
  await player.play({ ticks: 700, inputs: [[700, 0, 64]] });
  await expect(page.locator(".prompt")).toContainText("R restarts the room");
  const padder = new Padder(page);
  await padder.plugIn();
  await padder.press(PAD.DOWN);
  await expect(page.locator(".prompt")).toContainText("Start, then Restart room");
});

// Runs in the page.
function tooSmall() {
  const faults = [];
  for (const target of document.querySelectorAll(".menu :is(button, .page)")) {
    const { width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < 44) faults.push(`${target.textContent}: ${width} x ${height}`);
  }
  const texts = document.createTreeWalker(document.querySelector(".menu"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement, data } = texts.currentNode;
    const scale = parentElement.getScreenCTM?.().a ?? 1;
    const size = Number.parseFloat(getComputedStyle(parentElement).fontSize) * scale;
    if (data.trim() && size < 12) faults.push(`${data}: ${size} px`);
  }
  const screen = document.querySelector(".screen");
  return screen.scrollWidth > screen.clientWidth ? [...faults, "too wide"] : faults;
}

for (const language of ["en", "zh"]) {
  test.describe(`on a touch screen, in ${language}`, () => {
    test.use({ hasTouch: true, isMobile: true, locale: language });
    const { text } = readJson(`assets/text/${language}.json`);

    test("every target is 44 px, and no text is under 12", async ({ page, player }) => {
      const toucher = new Toucher(page);
      async function visit(key, last) {
        await pauseBetweenPresses(page);
        await toucher.choose(text[key]);
        await page.locator(last).first().waitFor();
        for (const [width, height] of [
          [375, 340],
          [780, 340],
          [1024, 768],
          [375, 553],
        ]) {
          await page.setViewportSize({ width, height });
          expect.soft(await page.evaluate(tooSmall), `${key}, ${width} x ${height}`).toEqual([]);
        }
      }
      await continueFrom(player, {});
      await press(player, "Escape");
      await visit("menu.map", ".chart .you");
      await visit("menu.back", ".pause");
      await visit("menu.journal", ".leaf[aria-busy=false]");
      await visit("journal.errata", ".errata");
      await visit("journal.achievements", ".gallery");
      await visit("journal.scenes", ".prints");
      await visit("scene.flood", ".print");
      await visit("menu.back", ".prints");
    });
  });
}
