// The campaign ten times over, side by side, and a save that has seen all of it.

import { readJson, rooms, solutionFile, stageFile } from "../support/rooms.js";

const COPIES = [...Array(10).keys()];
const ROOM_ID = /\b(paper|ink|press|loft|bind)-\d\d(?=["/])/g;

const copyOf = (value, copy) =>
  JSON.parse(JSON.stringify(value).replace(ROOM_ID, copy ? `$&-${copy}` : "$&"));
const copiesOf = (list) => [...new Set(COPIES.flatMap((copy) => copyOf(list, copy)))];

/** Each file's content, by its path in assets/. Only the first copy can be reached. */
export function tenfoldWorld() {
  const world = readJson("assets/world.json");
  const places = COPIES.flatMap((copy) =>
    Object.entries(copyOf(world.map, copy)).map(([id, [x, y]]) => [
      id,
      [x + 17 * (copy % 3), y + 8 * Math.floor(copy / 3)],
    ]),
  );
  const files = {
    "world.json": {
      ...world,
      zones: world.zones.map((zone) => ({ ...zone, rooms: copiesOf(zone.rooms) })),
      map: Object.fromEntries(places),
    },
  };
  for (const room of rooms) {
    for (const copy of COPIES.slice(1)) {
      files[`stages/${room}-${copy}.json`] = copyOf(readJson(stageFile(room)), copy);
      files[`solutions/${room}-${copy}.json`] = copyOf(readJson(solutionFile(room)), copy);
    }
  }
  return files;
}

export const tenfoldSave = (save) => ({
  ...save,
  flags: copiesOf(save.flags),
  visited: copiesOf(save.visited),
  benches: copiesOf(save.benches),
});

/** Runs in the page, before the game does: adds files to the engine's own. */
export function addFiles(files) {
  let create;
  function onRuntimeInitialized() {
    this.FS_unlink("/assets/world.json");
    for (const [path, content] of Object.entries(files))
      this.FS_createDataFile("/assets", path, new TextEncoder().encode(JSON.stringify(content)), 1);
  }
  Object.defineProperty(window, "createEngine", {
    get: () => (options) => create({ ...options, onRuntimeInitialized }),
    set: (given) => {
      create = given;
    },
  });
}
