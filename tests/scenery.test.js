// Scenery recedes: it keeps close to its zone's sky, so that whatever stands out is a working part.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { everyRoom, readJson, stageFile } from "./support/rooms.js";

const MOST_AGAINST_SKY = 1.6;
const LEAST_AGAINST_PAPER = 1.35;
const LEAST_AGAINST_OUTLINE = 3.5;
const SCENERY_INKS = ["sky", "haze", "deep", "shade", "mist", "blush", "light"];
const SIGN_LAYER = 4;
const MURAL_CELLS = 10;
// These are printed on the terrain, and never against the sky.
const SIGNS = ["blot", "thin-wall"];

const inksOf = (folder) => readJson(`assets/art/${folder}/inks.json`);
const zones = readdirSync("assets/art").filter((folder) => folder !== "play");
const stages = [...everyRoom.map(stageFile), "assets/title.json"].map((file) => readJson(file));

function luminance(hex) {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colours) {
  const levels = colours.map((colour) => luminance(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

function spritesOf(zone) {
  return readdirSync(`assets/art/${zone}`)
    .filter((file) => file.endsWith(".svg"))
    .map((file) => file.slice(0, -".svg".length));
}

for (const zone of zones) {
  test(`${zone}: each scenery ink is near the sky, and far from paper and from outlines`, () => {
    const [inks, play] = [inksOf(zone), inksOf("play")];
    for (const name of SCENERY_INKS) {
      const against = (other) => contrast(inks[name], other);
      const sky = Math.max(against(inks.sky), against(inks.haze));
      assert.ok(sky <= MOST_AGAINST_SKY, `${name} against the sky: ${sky}`);
      assert.ok(against(play.paper) >= LEAST_AGAINST_PAPER, `${name} is too like paper`);
      for (const dark of [play.ink, inks.mass])
        assert.ok(against(dark) >= LEAST_AGAINST_OUTLINE, `${name} is too like ${dark}`);
    }
  });

  test(`${zone}: sprites are drawn in the scenery inks alone`, () => {
    const allowed = new RegExp(
      `^(none|currentColor|url\\(.*|var\\(--(${SCENERY_INKS.join("|")})\\))$`,
    );
    for (const name of spritesOf(zone).filter((it) => !SIGNS.includes(it))) {
      const svg = readFileSync(`assets/art/${zone}/${name}.svg`, "utf8");
      for (const [, colour] of svg.matchAll(/(?:fill|stroke|color)(?:="|: ?)([^";}]*)/g))
        assert.match(colour.trim(), allowed, name);
    }
  });
}

test("no room gets round the inks by a tint, or by putting a working part's art behind it", () => {
  for (const { id, zone, scenery = [] } of stages) {
    const own = spritesOf(zone).filter((name) => !SIGNS.includes(name));
    for (const { art, ink } of scenery.filter(({ layer }) => layer !== SIGN_LAYER)) {
      const isWhite = art === "halftone";
      if (art && !isWhite) assert.ok(own.includes(art) && !ink, `${id}: ${art}`);
      else if (ink || isWhite) assert.ok(SCENERY_INKS.includes(ink), `${id}: ${ink}`);
    }
  }
});

// What may stand free in a room: architecture, light, distance, and a few landmarks the size of a
// house. Any other sprite is a thing that a player might try to use.
const BACKDROPS = {
  "paper-store": `arch column forme glow great-roll great-roll-stand rack skyline sunbeam
    torn-page truss window-arch window-fan`,
  "ink-works": `alembic aura far-stills fumes glow lunette porthole vault`,
  "press-hall": `column cylinder desk flywheel gear-large glow machine-row roof-rib rose-window
    rotary-press shaft-of-light trial-sheet window-tall works-window`,
  "drying-loft": `city cloud cobweb dormer far-lines framing gable-window glow moon moon-window
    moonbeam rafters skylight stars`,
  bindery: `bookcase dawn-window endpaper glow last-edition marbled-round marked-proof
    spines sunrise valance`,
};

test("whatever could be taken for a working part is only shown as a picture, in a mural", () => {
  for (const room of everyRoom) {
    const { zone, scenery } = readJson(stageFile(room));
    const backdrops = [...BACKDROPS[zone].split(/\s+/), "halftone"];
    let mural;
    for (const piece of scenery.filter(({ layer }) => layer !== SIGN_LAYER)) {
      const { art, at, layer, cord, spin, sway } = piece;
      assert.ok(!cord, `${room}: a cord looks like a rope or a wire`);
      if (art === "mural") mural = piece;
      else if (art === "mural-frame") {
        assert.deepEqual({ ...piece, art: "mural" }, mural, `${room}: the frame fits no mural`);
        mural = undefined;
      } else if (mural) {
        const reach = (MURAL_CELLS / 2) * (mural.scale ?? 1);
        const isInside = at.every((it, axis) => Math.abs(it - mural.at[axis]) < reach);
        assert.ok(isInside && layer === mural.layer && !spin && !sway, `${room}: ${art}`);
      } else if (art) assert.ok(backdrops.includes(art), `${room}: ${art} stands free`);
    }
    assert.equal(mural, undefined, `${room}: a mural has no frame`);
  }
});
