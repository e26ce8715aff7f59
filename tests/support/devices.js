// Players who have one device each: a touch screen, a gamepad, or a keyboard with no mouse.

import { BUTTONS, Player } from "./player.js";

const FIRE = BUTTONS.first | BUTTONS.second;
const portalOf = (buttons) => (buttons & BUTTONS.first ? "first" : "second");

class Soloist extends Player {
  /** A unit vector from the player to a place in the room. */
  async headingTo(x, y) {
    const { player } = await this.state();
    const way = [x - player.x - 24, y - player.y - 36];
    return way.map((part) => part / Math.hypot(...way));
  }

  /** How many ticks pass in this many sixtieths of a second. */
  async ticksIn(sixtieths) {
    const { tick } = await this.state();
    await this.ticks(sixtieths);
    return (await this.state()).tick - tick;
  }
}

export class Toucher extends Soloist {
  fingers = new Map();

  async send(type, touchPoints) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Puts a finger down, or moves it. */
  async touch(id, { x, y }) {
    const moves = this.fingers.has(id);
    this.fingers.set(id, { id, x, y });
    await this.send(moves ? "touchMove" : "touchStart", [...this.fingers.values()]);
  }

  async lift(id) {
    const finger = this.fingers.get(id);
    if (this.fingers.delete(id)) await this.send("touchEnd", [finger]);
  }

  /** The buttons follow a new size of screen once the browser has drawn it, on its own clock. */
  async settle() {
    for (let frames = 0; frames < 2; frames++)
      await this.page.evaluate(
        () =>
          new Promise((resolve) => {
            const observer = new ResizeObserver(() => resolve(observer.disconnect()));
            observer.observe(document.querySelector("canvas"));
          }),
      );
    await this.frame(0);
  }

  async placeOf(name, across = 0, down = 0) {
    const box = await this.page.locator(`.touch-${name}`).boundingBox();
    return { x: box.x + box.width / 2 + across, y: box.y + box.height / 2 + down };
  }

  async onScreen(x, y) {
    const { camera } = await this.state();
    const canvas = await this.page.locator("canvas").boundingBox();
    const scale = canvas.width / camera.width;
    return { x: canvas.x + (x - camera.x) * scale, y: canvas.y + (y - camera.y) * scale };
  }

  async tap(name) {
    await this.touch(9, await this.placeOf(name));
    await this.lift(9);
  }

  choose = (name) => this.page.getByRole("button", { name, exact: true }).tap();

  async input([move, buttons, x, y]) {
    const tilt = [40 * move, buttons & BUTTONS.down ? 44 : 0];
    if (!tilt.some(Boolean)) await this.lift(0);
    else if (`${tilt}` !== this.tilt) await this.touch(0, await this.placeOf("stick", ...tilt));
    this.tilt = `${tilt}`;
    if (!(buttons & BUTTONS.jump)) await this.lift(1);
    else if (!this.fingers.has(1)) await this.touch(1, await this.placeOf("jump"));
    if (buttons & BUTTONS.dash) await this.tap("dash");
    if (buttons & BUTTONS.grab) await this.tap("grab");
    if (buttons & BUTTONS.advance) await this.tap("advance");
    if (buttons & FIRE) {
      const [across, down] = await this.headingTo(x, y);
      await this.touch(2, await this.placeOf(portalOf(buttons)));
      await this.touch(2, await this.placeOf(portalOf(buttons), 40 * across, 40 * down));
      await this.lift(2);
    }
  }
}

export const PAD = {
  A: 0,
  B: 1,
  X: 2,
  Y: 3,
  LB: 4,
  RB: 5,
  LT: 6,
  RT: 7,
  VIEW: 8,
  START: 9,
  UP: 12,
  DOWN: 13,
  LEFT: 14,
  RIGHT: 15,
};

export class Padder extends Soloist {
  /** Fakes navigator.getGamepads, which is all that a test can do: no browser emulates a pad. */
  async plugIn({ id = "Test pad", axes = [0, 0, 0, 0], buttons = 17, stuck = [] } = {}) {
    await this.page.evaluate(
      (made) => {
        window.rumbles = [];
        window.pad = {
          ...made,
          index: 1,
          connected: true,
          buttons: Array.from({ length: made.buttons }, (_, at) => ({
            pressed: made.stuck.includes(at),
          })),
          vibrationActuator: { playEffect: async (_, effect) => window.rumbles.push(effect) },
        };
        navigator.getGamepads = () => [null, window.pad];
        dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: window.pad }));
      },
      { id, axes, buttons, stuck },
    );
    await this.frame(0);
  }

  unplug = () =>
    this.page.evaluate(() => Object.assign(window, { pad: null }) && window.clock.frame(0));

  /** Changes buttons and axes by their numbers, and runs a frame in which no time passes. */
  set(buttons, axes = {}) {
    return this.page.evaluate(
      ([pressed, tilted]) => {
        for (const [at, down] of Object.entries(pressed))
          window.pad.buttons[at].pressed = Boolean(down);
        Object.assign(window.pad.axes, tilted);
        window.clock.frame(0);
      },
      [buttons, axes],
    );
  }

  async press(...buttons) {
    for (const button of buttons) {
      await this.set({ [button]: true });
      await this.set({ [button]: false });
    }
  }

  /** Steps through a menu until this has the focus. */
  async reach(locator, button = PAD.DOWN) {
    for (let steps = 0; steps < 40; steps++) {
      if (await locator.evaluate((element) => element === document.activeElement)) return;
      await this.press(button);
    }
    throw new Error(`the gamepad cannot reach ${locator}`);
  }

  choose = async (name, button) => {
    await this.reach(this.page.getByRole("button", { name, exact: true }), button);
    await this.press(PAD.A);
  };

  async input([move, buttons, x, y]) {
    await this.set({ [PAD.A]: buttons & BUTTONS.jump }, { 0: move });
    if (buttons & BUTTONS.dash) await this.press(PAD.RB);
    if (buttons & BUTTONS.grab) await this.press(PAD.X);
    if (buttons & BUTTONS.advance) await this.press(PAD.A);
    if (buttons & FIRE) {
      const [across, down] = await this.headingTo(x, y);
      await this.set({}, { 2: across, 3: down });
      await this.press(buttons & BUTTONS.first ? PAD.LT : PAD.RT);
      await this.set({}, { 2: 0, 3: 0 });
    }
  }
}

export class Typist extends Soloist {
  /** Holds the sight's keys while time passes, as a person would, until it is near this place. */
  async sightOn(...place) {
    for (const [axis, keys] of [
      ["KeyK", "Semicolon"],
      ["KeyO", "KeyL"],
    ].entries()) {
      for (let tries = 0; ; tries++) {
        const away = place[axis] - (await this.state()).aim[axis];
        if (Math.abs(away) <= 8) break;
        if (tries > 20) throw new Error(`the sight stays ${away} px from ${place}`);
        await this.page.keyboard.down(keys[Number(away > 0)]);
        await this.ticks(Math.abs(away) > 120 ? 15 : Math.abs(away) > 40 ? 5 : 0);
        await this.page.keyboard.up(keys[Number(away > 0)]);
        await this.frame(0);
      }
    }
  }

  // In mid-air there is no time to aim, so the sight must have been placed already.
  async input([move, buttons, x, y]) {
    await super.input([move, buttons & ~FIRE]);
    if (!(buttons & FIRE)) return;
    if ((await this.state()).player.grounded) await this.sightOn(x, y);
    await this.page.keyboard.press(buttons & BUTTONS.first ? "KeyQ" : "KeyE");
  }
}
