// On a touch screen every target is 44 px and in reach, and all text is 12 px and whole.

import { readFileSync } from "node:fs";
import { packIn } from "../support/designer.js";
import { PhoneDesigner } from "../support/phone-designer.js";
import { readJson, replayOf } from "../support/rooms.js";
import { faultsIn, PHONES } from "../support/targets.js";
import { tour } from "../support/tour.js";
import { expect, pauseBetweenPresses, test } from "./fixtures.js";

// Those of the tour's screens that are measured.
const SCREENS = [
  "title",
  "pause",
  "map",
  "journal",
  "achievements",
  "settings",
  "controls",
  "saves",
  "trials",
  "replay",
  "ending",
  "end",
  "error",
];
const TEXT_SIZES = [1, 1.75];
const LINK = readFileSync("tests/fixtures/link-v1.txt", "utf8").trim();

async function measure(page, name, selector, textSizes = TEXT_SIZES) {
  await page.addStyleTag({ content: "* { animation: none !important }" });
  for (const phone of PHONES.toReversed()) {
    await page.setViewportSize(phone);
    for (const size of textSizes.toReversed()) {
      // As the setting does. It is quicker than a tour for each size.
      await page.evaluate(
        (it) => document.documentElement.style.setProperty("--text-size", it),
        size,
      );
      const where = `${name} at ${phone.width} x ${phone.height}, text ${size}`;
      expect.soft(await faultsIn(page.locator(selector).last()), where).toEqual([]);
    }
  }
}

for (const language of ["en", "zh"]) {
  test.describe(`in ${language}`, () => {
    test.use({ viewport: PHONES[0], hasTouch: true, isMobile: true, locale: language });

    test("the screens of the tour", async ({ page, player }) => {
      const measured = [];
      await tour(player, language, {}, async (name) => {
        if (!SCREENS.includes(name)) return;
        await measure(page, name, ".screen");
        measured.push(name);
      });
      expect(measured.toSorted()).toEqual(SCREENS.toSorted());
    });

    test("a setting's note, rebinding, a trial's result, and a shared room's end", async ({
      page,
      player,
    }) => {
      const { text } = readJson(`assets/text/${language}.json`);
      const choose = (key) =>
        page.getByRole("button", { name: text[key], exact: true }).press("Enter");
      const save = {
        version: 2,
        room: "paper-01",
        abilities: [],
        flags: [],
        visited: ["paper-01", "paper-02"],
      };
      await player.plant(JSON.stringify(save));
      await player.hold();
      await choose("menu.continue");
      await player.drawn();
      await page.keyboard.press("Escape");
      await player.ticks(1);
      await choose("menu.settings");
      const notes = Object.keys(text).filter((key) => /^setting\..+\.note$/.test(key));
      const [longest] = notes.toSorted((a, b) => text[b].length - text[a].length);
      await page.getByRole("slider", { name: text[longest.replace(".note", "")] }).focus();
      await measure(page, "the longest note", ".screen");
      await page.keyboard.press("Escape");

      await choose("menu.controls");
      await pauseBetweenPresses(page);
      await page.locator(".bindings button").first().press("Enter");
      await measure(page, "rebinding", ".screen:has(.asking)");
      await page.keyboard.press("Escape");
      await page.keyboard.press("Escape");

      await choose("menu.trials");
      await pauseBetweenPresses(page);
      await page.locator(".course").first().press("Enter");
      await page.locator(".timer").waitFor();
      await player.play(replayOf("paper-01", { practice: true }));
      await page.locator(".trials :focus").waitFor();
      await measure(page, "result", ".screen:has(.result)");

      await page.setViewportSize(PHONES.at(-1));
      await page.evaluate((hash) => location.assign(hash), LINK);
      await page.locator(".byline").waitFor();
      await player.drawn();
      await player.play({ inputs: packIn(LINK).run, ticks: Number.POSITIVE_INFINITY });
      await player.ticks(15);
      await page.locator(".end :focus").waitFor();
      await measure(page, "shared room", ".screen");
    });

    test("the workshop's panels and menus", async ({ page, site }) => {
      const designer = await PhoneDesigner.open(page, site, language);
      // It is set in pixels, whatever the size of text.
      const look = (name) => measure(page, name, ".workshop, .workshop dialog", [1]);
      async function lookAtMenu(key) {
        await designer.press(key);
        if (key === "library") await designer.tapOn(page.locator("dialog summary").first());
        await look(key);
        await designer.press("close");
      }

      await designer.take("things", "kind.door");
      await designer.tapCell([20, 14]);
      await designer.press("tool.select");
      await look("tools");
      await designer.panel("properties");
      await designer.tapOn(page.locator("summary"));
      await look("a thing");
      await designer.press("to-room");
      await look("the room");
      await designer.press("add-cutscene");
      await designer.press("add-line");
      await look("a cutscene");
      await designer.panel("checks");
      await look("checks");
      await designer.panel("palette");
      for (const name of ["tiles", "things", "scenery"]) {
        await designer.press(name);
        await look(name);
      }
      await lookAtMenu("share");
      await designer.panel("draft");
      await designer.press("add-room");
      await designer.press("new-room");
      await look("draft");
      for (const key of ["library", "save"]) await lookAtMenu(key);
      await page
        .locator("#chooser")
        .setInputFiles({ name: "notes.json", mimeType: "", buffer: Buffer.from("{") });
      await page.getByRole("alert").waitFor();
      await look("a refusal");
    });
  });
}

test.describe("on a tablet", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("the workshop, in each of its layouts", async ({ designer, page }) => {
    await designer.take("Things", "Door");
    for (const [width, height] of [
      [1024, 700],
      [1024, 1300],
      [768, 1024],
    ]) {
      await page.setViewportSize({ width, height });
      await page.locator(width > 900 ? ".on-desk" : ".on-phone").waitFor();
      expect.soft(await faultsIn(page.locator(".workshop")), `${width} x ${height}`).toEqual([]);
    }
  });
});
