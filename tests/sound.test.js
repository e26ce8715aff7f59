// The rendered sound: that nothing the game asks for is missing, and that it stays small.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import test from "node:test";

const read = (path) => readFileSync(path, "utf8");
const EFFECTS = JSON.parse(read("assets/audio/effects.json"));
const MUSIC = JSON.parse(read("assets/audio/music.json"));
const LINK_MARGIN = 2880;
const musicFile = (name) => readFileSync(`assets/audio/music/${name}.webm`);
const TRACKS = [
  ...["title", "paper-store", "ink-works", "press-hall", "drying-loft", "bindery"],
  ...["boss", "proofreader", "ending-corrected", "ending-stopped", "ending-printed"],
];
const NOT_EVENTS = [
  ...["step", "thing-landed", "menu-move", "menu-choose", "map", "achievement"],
  ...["boss-woke", "boss-warned", "boss-hurt", "boss-phase", "boss-beaten"],
  ...["voice-proofreader", "voice-editor", "voice-other"],
];

const EBML = { segment: 0x18538067, cluster: 0x1f43b675, group: 0xa0, padding: 0x75a2 };
const BLOCKS = [0xa1, 0xa3];
const PACKET_SAMPLES = 960;

function* elementsOf(bytes) {
  const widthAt = (at) => Math.clz32(bytes[at]) - 23;
  for (let at = 0; at < bytes.length; ) {
    const id = bytes.readUIntBE(at, widthAt(at));
    at += widthAt(at);
    const [first, ...rest] = bytes.subarray(at, at + widthAt(at));
    const size = rest.reduce((sum, byte) => sum * 256 + byte, first & (0xff >> widthAt(at)));
    at += widthAt(at) + size;
    const body = bytes.subarray(at - size, at);
    if ([EBML.segment, EBML.cluster, EBML.group].includes(id)) yield* elementsOf(body);
    else yield { id, body };
  }
}

// Safari knows WebM by its first bytes, and refuses a file whose packets differ in length.
function opus(bytes) {
  assert.equal(bytes.toString("hex", 0, 4), "1a45dfa3");
  let samples = -bytes.readUInt16LE(bytes.indexOf("OpusHead") + 10);
  for (const { id, body } of elementsOf(bytes)) {
    if (id === EBML.padding) samples -= Math.round((body.readIntBE(0, body.length) * 48) / 1e6);
    if (!BLOCKS.includes(id)) continue;
    const [flags, mode] = [body[3], body[4] >> 3];
    const is20Ms = mode < 12 ? mode % 4 === 1 : mode < 16 ? mode % 2 === 1 : mode % 4 === 3;
    assert.ok(is20Ms && !(body[4] & 3) && !(flags & 6), "a block is not one frame of 20 ms");
    samples += PACKET_SAMPLES;
  }
  return { size: bytes.length, samples, seconds: samples / 48000 };
}

test("every event has a name in cues.c, and an effect of that name", () => {
  const kinds = read("src/sim/events.h").match(/(?<=^ {2}EVENT_)\w+/gm);
  const cues = read("src/session/feedback/cues.c");
  assert.ok(kinds.length > 30);
  for (const kind of kinds) {
    const name = kind.toLowerCase().replaceAll("_", "-");
    assert.ok(cues.includes(`[EVENT_${kind}] = "${name}"`), `EVENT_NAMES lacks ${name}`);
    assert.ok(EFFECTS[name], `there is no effect for ${name}`);
  }
  for (const name of NOT_EVENTS) assert.ok(EFFECTS[name], name);
});

test("each portal, gel and state of a switch has its own take", () => {
  const counts = { fired: 2, "portal-opened": 2, teleported: 2, switched: 2, splashed: 4, step: 4 };
  for (const [name, count] of Object.entries(counts)) {
    assert.ok(EFFECTS[name].byValue, name);
    assert.equal(EFFECTS[name].takes.length, count, name);
  }
});

test("the index matches the effects' score and the sprite, which is under 250 KB", () => {
  const written = read("assets/audio/effects.score").match(/(?<=^effect )\S+/gm);
  assert.deepEqual(Object.keys(EFFECTS), written);
  let end = 0;
  for (const [start, length] of Object.values(EFFECTS).flatMap((effect) => effect.takes)) {
    assert.ok(start > end && length > 0.02, `the take at ${start} s`);
    end = start + length;
  }
  const { seconds, size } = opus(readFileSync("assets/audio/effects.webm"));
  assert.ok(seconds > end && seconds < end + 0.1, `${seconds} s`);
  assert.ok(size < 250_000, `${size} B`);
});

test("every zone, fight and ending has a score and a track of 50 to 80 seconds", () => {
  const zones = JSON.parse(read("assets/world.json")).zones.map((zone) => zone.id);
  const names = [...new Set([...TRACKS, ...zones])];
  const files = (ending) => names.map((name) => name + ending).sort();
  assert.deepEqual(readdirSync("assets/audio/scores").sort(), files(".score"));
  assert.deepEqual(readdirSync("assets/audio/music").sort(), files(".webm"));
  assert.deepEqual(Object.keys(MUSIC).sort(), files(""));
  for (const [name, { length }] of Object.entries(MUSIC))
    assert.ok(length >= 50 * 48000 && length <= 80 * 48000, `${name}: ${length} samples`);
});

test("the index of the music matches each track's links", () => {
  for (const [name, { length, links }] of Object.entries(MUSIC)) {
    const file = musicFile(name);
    let [bytes, samples] = [0, 0];
    for (const size of links) {
      samples += opus(file.subarray(bytes, bytes + size)).samples - 2 * LINK_MARGIN;
      bytes += size;
    }
    assert.deepEqual([bytes, samples], [file.length, length], name);
  }
});

test("all the music is under 5.5 MB", () => {
  const sizes = Object.keys(MUSIC).map((name) => musicFile(name).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total < 5_500_000, `${total} B`);
});

test("the whole site, with its sound, is under 10 MB", () => {
  const total = readdirSync("dist").reduce((sum, name) => sum + statSync(`dist/${name}`).size, 0);
  assert.ok(total < 10_000_000, `${total} B`);
});
