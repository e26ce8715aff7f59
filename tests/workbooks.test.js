// compile, import and export, on workbooks that are made here.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import test from "node:test";
import { strToU8, unzipSync, zipSync } from "fflate";
import readExcelFile from "read-excel-file/node";
import writeExcelFile from "write-excel-file/node";
import { overprint, read, rectOf, scratch, write } from "./support/command.js";
import { everyRoom, readJson, stageFile } from "./support/rooms.js";

const grid = (cellAt) =>
  Array.from({ length: 18 }, (_, y) => Array.from({ length: 32 }, (_, x) => cellAt(x, y) ?? null));
const sparse = (cells) => grid((x, y) => cells[`${x},${y}`]);

function classicSheets() {
  const events = {
    "5,13": 1,
    "5,14": 2,
    "5,15": 2,
    "6,15": 2,
    "7,15": 2,
    "7,14": 2,
    "7,13": 4,
    "7,12": 4,
    "31,12": 3,
    "31,13": 3,
    "20,16": 2,
    "12,13": 1.5,
    "15,3": 6,
    "9,9": 5,
  };
  return [
    { sheet: "BlocksandBackground", data: grid((x, y) => (y < 14 ? -1 : x < 10 ? 2 : 3)) },
    { sheet: "EventArea", data: sparse(events) },
    { sheet: "DramaArea", data: sparse({ "10,10": 1, "11,10": 1 }) },
    { sheet: "SignArea", data: sparse({ "3,3": 7, "4,3": 7 }) },
    { sheet: "backgroundObjects", data: sparse({ "20,5": 0, "20,6": 0, "21,5": -1, "22,5": 1 }) },
  ];
}

const VIEW = {
  player: { x: 80, y: 488 },
  cubes: [{ x: 130, y: 528 }],
  gelDispensers: [{ position: { x: 700, y: 100 }, facing: 2, times: 10, type: 1 }],
  portals: [{ type: -1 }, { type: 1, position: { x: 360, y: 560 }, facing: 0 }],
};

const book = async (name, sheets) => write(name, await writeExcelFile(sheets).toBuffer());
const sheetsOf = (name) => readExcelFile(join(scratch, name));
const compiled = (file) => JSON.parse(overprint("compile", file).stdout);

/** One run for all the files, which gives each a line. */
function assertEachRefused(cases, ...words) {
  const { status, stderr } = overprint(...words, ...cases.map(([file]) => file));
  const lines = stderr.trim().split("\n");
  assert.equal(lines.length, cases.length, stderr);
  for (const [index, [, pattern]] of cases.entries()) assert.match(lines[index], pattern);
  assert.equal(status, 1);
}

function assertRefused({ status, said }, pattern) {
  assert.match(said, pattern);
  assert.equal(status, 1);
}

test("a classic workbook compiles to the classic shape", async () => {
  const { layers, blocks, edges, super_edges, events, drama_events, ...rest } = compiled(
    await book("Room7.xlsx", classicSheets()),
  );
  assert.deepEqual(rest, {});
  assert.deepEqual(
    layers.map((layer) => layer.tiles.length),
    [0, 0, 0, 14, 3, 0, 2],
  );
  assert.deepEqual(
    layers[4].tiles.map((tile) => [tile.type, ...rectOf(tile)]),
    [
      [0, 800, 200, 40, 80],
      [1, 840, 200, 40, 40],
      [1, 880, 200, 40, 40],
    ],
  );
  assert.deepEqual(
    blocks.slice(0, 2).map((tile) => [tile.type, ...rectOf(tile)]),
    [
      [2, 0, 560, 400, 40],
      [3, 400, 560, 880, 40],
    ],
  );
  assert.deepEqual([edges.length, super_edges.length], [6, 4]);
  assert.deepEqual(rectOf(events["event-area-05-13"]), [180, 540, 80, 20]);
  assert.deepEqual(rectOf(events["event-area-12-13"]), [480, 540, 80, 20]);
  const wire = (id) => [events[id].predir, events[id].nxtdir, ...events[id].affect];
  assert.deepEqual(wire("event-area-05-15"), [2, 3, "event-area-06-15"]);
  assert.deepEqual(wire("event-area-07-14"), [0, -1, "event-area-07-12"]);
  assert.equal(events["event-area-20-16"], undefined); // no button reaches it
  assert.equal(events["event-area-31-12"].toUrl, "Room8.json");
  assert.deepEqual(
    drama_events.map((area) => [area.id, ...rectOf(area)]),
    [
      [0, 0, 0, 1280, 720],
      [1, 400, 400, 80, 40],
    ],
  );
  assert.match(
    overprint("compile", "Room7.xlsx", "--stats").stdout,
    /solid_cells 128, blocks 8, edges 6/,
  );
});

test("an imported stage compiles to the same, and can be solved", async () => {
  const file = await book("Room7.xlsx", classicSheets());
  assert.equal(
    overprint("import", file, "--view", write("view.json", VIEW), "-o", "room.json").status,
    0,
  );
  assert.deepEqual(compiled("room.json"), compiled(file));
  assert.deepEqual(JSON.parse(read("room.json")).abilities, ["first-portal", "second-portal"]);
  assert.equal(overprint("check", "room.json").status, 0);
  assert.equal(overprint("solve", "room.json", "--seconds", "120").status, 0);
});

test("numbers as text, names in another case and order, and cells off the grid change nothing", async () => {
  const clean = compiled(await book("Room7.xlsx", classicSheets()));
  const [first, ...others] = classicSheets().map(({ sheet, data }) => ({
    sheet: sheet.toUpperCase(),
    data: [
      ...data.map((row) => [...row.map((cell) => (cell === null ? " " : ` ${cell} `)), "note"]),
      [],
      ["a remark"],
    ],
  }));
  assert.deepEqual(
    compiled(await book("Room7.xlsx", [{ ...first, sheet: "Sheet1" }, ...others.reverse()])),
    clean,
  );
});

test("view and cutscene files are read wrapped in a call, with comments and trailing commas", async () => {
  const file = await book("Room7.xlsx", classicSheets());
  const view = `\uFEFF// start (of the room)\r\nwindow.$game.dataManager.resolve(${JSON.stringify(VIEW, null, 1).replace(/\n\}$/, ", // last\n}")});\r\n`;
  const cutscenes = {
    1: {
      caninteract: false,
      events: [
        { type: "dialog", texts: [{ text: "【甲】你好 <b>", url: "a.mp3" }] },
        { type: "showImg" },
        { type: "delay", time: 500 },
      ],
    },
  };
  overprint(
    "import",
    file,
    "--view",
    write("view.json", VIEW),
    "--cutscenes",
    write("scenes.json", cutscenes),
    "-o",
    "plain.json",
  );
  overprint(
    "import",
    file,
    "--view",
    write("view.js", view),
    "--cutscenes",
    "scenes.json",
    "-o",
    "wrapped.json",
  );
  assert.equal(read("wrapped.json"), read("plain.json"));
  assert.deepEqual(JSON.parse(read("plain.json")).cutscenes[1].commands, [
    { say: "你好 <b>", speaker: "甲" },
    { fade: "out" },
    { delay: 30 },
  ]);
  assertRefused(
    overprint(
      "import",
      file,
      "--view",
      write("bad.json", { ...VIEW, cubes: [{ x: "far" }] }),
      "-o",
      "x.json",
    ),
    /bad\.json: cubes\[0\]\.x: must be a number/,
  );
  assertRefused(
    overprint("import", file, "--view", write("cut.json", '{\n"player": {'), "-o", "x.json"),
    /cut\.json: .*2:12/,
  );
});

test("anything else names the sheet and the cell", async () => {
  const cases = [
    [0, 27, 2, "rock", /bad-0\.xlsx: BlocksandBackground!AB3: holds "rock"/],
    [0, 1, 0, 1.5, /BlocksandBackground!B1: holds 1.5, where only a whole number/],
    [1, 2, 4, "1,5", /EventArea!C5: holds "1,5"/],
    [3, 0, 0, true, /SignArea!A1: holds "true or false"/],
  ];
  const files = [];
  for (const [sheet, x, y, value, pattern] of cases) {
    const sheets = classicSheets();
    sheets[sheet].data[y][x] = value;
    files.push([await book(`bad-${files.length}.xlsx`, sheets), pattern]);
  }
  files.push([
    await book("short.xlsx", classicSheets().slice(0, 4)),
    /has no sheet called backgroundObjects/,
  ]);
  assertEachRefused(files, "compile");
});

test("an error, a formula with no result, or a row pushed off the grid is not read as empty", async () => {
  const parts = unzipSync(await writeExcelFile(classicSheets()).toBuffer());
  const sheet = new TextDecoder().decode(parts["xl/worksheets/sheet1.xml"]);
  const cells = {
    '<c r="B1" t="e"><f>1/0</f><v>#DIV/0!</v></c>': /!B1: holds "#DIV/,
    '<c r="B1"><f>A1</f><v /></c>': /!B1: holds "a formula with no/,
  };
  const files = Object.entries(cells).map(([cell, pattern], index) => {
    const changed = strToU8(sheet.replace(/<c r="B1".*?<\/c>/, cell));
    return [
      write(`bad-${index}.xlsx`, zipSync({ ...parts, "xl/worksheets/sheet1.xml": changed })),
      pattern,
    ];
  });
  const sheets = classicSheets();
  sheets[0].data.splice(4, 0, []);
  files.push([await book("pushed.xlsx", sheets), /!A5: this row is empty/]);
  sheets[0].data.splice(4, 2);
  files.push([await book("pulled.xlsx", sheets), /!A18: this row is empty, as if one/]);
  const shifts = [
    [(rows) => rows.splice(4, 0, []), /EventArea!A5: this row is empty/],
    [(rows) => rows.splice(4, 1), /EventArea!A18: this row is empty/],
    [(rows) => rows.map((row) => row.splice(2, 0, null)), /EventArea!C1: this column is empty/],
  ];
  for (const [shift, pattern] of shifts) {
    const filled = classicSheets();
    filled[1].data = filled[1].data.map((row) => row.map((cell) => cell ?? 0));
    shift(filled[1].data);
    files.push([await book(`events-${files.length}.xlsx`, filled), pattern]);
  }
  assertEachRefused(files, "compile");
});

test("in a classic workbook a merged door is whole, and a number off the grid is remarked on", async () => {
  const clean = compiled(await book("Room7.xlsx", classicSheets()));
  const sheets = classicSheets();
  sheets[1].data[12][7] = { value: 4, rowSpan: 2 };
  sheets[1].data[13][7] = null;
  sheets[3].data.push([7]);
  const { stdout, stderr } = overprint("compile", await book("Room7.xlsx", sheets));
  assert.deepEqual(JSON.parse(stdout), clean);
  assert.match(stderr, /not read: SignArea!A19/);
});

test("every room survives export and import whole", () => {
  assert.equal(overprint("export", resolve("assets/stages"), "-o", "books").status, 0);
  assert.equal(overprint("import", "books", "-o", "back").status, 0);
  for (const room of everyRoom)
    assert.deepEqual(JSON.parse(read(`back/${room}.json`)), readJson(stageFile(room)), room);
});

test("text that looks like a formula, a number or a list stays text", async () => {
  const lines = ["=1+1", "+A1", "@x", "007", "[3, 4]", "TRUE", " a\nb ", "_x000D_ <&>\r\u0007"];
  const stage = {
    version: 1,
    id: "007",
    idea: "=HYPERLINK(1)",
    grid: ["...", ".s.", "###"],
    things: [{ kind: "start", id: "1", at: "s" }],
    wires: [],
    cutscenes: [
      { id: "2", lock: true, commands: lines.map((say) => ({ say })) },
      { id: "3", commands: [] },
    ],
  };
  overprint("export", write("odd.json", stage), "-o", "odd.xlsx");
  for (const part of Object.values(unzipSync(readFileSync(join(scratch, "odd.xlsx")))))
    assert.doesNotMatch(new TextDecoder().decode(part), /<f[ >]/);
  overprint("import", "odd.xlsx", "-o", "odd-back.json");
  assert.deepEqual(JSON.parse(read("odd-back.json")), stage);
});

test("an exported workbook has colours and a legend, and can be edited", async () => {
  overprint("export", resolve(stageFile("paper-05")), "-o", "edit.xlsx");
  assert.match(
    new TextDecoder().decode(unzipSync(readFileSync(join(scratch, "edit.xlsx")))["xl/styles.xml"]),
    /1E1F48/i,
  );
  const sheets = await sheetsOf("edit.xlsx");
  const rowsOf = (name) => sheets.find(({ sheet }) => sheet === name).data;
  assert.deepEqual(rowsOf("Legend")[3], [2, "Paper, which takes portals"]);

  rowsOf("BlocksandBackground")[11][14] = "Spikes";
  rowsOf("EventArea")[11][17] = "Z";
  const headings = rowsOf("Things")[0];
  rowsOf("Things").push(
    [],
    headings.map((key) => ({ kind: "walker", at: "Z" })[key] ?? null),
  );
  overprint("import", await book("edit.xlsx", sheets), "-o", "edited.json");
  const edited = JSON.parse(read("edited.json"));
  assert.equal(edited.grid[11].slice(14, 18), "^..Z");
  assert.deepEqual(edited.things.at(-1), { kind: "walker", at: "Z" });

  rowsOf("Things").at(-1)[0] = "wlaker";
  assertRefused(
    overprint("import", await book("edit.xlsx", sheets), "-o", "edited.json"),
    new RegExp(`Things!A${rowsOf("Things").length}: .*"wlaker" is not one of`),
  );
  assert.deepEqual(JSON.parse(read("edited.json")), edited);
});

test("a workbook's faulty command is named by its own cell, and check looks as deep as in a stage", async () => {
  const stage = {
    version: 1,
    id: "talk",
    grid: ["...", ".s.", "###"],
    things: [
      { kind: "start", at: "s" },
      { kind: "gate", logic: "not", at: [0, 0] },
    ],
    cutscenes: ["a", "7"].map((id) => ({ id, commands: [{ say: "Hm" }, { delay: 5 }] })),
  };
  overprint("export", write("talk.json", stage), "-o", "talk.xlsx");
  const sheets = await sheetsOf("talk.xlsx");
  sheets.find(({ sheet }) => sheet === "Commands").data[4][2] = -5;
  assertRefused(
    overprint("check", "talk.xlsx", await book("late.xlsx", sheets)),
    /talk\.xlsx: things\[1\]: this gate dangles.*late\.xlsx: Commands!C5: cutscenes\[1\]\.commands\[1\]\.delay/s,
  );
});

test("a file that is cut off, of the wrong type or too large is refused, and the output is kept", async () => {
  const whole = await writeExcelFile(classicSheets()).toBuffer();
  const parts = unzipSync(whole);
  const withSheet = (xml) => zipSync({ ...parts, "xl/worksheets/sheet1.xml": strToU8(xml) });
  const cases = [
    [whole.subarray(0, whole.length >> 1), /is cut off, or not an \.xlsx/],
    [strToU8("1,2,3"), /is cut off, or not an \.xlsx/],
    [zipSync({ "note.txt": strToU8("hello") }), /not an \.xlsx/],
    [new Uint8Array(9 << 20), /larger than the limit of 8 MB/],
    [withSheet(" ".repeat(70 << 20)), /unpacks to more than the limit of 64 MB/],
    [
      withSheet(
        '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>',
      ),
      /cells spread over more than/,
    ],
  ];
  write("kept.json", "precious");
  const files = cases.map(([bytes, pattern], index) => [
    write(`broken-${index}.xlsx`, bytes),
    pattern,
  ]);
  assertEachRefused(files, "import", "-o", "unwritten");
  assert.ok(!existsSync(join(scratch, "unwritten")));
  assertRefused(overprint("import", files[0][0], "-o", "kept.json"), files[0][1]);
  assertRefused(
    overprint("export", write("cut.json", '{"version":1,'), "-o", "kept.json"),
    /cut\.json: line 1, column 14: the file ends/,
  );
  assertRefused(
    overprint(
      "import",
      await book("Room7.xlsx", classicSheets()),
      "--view",
      write("deep.json", "[".repeat(99) + "]".repeat(99)),
      "-o",
      "kept.json",
    ),
    /nested deeper/,
  );
  assert.equal(read("kept.json"), "precious");
  assert.deepEqual(
    readdirSync(scratch).filter((name) => name.endsWith(".partial")),
    [],
  );
});
