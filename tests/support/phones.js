// Phones to play on, and a player who is watched for whatever covers her.

import { listPrinted, tapEngine, watchCovering } from "./covering.js";
import { Toucher } from "./devices.js";
import { OUTPUTS, skipFilling } from "./gpu.js";
import { BUTTONS, Player } from "./player.js";
import { readJson } from "./rooms.js";

/** Each size of screen and of text, with the most that the page may cover. sight_test.c reads it too. */
export const SCREENS = readJson("tests/fixtures/covers.json");
export const LANGUAGES = ["en", "zh"];

export const nameOf = ({ size, text }) => `${size.join(" x ")} at ${text}%`;

export const contextOf = ({ size: [width, height], touch }, locale) => ({
  viewport: { width, height },
  hasTouch: touch,
  isMobile: touch,
  locale,
});

/** Opens the game with the page's rectangles at hand. Nothing is filled in, since only they matter. */
export async function openMeasured(page, site) {
  for (const script of [tapEngine, listPrinted, OUTPUTS.WebGL, skipFilling])
    await page.addInitScript(script);
  await Player.open(page, site);
  return new Watched(page);
}

// Runs in the page: a replay's input, as the commands that the touch buttons give.
function playByCommands([inputs, buttons]) {
  const { command } = window.engine;
  const HELD = { jump: buttons.jump, down: buttons.down, "super-dash": buttons.charge };
  for (const [length, move, pressed, x, y] of [...inputs, [0, 0, 0]]) {
    command("move-stick", move, 0);
    for (const [action, bit] of Object.entries(HELD))
      command("finger", action, Boolean(pressed & bit));
    for (let tick = 0; tick < length; tick++) {
      if (pressed >= buttons.option) command("choose", pressed / buttons.option);
      for (const action of ["dash", "grab", "advance", "first", "second"]) {
        if (!(pressed & buttons[action])) continue;
        command("finger", action, true);
        if (action === "first" || action === "second") {
          const { player } = window.overprint.state();
          window.covering.fire(Number(action === "second"));
          command("aim-stick", x - player.x - 24, y - player.y - 36);
        }
        command("finger", action, false);
        command("stop-aiming");
      }
      window.clock.ticks(1);
    }
  }
}

export class Watched extends Toucher {
  command = (...words) => this.page.evaluate((all) => window.engine.command(...all), words);
  set = (settings) => this.command("read-settings", JSON.stringify(settings));

  async watch() {
    await this.hold();
    await this.page.evaluate(watchCovering);
  }

  async input(input) {
    for (const [which, button] of [BUTTONS.first, BUTTONS.second].entries())
      if (input[1] & button) await this.page.evaluate((it) => window.covering.fire(it), which);
    await super.input(input);
  }

  /** As `play`, but many times as fast as a finger can be sent from outside the page. */
  async hurry({ inputs }) {
    await this.drawn();
    await this.page.evaluate(playByCommands, [inputs, BUTTONS]);
  }

  findings = () =>
    this.page.evaluate(() => {
      const { faults, rooms, seen, ticks, shots } = window.covering;
      return { faults: [...faults], rooms: [...rooms], seen: [...seen], ticks, shots };
    });
}
