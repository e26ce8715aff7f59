// The same tests in Chromium, Firefox and WebKit, in real time, on each browser's own clock.

import { readdirSync, readFileSync } from "node:fs";
import { firefoxOptions, need } from "../support/browser.js";
import { EFFECTS, faultyTakes, MUSIC, measureTrack, SCRIPT } from "../support/sound-parts.js";
import { withWebKit } from "../support/webkit.js";
import { expect, SCARF_RED, shareOfColour, test, WINDOW_LIGHT } from "./fixtures.js";

const SETTING = { viewport: { width: 640, height: 360 }, serviceWorkers: "allow", locale: "en-GB" };
const LOAD_MS = 60_000;

async function withPage(browser, use) {
  const page = await browser.newPage(SETTING);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await use(page).finally(() => page.close());
  expect(errors).toEqual([]);
}

/** Each calls `use` with a new page. */
const ENGINES = {
  Chromium: ({ browser }, use) => withPage(browser, use),
  async Firefox({ playwright }, use) {
    need(test, "firefox");
    const browser = await playwright.firefox.launch(firefoxOptions);
    await withPage(browser, use).finally(() => browser.close());
  },
  WebKit(_, use) {
    need(test, "webkit", "xvfb");
    return withWebKit(use);
  },
};

const poll = (page, read, argument) =>
  expect.poll(() => page.evaluate(read, argument), { timeout: LOAD_MS });
const state = (page) => poll(page, () => window.overprint.state());
const ready = (page) => poll(page, () => performance.getEntriesByName("playable").length).toBe(1);

// Runs in the page.
function placeOfButton(name) {
  const button = [...document.querySelectorAll("button")].find((it) => it.textContent === name);
  const box = button?.getBoundingClientRect();
  return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}

async function choose(page, name) {
  await poll(page, placeOfButton, name).not.toBeNull();
  await page.mouse.click(...(await page.evaluate(placeOfButton, name)));
}

async function playsSavesAndContinues(page) {
  const across = () => poll(page, () => window.overprint.state().player.x);
  await state(page).toMatchObject({ screen: "title", room: null });
  expect(await page.evaluate(placeOfButton, "Continue")).toBeNull();
  await choose(page, "New game");
  await state(page).toMatchObject({ screen: "play", room: "paper-01" });
  await page.keyboard.down("d");
  await across().toBe(432); // against the first step
  await page.keyboard.down(" ");
  await across().toBeGreaterThan(500);
  for (const key of [" ", "d"]) await page.keyboard.up(key);
  expect(await shareOfColour(page, SCARF_RED)).toBeGreaterThan(0.0001);
  expect(await shareOfColour(page, WINDOW_LIGHT)).toBeGreaterThan(0.01);
  await poll(page, () => document.querySelector("[role=status]").textContent).toBe("Saved");
  await poll(page, () => Boolean(navigator.serviceWorker.controller)).toBe(true);

  await page.reload();
  await ready(page);
  await choose(page, "Continue");
  await state(page).toMatchObject({ screen: "play", room: "paper-01" });
}

async function practise(page, room) {
  await page.evaluate((id) => location.assign(`#room=${id}`), room);
  await state(page).toMatchObject({ screen: "play", room, drawn: true });
  await poll(page, () => window.overprint.state().tick).toBeGreaterThan(5);
}

async function firesAndChangesZone(page) {
  await practise(page, "paper-04");
  const floor = await page.evaluate(() => {
    const { camera } = window.overprint.state();
    return [540 - camera.x, 720 - camera.y].map((it) => (it * innerWidth) / camera.width);
  });
  await page.mouse.click(...floor);
  await poll(page, () => window.overprint.state().portals[0]?.facing).toBe("up");
  await practise(page, "ink-01");
  await practise(page, "paper-01");
  await expect.poll(() => shareOfColour(page, WINDOW_LIGHT)).toBeGreaterThan(0.01);
}

async function decodesSound(page, engine, tracks) {
  await page.evaluate((text) => {
    document.head.append(Object.assign(document.createElement("script"), { text }));
  }, SCRIPT);
  for (const name of tracks) {
    const { loudness, peak, seam, lost } = await page.evaluate(measureTrack, [name, MUSIC[name]]);
    const figures = `${engine}, ${name}: ${loudness.toFixed(1)} LUFS, peak ${peak.toFixed(1)} dB, seam ${seam.toFixed(2)}, samples lost ${lost.join(" to ")}`;
    if (process.env.FIGURES) console.log(figures);
    expect(Math.abs(loudness + 22), figures).toBeLessThan(0.5);
    expect(peak, figures).toBeLessThan(-1);
    expect(seam, figures).toBeLessThan(1.5);
    // Chromium rounds the codec's delay to a millisecond. Joins hold while every link loses as much.
    expect(lost[1] - lost[0], figures).toBeLessThanOrEqual(1);
    expect(Math.max(...lost.map(Math.abs)), figures).toBeLessThan(48);
  }
  expect(await page.evaluate(faultyTakes, EFFECTS)).toEqual([]);
}

// Preact lower-cases a handler's name only if the element has a property of that name. Otherwise
// onTouchStart listens for "TouchStart", which never comes. It knows the two focus events itself.
function handlersInUse() {
  const namesIn = (path) => readFileSync(path, "utf8").match(/\bon[A-Z]\w+(?=\??[:=(,])/g) ?? [];
  const preacts = new Set(namesIn("node_modules/preact/src/jsx.d.ts"));
  const used = readdirSync("web", { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .flatMap((name) => namesIn(`web/${name}`));
  return [...new Set(used)]
    .map((name) => name.replace(/(?<!Pointer)Capture$/, ""))
    .filter((name) => preacts.has(name) && !/^onFocus(In|Out)$/.test(name));
}

async function hearsEveryHandler(page) {
  const names = handlersInUse();
  expect(names).toContain("onClick");
  const deaf = (all) => all.filter((name) => !(name.toLowerCase() in document.createElement("p")));
  expect(await page.evaluate(deaf, names), "write these in lower case").toEqual([]);
}

for (const [engine, open] of Object.entries(ENGINES)) {
  test(`B1: in ${engine} it boots under a subpath, plays, saves, continues and has sound`, ({
    browser,
    playwright,
    site,
  }) =>
    open({ browser, playwright }, async (page) => {
      const tracks = engine === "Chromium" || process.env.FIGURES ? Object.keys(MUSIC) : ["boss"];
      await page.goto(site);
      await ready(page);
      await test.step("a game", () => playsSavesAndContinues(page));
      await test.step("practice", () => firesAndChangesZone(page));
      const complaints = () => document.querySelectorAll("#old, #failure:not([hidden])").length;
      expect(await page.evaluate(complaints)).toBe(0);
      await page.evaluate(() => location.assign("#room=nowhere")); // or drawing slows what follows
      await test.step("sound", () => decodesSound(page, engine, tracks));
      await test.step("handlers", () => hearsEveryHandler(page));
    }));
}
