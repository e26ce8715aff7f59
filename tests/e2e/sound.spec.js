// The player on a bare page, and then sound in the game: pitfalls B3 and B7.

import { launchOptions } from "../support/browser.js";
import { PAD, Padder } from "../support/devices.js";
import { installListener } from "../support/listener.js";
import { routeForNow, routeOnce } from "../support/routes.js";
import { EFFECTS, SCRIPT } from "../support/sound-parts.js";
import { expect, Player, test } from "./fixtures.js";

test.use({
  launchOptions: {
    ...launchOptions,
    args: ["--autoplay-policy=document-user-activation-required"],
  },
});

const [TITLE, BOSS, BINDERY] = [69, 57, 61]; // tracks are told apart by their seconds

let errors;
test.beforeEach(async ({ page }) => {
  errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.addInitScript(installListener);
});
test.afterEach(() => expect(errors).toEqual([]));

/** Opens a page that has only `sound`, and runs `first` in it. */
async function open(page, site, first) {
  await page.route("**/*.webm", (route) => {
    const file = route.request().url().split("/").pop();
    return route.fulfill({
      path: `assets/audio/${file === "effects.webm" ? "" : "music/"}${file}`,
    });
  });
  const body = `<script>${SCRIPT}
    var load = async (file) => (await fetch(file)).blob();
    var sound = new parts.Sound((file) => load(file));
    ${first}</script>`;
  await page.route("**/bare", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto(`${site}bare`);
}

const poll = (page, read) => expect.poll(() => page.evaluate(read), { intervals: [40] });
const state = (page) => poll(page, () => heard.contexts.at(-1)?.state);
const level = (page) => poll(page, () => heard.peak());
const tracks = (page) => poll(page, () => heard.tracks());

async function openPlaying(page, site, track) {
  await open(page, site, `sound.start(); sound.music(${JSON.stringify(track)})`);
  await page.keyboard.press("KeyA");
  await state(page).toBe("running");
  await poll(page, () => [heard.decoded, heard.tracks().length]).toEqual(track ? [2, 1] : [1, 0]);
}

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("B7: sound waits for the first input, and starts on it", async ({ page, site }) => {
  const said = [];
  page.on("console", (message) => message.type() === "log" && said.push(message.text()));
  const loaded = page.waitForResponse("**/title.webm");
  await open(page, site, `sound.music("title"); sound.start()`);
  await loaded;
  await new Promise((resolve) => setTimeout(resolve, 300));
  expect(said).toEqual(["sound suspended"]);
  await page.keyboard.press("KeyA");
  await expect.poll(() => said.at(-1)).toBe("sound running");
  await level(page).toBeGreaterThan(0.02);
});

test("B7: it comes back after an interruption, or the loss of the device", async ({
  page,
  site,
}) => {
  await openPlaying(page, site, "title");
  await page.evaluate(() => heard.contexts[0].suspend());
  await state(page).toBe("running");
  await page.evaluate(() => heard.contexts[0].close());
  await state(page).toBe("running");
  await level(page).toBeGreaterThan(0.02);
});

test("B3: a hidden tab is silent, and saves up no effects", async ({ page, site }) => {
  await openPlaying(page, site, "title");
  await setHidden(page, true);
  await state(page).toBe("suspended");
  await page.evaluate(() => sound.effect("died", 0, 0, 1));
  await page.waitForTimeout(1200); // longer than it waits after an interruption
  expect(await page.evaluate(() => heard.contexts[0].state)).toBe("suspended");
  await setHidden(page, false);
  await state(page).toBe("running");
  expect(await page.evaluate(() => heard.started.length)).toBe(1);
});

test("tracks cross-fade, and only two stay decoded", async ({ page, site }) => {
  const play = (name) => page.evaluate((it) => sound.music(it), name);
  await openPlaying(page, site, "title");
  await play("boss");
  await tracks(page).toEqual([TITLE, BOSS]);
  await tracks(page).toEqual([BOSS]);
  await level(page).toBeGreaterThan(0.05);
  await play("title");
  expect(await page.evaluate(() => [heard.tracks(), heard.decoded])).toEqual([[BOSS, TITLE], 3]);
  await page.evaluate(() => ["ink-works", "bindery"].map((name) => sound.music(name)));
  await tracks(page).toEqual([TITLE, BINDERY]);
  await play("boss");
  await poll(page, () => heard.decoded).toBe(5); // boss again, and never ink-works
  await play(undefined);
  await tracks(page).toEqual([]);
});

test("what fails to load or decode is tried again", async ({ page, site }) => {
  await open(page, site, "");
  await routeOnce(page, "**/title.webm", (route) => route.abort());
  await routeOnce(page, "**/effects.webm", (route) => route.fulfill({ body: "not sound" }));
  await page.evaluate(() => {
    sound.start();
    sound.music("title");
    setInterval(() => sound.effect("jumped", 0, 0, 1), 100);
  });
  await tracks(page).toEqual([TITLE]);
  await poll(page, () => heard.started.some((it) => !it.loop)).toBe(true);
});

test("without an AudioContext nothing throws, and it is tried again", async ({ page, site }) => {
  await open(page, site, "var Real = AudioContext; window.AudioContext = undefined; sound.start()");
  await page.keyboard.press("KeyA");
  await page.evaluate(() => {
    sound.music("title");
    sound.effect("jumped", 0, 0, 1);
    sound.setVolume("music", 0.9);
    sound.muffle(true);
    window.AudioContext = Real;
  });
  await level(page).toBeGreaterThan(0.01);
});

test("an effect is picked by its value, varied, panned and on its own bus", async ({
  page,
  site,
}) => {
  await openPlaying(page, site);
  const hear = (...cue) =>
    page.evaluate(async (words) => {
      const pause = () => new Promise((resolve) => setTimeout(resolve, 20));
      while (heard.sources.size || heard.peak() > 1e-4) await pause();
      sound.effect(...words);
      let peaks = [0, 0];
      for (let after = 0; after < 3; after += !heard.sources.size) {
        await pause();
        peaks = heard.peaks().map((peak, side) => Math.max(peak, peaks[side]));
      }
      return { peaks, ...heard.started.at(-1) };
    }, cue);
  const [first, second] = [await hear("fired", 0, -0.8, 1), await hear("fired", 1, 0.8, 1)];
  expect([first.offset, second.offset]).toEqual(EFFECTS.fired.takes.map(([start]) => start));
  expect(first.rate).not.toBe(second.rate);
  expect(first.peaks[0]).toBeGreaterThan(3 * first.peaks[1]);
  expect(second.peaks[1]).toBeGreaterThan(3 * second.peaks[0]);
  const soft = await hear("landed", 2, 0, 1);
  expect((await hear("landed", 24, 0, 1)).peaks[0]).toBeGreaterThan(2 * soft.peaks[0]);
  await page.evaluate(() => sound.setVolume("effects", 0));
  expect((await hear("voice-editor", 0, 0, 1)).peaks[0]).toBeGreaterThan(0.02);
  expect((await hear("landed", 24, 0, 1)).peaks[0]).toBeLessThan(0.002);
});

test("a pause muffles the music, and its slider silences it", async ({ page, site }) => {
  await openPlaying(page, site, "proofreader");
  await poll(page, () => heard.treble()).toBeGreaterThan(-65);
  await page.evaluate(() => sound.muffle(true));
  await poll(page, () => heard.treble()).toBeLessThan(-85);
  await level(page).toBeGreaterThan(0.02);
  await page.evaluate(() => sound.setVolume("music", 0));
  await level(page).toBeLessThan(0.001);
});

test("a din is thinned out, and never clips", async ({ page, site }) => {
  await openPlaying(page, site, "boss");
  const din = await page.evaluate(async (names) => {
    for (let count = 0; count < 50; count++) sound.effect("slammed", 0, 0, 1);
    const repeats = heard.started.length - 1;
    sound.effect("no-such-effect", 0, 0, 1);
    for (const name of names) sound.effect(name, Number.NaN, -9, 9);
    let loudest = 0;
    const until = heard.contexts[0].currentTime + 0.1;
    while (heard.contexts[0].currentTime < until) {
      await new Promise((resolve) => setTimeout(resolve, 10));
      loudest = Math.max(loudest, heard.peak());
    }
    return { repeats, loudest, sounding: heard.sources.size - 1 };
  }, Object.keys(EFFECTS));
  expect(din.repeats).toBe(1);
  expect(din.sounding).toBeLessThanOrEqual(16);
  expect(din.loudest).toBeGreaterThan(0.8);
  expect(din.loudest).toBeLessThan(0.98);

  // Channels whose sounds were cut short are used again.
  await page.evaluate(() => sound.music(undefined));
  await poll(page, () => heard.sources.size === 0 && heard.peak() < 1e-4).toBe(true);
  await page.evaluate(() => setInterval(() => sound.effect("slammed", 0, 0, 1), 100));
  await level(page).toBeGreaterThan(0.01);
});

test("the game plays its title, then the zone's theme and the player's jump", async ({
  page,
  site,
}) => {
  const asked = [];
  page.on("request", (request) =>
    asked.push(...(request.url().match(/[a-z-]+(?=-\w+\.webm)/) ?? [])),
  );
  await routeOnce(page, "**/effects-*.webm", (route) => route.abort());
  const player = await Player.open(page, site);
  await player.hold();
  await poll(page, () => [heard.decoded, heard.tracks().length]).toEqual([2, 1]);
  await player.practise("paper-01");
  await page.keyboard.press("KeyX");
  await poll(page, () => heard.started.filter((it) => it.loop).length).toBe(2);
  await state(page).toBe("running");
  expect(asked.sort()).toEqual(["effects", "effects", "paper-store", "title"]);
  await player.ticks(90);
  await player.setKey("Space", true);
  await player.ticks(5);
  const { offset } = await page.evaluate(() => heard.started.at(-1));
  expect(EFFECTS.jumped.takes.map(([start]) => start)).toContain(offset);
});

test("sound that the browser cannot decode is reported, but a failed download is not", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    BaseAudioContext.prototype.decodeAudioData = () =>
      Promise.reject(new DOMException("Unable to decode audio data", "EncodingError"));
  });
  let failures = 0;
  const mend = await routeForNow(page, "**/*.webm", (route) =>
    route.abort().then(() => failures++),
  );
  const player = await Player.open(page, site);
  await expect.poll(() => failures).toBeGreaterThanOrEqual(2);
  await player.choose("简体中文");
  await expect(page.locator(".browser-advice")).toHaveCount(0);
  mend();
  await expect(page.locator(".browser-advice")).toContainText("无法播放游戏的声音");
});

test("it asks to be heard through an iPhone's silent switch, unless every volume is off", async ({
  page,
  site,
}) => {
  await open(page, site, `navigator.audioSession = { type: "auto" }; sound.start()`);
  const type = () => poll(page, () => navigator.audioSession.type);
  await type().toBe("playback");
  await page.evaluate(() => ["music", "effects", "voices"].map((bus) => sound.setVolume(bus, 0)));
  await type().toBe("ambient");
  await page.evaluate(() => sound.setVolume("voices", 0.1));
  await type().toBe("playback");
});

/** A game in play with a gamepad, in a browser that keeps sound off until `window.allowed`. */
async function playUnheard(page, site) {
  await page.addInitScript(() => {
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      this.woken ||= window.allowed;
      return this.woken ? resume.call(this) : this.suspend();
    };
  });
  await Player.open(page, `${site}#room=paper-05`);
  const player = new Padder(page);
  await player.hold();
  await player.plugIn();
  await state(page).toBe("suspended");
  return player;
}

test("B7: a gamepad's button wakes sound, where the browser lets it", async ({ page, site }) => {
  await playUnheard(page, site);
  await page.evaluate((button) => {
    window.allowed = true; // for this frame only, so that no retry can be what wakes it
    window.pad.buttons[button].pressed = true;
    window.clock.frame(0);
    window.allowed = false;
  }, PAD.A);
  await state(page).toBe("running");
});

test("B7: where it does not, the player is told what will", async ({ page, site }) => {
  const player = await playUnheard(page, site);
  await player.press(PAD.A);
  await expect(page.locator(".browser-advice")).toContainText("click, tap or press a key");
  await page.evaluate(() => Object.assign(window, { allowed: true }).allowed);
  await page.keyboard.press("KeyA");
  await state(page).toBe("running");
  await expect(page.locator(".browser-advice")).toHaveCount(0);
});
