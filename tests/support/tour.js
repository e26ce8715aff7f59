// Visits every screen by keyboard alone, in either language.

import { readJson, replayOf } from "./rooms.js";
import { fixture } from "./stored.js";

const GRAB = 2;

export async function tour(player, language, settings, visit) {
  const { page } = player;
  const { text } = readJson(`assets/text/${language}.json`);
  async function press(key, ticks = 1) {
    await page.keyboard.press(key);
    await player.ticks(ticks);
  }
  async function choose(key) {
    const isFocused = (label) => document.activeElement.textContent === label;
    for (let tries = 0; !(await page.evaluate(isFocused, text[key])); tries++) {
      if (tries > 40) throw new Error(`no key reaches "${text[key]}"`);
      await page.keyboard.press("ArrowRight");
    }
    await page.keyboard.press("Enter");
  }
  async function skipTo(selector) {
    for (let tries = 0; !(await page.locator(selector).count()); tries++) {
      if (tries > 20) throw new Error(`the talk never came to ${selector}`);
      await press("Backspace", 5);
    }
    await page.locator(`${selector} :focus`).waitFor();
  }

  const damaged = { revision: 2, text: "{", previous: fixture(1) };
  await player.plant(fixture(2), settings);
  await player.hold();
  await visit("title");
  await choose("menu.settings");
  await visit("settings");
  await press("Escape");

  await choose("menu.continue");
  await player.drawn();
  await player.ticks(30);
  await press("Escape");
  await visit("pause");
  await choose("menu.map");
  await page.locator(".chart .you").waitFor(); // the last part to be drawn
  await visit("map");
  await press("Escape");
  await choose("menu.journal");
  await page.locator(".leaf[aria-busy=false]").waitFor();
  await visit("journal");
  await choose("journal.achievements");
  await visit("achievements");
  await press("Escape");
  await choose("menu.controls");
  await visit("controls");
  await press("Escape");
  await choose("menu.trials");
  await visit("trials");
  await choose("menu.watch-this-room");
  await player.ticks(1);
  await visit("replay");
  await press("Escape");
  await press("Escape");
  await choose("menu.restart");
  await player.frame(0);
  const { inputs, ticks } = replayOf("bind-14");
  await player.play({
    ticks,
    inputs: inputs.slice(0, inputs.findIndex((run) => run[2] & GRAB) + 1),
  });
  await skipTo(".choice");
  await visit("choice");
  await press("Enter", 5);
  await skipTo(".ending");
  await visit("ending");

  await player.returnTo({ 2: damaged });
  await player.hold();
  await choose("menu.saves");
  await choose("slot.delete");
  await visit("saves");
  await choose("slot.keep");
  await choose("slot.start");
  await player.drawn();
  await player.ticks(90);
  await visit("play");

  await player.practise("sample-terrain");
  await player.play(replayOf("sample-terrain", { practice: true }));
  await player.ticks(15);
  await page.locator(".end :focus").waitFor();
  await visit("end");
  await player.practise("nowhere");
  await visit("error");
}
