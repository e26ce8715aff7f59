// Plays the built game with real key and mouse events, on a clock that the test can hold.

import assert from "node:assert/strict";
import { stored } from "./stored.js";

const ROOM_CHANGE_TICKS = 10;
export const BUTTONS = {
  jump: 1,
  grab: 2,
  first: 4,
  second: 8,
  advance: 16,
  down: 64,
  dash: 128,
  charge: 256,
  option: 512,
};
const HELD = BUTTONS.jump | BUTTONS.down | BUTTONS.charge;

// Runs in the page. Until hold() is called, frames and time are the browser's own.
function installClock() {
  const [realFrame, realNow] = [requestAnimationFrame, performance.now.bind(performance)];
  let heldAt;
  let scheduled = 0;
  const waiting = [];
  function runFrame() {
    for (const callback of waiting.splice(0)) callback(performance.now());
  }
  performance.now = () => heldAt ?? realNow();
  window.requestAnimationFrame = (callback) => {
    waiting.push(callback);
    if (!scheduled && heldAt === undefined) {
      scheduled = realFrame(() => {
        scheduled = 0;
        if (heldAt === undefined) runFrame();
      });
    }
    return scheduled;
  };
  window.clock = {
    hold() {
      // Off a tick's boundary, where rounding would make one tick's time none or two.
      heldAt ??= realNow();
      runFrame();
      heldAt += 5.3;
      runFrame();
    },
    release() {
      heldAt = undefined;
      runFrame();
    },
    frame(milliseconds) {
      heldAt += milliseconds;
      runFrame();
    },
    ticks(count) {
      for (let left = count; left > 0; left -= 5) this.frame((Math.min(left, 5) * 1000) / 60);
    },
  };
}

function holdUntilPlayable() {
  window.clock.hold();
  const timer = setInterval(() => {
    if (performance.getEntriesByName("playable").length) clearInterval(timer);
    else window.clock.frame(0);
  }, 10);
}

// Runs in the page. The game waits for a room's art, and ticks given meanwhile would be lost.
async function tickOnceDrawn(count) {
  const isWaiting = ({ drawn, screen }) => !drawn && ["play", "replay"].includes(screen);
  while (isWaiting(window.overprint.state()))
    await new Promise((resolve) => setTimeout(resolve, 10));
  window.clock.ticks(count);
}

export class Player {
  down = new Set();

  constructor(page) {
    this.page = page;
  }

  static async open(page, url) {
    await page.addInitScript(installClock);
    await page.goto(url);
    return new Player(page).ready();
  }

  /** With no time passed, so that every frame falls at the same point between two ticks each time. */
  static async openHeld(page, url) {
    await page.addInitScript(`(${installClock})(); (${holdUntilPlayable})()`);
    await page.goto(url);
    return new Player(page).ready();
  }

  async ready() {
    const playable = () => performance.getEntriesByName("playable").length > 0;
    await this.page.waitForFunction(playable, null, { polling: 20 });
    return this;
  }

  state = () => this.page.evaluate(() => window.overprint.state());
  hold = () => this.page.evaluate(() => window.clock.hold());
  ticks = (count) => this.page.evaluate(tickOnceDrawn, count);
  frame = (ms) => this.page.evaluate((milliseconds) => window.clock.frame(milliseconds), ms);
  choose = (name) => this.page.getByRole("button", { name, exact: true }).click();

  /** Comes back to the game with this save in slot 1. */
  plant = (text, settings) => this.returnTo({ 1: { revision: 1, text } }, settings);

  /** Comes back to the game with these records in its slots. */
  async returnTo(saves, settings) {
    await stored(this.page, saves);
    if (settings) await stored(this.page, { settings: JSON.stringify(settings) }, "settings");
    await this.page.reload();
    await this.ready();
  }

  /** Holds the clock and opens a room, on its tick 0. */
  async practise(room) {
    await this.hold();
    await this.page.evaluate(
      (hash) =>
        new Promise((resolve) => {
          addEventListener("hashchange", resolve, { once: true });
          history.replaceState(null, "", "#");
          location.hash = hash;
        }),
      `room=${room}`,
    );
    await this.drawn();
  }

  /** A zone's art takes a moment to arrive, and the game waits for it. */
  async drawn() {
    await this.page.waitForFunction(
      () => {
        const { drawn, screen } = window.overprint.state();
        return drawn || screen === "error";
      },
      null,
      { polling: 20 },
    );
    await this.frame(0);
  }

  async setKey(code, down) {
    if (down === this.down.has(code)) return;
    this.down[down ? "add" : "delete"](code);
    await this.page.keyboard[down ? "down" : "up"](code);
  }

  /** Points at a place in the room or, if that is off screen, along the line to it. */
  async pointAt(x, y) {
    const { camera, player } = await this.state();
    const from = { x: player.x + 24 - camera.x, y: player.y + 36 - camera.y };
    const way = { x: x - camera.x - from.x, y: y - camera.y - from.y };
    const room = (at, step, size) => Math.abs(((step < 0 ? 1 : size - 2) - at) / step);
    const share = Math.min(
      1,
      room(from.x, way.x, camera.width),
      room(from.y, way.y, camera.height),
    );
    const scale = this.page.viewportSize().width / camera.width;
    await this.page.mouse.move(
      Math.round((from.x + way.x * share) * scale),
      Math.round((from.y + way.y * share) * scale),
    );
  }

  async input([move, buttons, x, y]) {
    if (buttons >= BUTTONS.option) {
      await this.page
        .locator(".choice button")
        .nth(buttons / BUTTONS.option - 1)
        .click();
    }
    await this.setKey("KeyA", move < 0);
    await this.setKey("KeyD", move > 0);
    await this.setKey("KeyS", Boolean(buttons & BUTTONS.down));
    await this.setKey("KeyC", Boolean(buttons & BUTTONS.charge));
    if (buttons & BUTTONS.dash) await this.page.keyboard.press("KeyX");
    await this.setKey("Space", Boolean(buttons & BUTTONS.jump));
    if (buttons & BUTTONS.grab) await this.page.keyboard.press("KeyF");
    if (buttons & BUTTONS.advance) await this.page.keyboard.press("Enter");
    if (buttons & (BUTTONS.first | BUTTONS.second)) {
      const button = buttons & BUTTONS.first ? "left" : "right";
      await this.pointAt(x, y);
      await this.page.mouse.down({ button });
      await this.page.mouse.up({ button });
    }
  }

  /** One run of a journey, and on into the next room. */
  async follow({ to, replay }) {
    await this.drawn();
    const { screen, room, tick } = await this.state();
    assert.deepEqual([screen, room, tick], ["play", replay.stage, 0]);
    await this.play(replay);
    if (to === "exit") await this.ticks(ROOM_CHANGE_TICKS - 1);
    if (to === "bench") {
      await this.page.keyboard.press("Escape");
      await this.frame(0);
      await this.choose("Back to the last bench");
    }
  }

  /** Plays a replay's input from the room's tick 0, up to tick `until`. */
  async play(replay, until = replay.ticks) {
    let tick = 0;
    for (const [length, ...input] of replay.inputs) {
      const step = input[1] & ~HELD ? 1 : length;
      for (let done = 0; done < length && tick < until; done += step) {
        await this.input(input);
        await this.ticks(Math.min(step, until - tick));
        tick += step;
      }
    }
    await this.input([0, 0]);
  }
}
