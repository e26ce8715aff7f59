// No control or text covers Pica, or the place of a portal that she shoots.
//
// Playing every room on every screen would take too long, so that is shown in two halves. Here, every
// text lies within the covers of fixtures/covers.json, and the camera is told of them. In
// sight_test.c, every solution is played against those covers. EVERY_ROOM=1 plays it all here too.

import { contextOf, LANGUAGES, nameOf, openMeasured, SCREENS } from "../support/phones.js";
import { journey, readJson, replayOf, rooms, stageFile } from "../support/rooms.js";
import { expect, test } from "./fixtures.js";

const KEYS = Object.keys(readJson("assets/text/en.json").text);
const named = (prefix) =>
  KEYS.filter((key) => new RegExp(`^${prefix}\\.[^.]+$`).test(key)).map((key) => key.split(".")[1]);
const commands = rooms.flatMap((room) =>
  (readJson(stageFile(room)).cutscenes ?? []).flatMap(({ commands }) => commands),
);
const lines = commands.filter((it) => it.dialog);
const dialogOf = ({ dialog, speaker }, locked = false) => ({
  said: { speaker, line: dialog, literal: false },
  typed: true,
  locked,
});
const notices = [
  ...named("erratum").map((name) => ({ kind: "erratum", name: `erratum.${name}` })),
  ...["ability", "achievement"].flatMap((kind) => named(kind).map((name) => ({ kind, name }))),
  ...["lamp", "bench"].map((kind) => ({ kind, name: "" })),
].map((notice) => ({ ...notice, number: 24 }));
const prompts = named("prompt").map((name) => `prompt.${name}`);
const boss = { name: "proofreader", hits: [5, 9] };
const hint = { phase: "step", step: 1, hasMore: true, detour: true, lacks: ["double-jump"] };
const ideas = KEYS.filter((key) => key.startsWith("idea."));
const timer = {
  splits: ["dash", "wall-jump", "double-jump"].map((name) => ({
    name: `ability.${name}`,
    ticks: 80_000,
    best: 70_000,
  })),
  best: 0,
};

const captions = ["boss-slam", "fizzled"].map((name) => ({ name, way: "left" }));
const SHARED = {
  mode: "link",
  timer: { splits: [], best: 0, waiting: true },
  pack: {
    title: "A title that goes on for longer than a phone is wide",
    verified: true,
    rooms: [2, 3],
    toBeat: 4000,
    assists: [],
    teaches: true,
  },
};

/** Each is part of a play view, and `reads` is what must be seen of it. */
const PASSING = [
  ...lines.map((line) => ({ reads: "dialog", dialog: dialogOf(line) })),
  ...notices.map((notice) => ({ reads: "toast", notices: [notice] })),
  ...prompts.map((prompt) => ({ reads: "prompt", prompt })),
];
const OTHERS = [
  ...lines.map((line) => ({
    reads: "dialog",
    dialog: dialogOf(line, true),
    scene: { options: [] },
  })),
  ...prompts.map((prompt, at) => ({
    reads: "dialog",
    prompt,
    dialog: dialogOf(lines[at]),
    notices: [notices.at(-at)],
  })),
  ...lines.slice(0, 20).map((line) => ({ reads: "dialog", dialog: dialogOf(line), boss })),
  ...ideas.map((line) => ({ reads: "dialog", hint: { ...hint, phase: "line", line } })),
  { reads: "hint-slip", hint },
  ...["looking", "not-found", "no-solver"].map((phase) => ({
    reads: "hint-slip",
    hint: { ...hint, phase, step: 0, lacks: [] },
  })),
  { reads: "rewinding", rewind: "running" },
];

// Runs in the page: shows each view, and gives what is wrong with it and what the camera was told.
function showEach([changes, messages]) {
  const { view, show, covered } = window.engine;
  const { parts, overlap } = window.printed;
  const canvas = document.querySelector("canvas").getBoundingClientRect();
  const room = { ...view.room, id: "ink-08", health: { share: [3, 5] } };
  const saved = Object.assign(document.querySelector(".save"), { className: "save saved" });
  saved.textContent = document.documentElement.lang === "en" ? "Saved" : "已保存";
  const isRound = (part) => part.element.matches("button");

  return messages.map(({ reads, ...play }) => {
    show({ ...view, mode: "story", room, ...changes, play: { ...view.play, ...play } });
    const clear = {
      left: canvas.left + covered.left,
      top: canvas.top + covered.up,
      right: canvas.right - covered.right,
      bottom: canvas.bottom - covered.down,
    };
    const all = parts();
    const faults = all.flatMap((part) => {
      const { name, element, left, top, right, bottom } = part;
      const under = all.filter((it) => it !== part && !(isRound(it) && isRound(part)));
      return [
        overlap(part, clear) && "is over the room",
        (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) &&
          "is off the screen",
        !isRound(part) && element.scrollWidth > element.clientWidth + 1 && "spills",
        ...under.map((other) => overlap(part, other) && `meets ${other.name}`),
      ].flatMap((fault) => (fault ? `${name} ${fault}` : []));
    });
    const read = all.find(({ element }) => element.classList.contains(reads));
    if (reads && !(read && read.bottom - read.top > read.element.offsetHeight - 1))
      faults.push(`${reads} cannot be read`);
    return { faults, covered: { ...covered } };
  });
}

async function survey(page, changes, messages) {
  const found = await page.evaluate(showEach, [changes, messages]);
  const deepest = (side) => Math.max(...found.map(({ covered }) => covered[side]));
  return {
    faults: [...new Set(found.flatMap(({ faults }) => faults))],
    covers: Object.fromEntries(["up", "left", "down", "right"].map((it) => [it, deepest(it)])),
  };
}

function expectWithin({ faults, covers }, most, what) {
  expect.soft(faults, what).toEqual([]);
  for (const [side, depth] of Object.entries(covers))
    expect.soft(depth, `${what}: ${side}`).toBeLessThanOrEqual(most[side]);
}

for (const language of LANGUAGES) {
  for (const touch of [true, false]) {
    test.describe(() => {
      const screens = SCREENS.filter((screen) => screen.touch === touch);
      test.use(contextOf(screens[0], language));

      test(`every text keeps to the edges, in ${language} on ${touch ? "phones" : "a desk"}`, async ({
        page,
        site,
      }) => {
        const player = await openMeasured(page, site);
        await page.addStyleTag({ content: "* { animation: none !important }" });
        await player.practise("bind-06");
        for (const screen of screens) {
          await page.setViewportSize(contextOf(screen).viewport);
          await player.set({ "text-size": screen.text });
          await player.settle();
          const name = nameOf(screen);
          const { width, height } = await page.locator("canvas").boundingBox();
          expect([width, height]).toEqual(screen.canvas);
          expectWithin(await survey(page, {}, [{}]), screen.usual, name);
          // Where there is the width, the room keeps its size as text comes and goes.
          const steady = screen.text === 100 && width > 800 ? screen.usual : screen.deepest;
          expectWithin(await survey(page, {}, PASSING), steady, `${name}, in passing`);
          expectWithin(await survey(page, {}, OTHERS), screen.deepest, `${name}, with more`);
          const timed = [...PASSING, ...OTHERS].filter((it, at) => !it.dialog || at % 8 === 0);
          timed.push({ boss });
          expectWithin(await survey(page, { timer }, timed), screen.deepest, `${name}, timed`);
          // These have rows of their own.
          const { settings } = await page.evaluate(() => window.engine.view);
          const shared = { ...SHARED, settings: { ...settings, captions: { value: 1 } } };
          const { faults } = await survey(page, shared, [{ reads: "primer", captions }]);
          expect.soft(faults, `${name}, shared`).toEqual([]);
        }
      });
    });
  }
}

/** Comes back to a story that has reached this room, with all its talk still to come. */
async function continueIn(player, room, { text }) {
  const { abilities = [] } = readJson(stageFile(room));
  const save = { version: 2, room, abilities, flags: [], visited: [room] };
  await player.plant(JSON.stringify(save), { "text-size": text, timer: 1 });
  await player.watch();
  await player.page.locator(".title nav button").first().tap();
  await player.drawn();
}

const screenOf = (width, text) => SCREENS.find((it) => it.size[0] === width && it.text === text);

for (const [room, screen, language] of [
  ["paper-01", screenOf(667, 175), "en"],
  ["loft-08", screenOf(844, 100), "en"],
  ["ink-09", screenOf(375, 175), "zh"],
  ["bind-06", screenOf(667, 175), "zh"],
]) {
  test.describe(() => {
    test.use(contextOf(screen, language));

    test(`nothing covers a run of ${room} by touch, on ${nameOf(screen)}`, async ({
      page,
      site,
    }) => {
      const player = await openMeasured(page, site);
      const replay = replayOf(room);
      await continueIn(player, room, screen);
      await player.play(replay);
      await player.ticks(15);
      const { faults, seen, ticks, shots } = await player.findings();
      expect(faults).toEqual([]);
      expect((await player.state()).room).not.toBe(room);
      expect(seen).toEqual(expect.arrayContaining(["dialog", "timer", "touch-stick"]));
      expect(ticks).toBeGreaterThanOrEqual(replay.ticks);
      expect(shots > 0).toBe(replay.inputs.some((run) => run.length === 5));
    });
  });
}

for (const screen of process.env.EVERY_ROOM ? SCREENS.filter((it) => it.touch) : []) {
  for (const language of LANGUAGES) {
    test.describe(() => {
      test.use(contextOf(screen, language));

      test(`nor the whole game, on ${nameOf(screen)} in ${language}`, async ({ page, site }) => {
        test.setTimeout(30 * 60_000);
        const player = await openMeasured(page, site);
        await player.set({ "text-size": screen.text, timer: 1, "aim-snap": 0 });
        await player.watch();
        await player.command("new-game");
        const { runs } = journey("everything");
        for (const { to, replay } of runs) {
          expect(await player.state()).toMatchObject({ room: replay.stage, tick: 0 });
          await player.hurry(replay);
          if (to === "exit") await player.ticks(9);
          else await player.command(to === "bench" ? "last-bench" : "restart");
        }
        const { faults, ticks, shots, ...found } = await player.findings();
        console.log(`${found.rooms.length} rooms, ${ticks} ticks, ${shots} portals`);
        expect(faults).toEqual([]);
        expect(found.rooms).toHaveLength(rooms.length);
      });
    });
  }
}
