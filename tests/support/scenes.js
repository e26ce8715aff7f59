// Brings up what the tour of the menus does not pass: loading, all that is printed over play, the
// other endings, a trial and a shared room.

import { readFileSync } from "node:fs";
import { packIn } from "./designer.js";
import { BUTTONS } from "./player.js";
import { readJson, record, replayOf, solutionFile, stageFile } from "./rooms.js";

const LINK = readFileSync("tests/fixtures/link-v1.txt", "utf8").trim();
const beginnerIn = (room) => ({ version: 2, room, abilities: [], flags: [], visited: [room] });

/** `finished` is a save that has found everything. `visit` is called with each scene's name. */
export async function scenes(player, language, finished, visit) {
  const { page } = player;
  const { text } = readJson(`assets/text/${language}.json`);
  const choose = (key) => page.getByRole("button", { name: text[key], exact: true }).press("Enter");
  const isUp = (selector) => page.locator(selector).count();

  async function continueFrom(save, settings = {}) {
    await player.plant(JSON.stringify(save), settings);
    await player.hold();
    await choose("menu.continue");
    await player.drawn();
  }
  async function press(key, ticks = 1) {
    await page.keyboard.press(key);
    await player.ticks(ticks);
  }
  async function pressUntil(key, selector) {
    for (let tries = 0; !(await isUp(selector)); tries++) {
      if (tries > 40) throw new Error(`${key} never brought up ${selector}`);
      await press(key, 45);
    }
  }
  // Plays a room's solution, and visits each scene when its selector first matches.
  async function playThrough(replay, wanted) {
    const left = new Map(Object.entries(wanted));
    for (const [length, ...input] of replay.inputs) {
      const step = input[1] & BUTTONS.advance ? 1 : 30;
      for (let done = 0; done < length && left.size; done += step) {
        await player.input(input);
        await player.ticks(Math.min(step, length - done));
        for (const [name, selector] of left)
          if ((await isUp(selector)) && left.delete(name)) await visit(name);
      }
    }
    await player.input([0, 0]);
    if (left.size) throw new Error(`${replay.stage} never showed ${[...left.keys()]}`);
  }

  await player.hold();
  await player.ticks(70);
  await visit("first-title");

  await continueFrom(beginnerIn("paper-03"));
  await playThrough(replayOf("paper-03"), { talk: ".dialog.locked", ability: ".toast.ability" });
  await press("Escape");
  await visit("first-pause");
  for (const name of ["map", "journal", "trials"]) {
    await choose(`menu.${name}`);
    await page.locator(".chart .you, .leaf[aria-busy=false], .trials").first().waitFor();
    await visit(`first-${name}`);
    await press("Escape");
  }

  await continueFrom(beginnerIn("paper-02"));
  await playThrough(replayOf("paper-02"), { achievement: ".toast.achievement" });

  await continueFrom({ ...finished, room: "paper-06", checkpoint: "bench", benches: [] });
  await player.ticks(30);
  await visit("bench");

  const runs = record(stageFile("ink-02"), solutionFile("ink-02"), "practice");
  await player.practise("ink-02");
  await playThrough(runs[1], { erratum: ".toast.erratum" }); // there and back, for the slip
  await page.evaluate(() => history.replaceState(null, "", "."));

  const flags = finished.flags.filter((flag) => !flag.startsWith("press-09"));
  await continueFrom({ ...finished, room: "press-09", flags }, { captions: 1, timer: 1 });
  await playThrough(replayOf("press-09"), { boss: ".hud:has(.captions p + p):not(:has(.locked))" });
  await press("KeyH", 20);
  await visit("hint-line");
  await pressUntil("KeyH", ".hint-slip.step");
  await visit("hint");
  await page.keyboard.down("KeyZ");
  await player.ticks(10);
  await visit("rewind");
  await page.keyboard.up("KeyZ");

  for (const [option, ending] of ["stopped", "printed", "corrected"].entries()) {
    await continueFrom(finished);
    await playThrough(replayOf(finished.room), { "last-talk": ".dialog.locked" });
    await pressUntil("Backspace", ".choice");
    await page.locator(".choice button").nth(option).click();
    await pressUntil("Enter", ".stage .shown");
    await visit(`still-${ending}`);
    await pressUntil("Backspace", ".ending");
    await page.locator(".ending :focus").waitFor();
    await visit(`ending-${ending}`);
  }

  await continueFrom({ ...finished, room: "paper-01" });
  await press("KeyJ");
  await choose("journal.errata");
  await visit("errata");
  await press("Escape");
  await press("Escape");
  await choose("menu.controls");
  await page.waitForTimeout(550); // or it would be taken for half of a double press
  await page.locator(".bindings button").first().press("Enter");
  await page.locator(".asking").waitFor();
  await visit("rebinding");
  await press("Escape");
  if (await page.evaluate(() => navigator.maxTouchPoints)) {
    await choose("controls.arrange");
    await visit("arranger");
    await press("Escape");
  }
  await press("Escape");
  await choose("menu.trials");
  await page.waitForTimeout(550); // likewise
  await page.locator(".course").first().press("Enter");
  await page.locator(".timer").waitFor();
  await player.ticks(20);
  await visit("trial");
  await player.play(replayOf("paper-01", { practice: true }));
  await page.locator(".trials :focus").waitFor();
  await visit("trial-result");

  await page.evaluate((hash) => location.assign(hash), LINK);
  await page.locator(".byline").waitFor();
  await player.drawn();
  await player.ticks(20);
  await visit("shared");
  await player.play({ inputs: packIn(LINK).run, ticks: Number.POSITIVE_INFINITY });
  await player.ticks(15);
  await page.locator(".end :focus").waitFor();
  await visit("shared-end");

  await page.route("**/*.wasm", () => {});
  await page.goto(page.url().split("#")[0], { waitUntil: "domcontentloaded" });
  await page.waitForFunction(() => document.querySelector("progress").position > 0.2);
  await visit("loading");
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await page.getByRole("alert").waitFor();
  await visit("loading-failed");
  await page.unroute("**/*.wasm");
  await page.reload();
  await player.ready();
}
