// Workbooks as they are after someone has worked on them in a spreadsheet.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { overprint, read, scratch, write } from "./support/command.js";
import { readJson } from "./support/rooms.js";

const STAGE = {
  version: 1,
  id: "hall",
  abilities: ["dash"],
  grid: [
    "############",
    "#..........#",
    "#...--..D..#",
    "#SS.....D..#",
    "#SS..B..D..#",
    "#..........#",
    "#..........#",
    "####==######",
  ],
  things: [
    { kind: "start", at: "S" },
    { kind: "button", at: "B" },
    { kind: "door", at: "D" },
    { kind: "cube", at: [3, 6] },
  ],
  wires: [{ from: "B", to: "D" }],
  cutscenes: [{ id: "talk", commands: [{ say: "Hello" }, { say: "１，２。" }] }],
};

const place = (x, y) => `${String.fromCharCode(65 + x)}${y + 1}`;
const spotOf = (name) => [name.charCodeAt(0) - 65, Number(name.slice(1)) - 1];
const asText = (text) => `t="inlineStr"><is><t>${text}</t></is>`;

/** An exported workbook, taken apart into cells that keep their colours. None is past column Z. */
class Book {
  constructor(file) {
    const parts = Object.entries(unzipSync(readFileSync(join(scratch, file))));
    this.parts = Object.fromEntries(parts.map(([name, part]) => [name, strFromU8(part)]));
    const names = this.parts["xl/workbook.xml"].matchAll(/<sheet [^>]*?name="(.*?)"/g);
    this.sheets = [...names].map(([, name], index) => {
      const rows = [];
      const xml = this.parts[`xl/worksheets/sheet${index + 1}.xml`];
      for (const [, at, rest] of xml.matchAll(/<c r="(\w+)"([^>]*\/>|.*?<\/c>)/g)) {
        const [x, y] = spotOf(at);
        rows[y] ??= [];
        rows[y][x] = rest;
      }
      return { name, rows, merges: [] };
    });
  }

  sheet = (name) => this.sheets.find((it) => it.name === name);
  rows = (name) => this.sheet(name).rows;
  rename = (name, to) => Object.assign(this.sheet(name), { name: to });
  copy = (name, to) => this.sheets.push({ ...structuredClone(this.sheet(name)), name: to });

  /** `content` is the rest of the cell's XML, or nothing to empty it. */
  put(name, at, content = ">") {
    const [x, y] = spotOf(at);
    this.rows(name)[y] ??= [];
    const style = content.includes('s="') ? "" : this.rows(name)[y][x]?.match(/ s="\d+"/)?.[0];
    this.rows(name)[y][x] = `${style ?? ""} ${content}</c>`;
  }

  type = (name, at, text) => this.put(name, at, asText(text));

  add(name, text) {
    this.sheets.push({ name, rows: [], merges: [] });
    this.type(name, "A1", text);
  }

  merge(name, range, ...emptied) {
    this.sheet(name).merges.push(range);
    for (const at of emptied) this.put(name, at);
  }

  /** A number in one of the format's own number formats. */
  putFormatted(name, at, number, format) {
    const styles = this.parts["xl/styles.xml"];
    const style = styles.match(/<cellXfs.*<\/cellXfs>/)[0].match(/<xf[ />]/g).length;
    this.parts["xl/styles.xml"] = styles.replace("</cellXfs>", `<xf numFmtId="${format}"/>$&`);
    this.put(name, at, `s="${style}"><v>${number}</v>`);
  }

  save(file) {
    const parts = { ...this.parts };
    const [tags, links] = [[], []];
    for (const [index, { name, rows, merges, state = "visible" }] of this.sheets.entries()) {
      const cellsOf = (row, y) =>
        row.map((rest, x) => (rest ? `<c r="${place(x, y)}"${rest}` : "")).join("");
      const data = rows.map(
        (row, y) =>
          `<row r="${y + 1}" hidden="${Number(state !== "visible")}">${cellsOf(row, y)}</row>`,
      );
      const ranges = merges.map((range) => `<mergeCell ref="${range}"/>`);
      parts[`xl/s${index}.xml`] =
        `<worksheet><sheetData>${data.join("")}</sheetData><mergeCells>${ranges.join("")}</mergeCells></worksheet>`;
      tags.push(`<sheet name="${name}" sheetId="${index + 1}" state="${state}" r:id="s${index}"/>`);
      links.push(
        `<Relationship Id="s${index}" Target="s${index}.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/>`,
      );
    }
    const swap = (part, old, now) =>
      Object.assign(parts, { [part]: parts[part].replace(old, now) });
    swap("xl/workbook.xml", /(?<=<sheets>).*(?=<\/sheets>)/, tags.join(""));
    swap("xl/_rels/workbook.xml.rels", "</Relationships>", `${links.join("")}$&`);
    const bytes = Object.entries(parts).map(([name, text]) => [name, strToU8(text)]);
    return write(file, zipSync(Object.fromEntries(bytes)));
  }
}

const TERRAIN = "BlocksandBackground";
assert.equal(overprint("export", write("hall.json", STAGE), "-o", "hall.xlsx").status, 0);

/** Imports the workbook as each edit leaves it, all in one run. */
function importEach(edits, from = "hall.xlsx") {
  const files = edits.map((edit, index) => {
    const book = new Book(from);
    edit(book);
    return book.save(`edit-${index}.xlsx`);
  });
  const { stdout } = overprint("import", ...files, "-o", "out/", "--json");
  return [JSON.parse(stdout)].flat();
}

function assertEachWhole(edits) {
  const reports = importEach(Object.values(edits));
  for (const [index, name] of Object.keys(edits).entries()) {
    assert.deepEqual(reports[index].problems, [], name);
    assert.deepEqual(JSON.parse(read(reports[index].output)), STAGE, name);
  }
}

function assertEachNamed(cases, from) {
  const reports = importEach(
    cases.map(([, edit]) => edit),
    from,
  );
  for (const [index, [pattern]] of cases.entries())
    assert.match(reports[index].problems.join("\n"), pattern);
}

test("a merged range is read as every cell that it covers", () => {
  assertEachWhole({
    door: (book) => book.merge("EventArea", "I3:I5", "I4", "I5"),
    start: (book) => book.merge("EventArea", "B4:C5", "C4", "B5", "C5"),
    floor: (book) => book.merge(TERRAIN, "A8:D8", "B8", "C8", "D8"),
    "with the same kept under it": (book) => book.merge(TERRAIN, "E8:F8"),
    "a cutscene's id": (book) => book.merge("Commands", "A2:A3", "A3"),
    "a widened line": (book) => book.merge("Commands", "B2:E2"),
    "a heightened row": (book) => ["A5:A6", "B5:B6"].map((it) => book.merge("Things", it)),
    "a title": (book) => {
      book.rows("Things").unshift([], []);
      book.type("Things", "A1", "What is in the hall");
      book.merge("Things", "A1:D1");
    },
  });
  assertEachNamed([
    [/Wires!B2: is merged with the cell to its left/, (book) => book.merge("Wires", "A2:B2", "B2")],
    [/Background!E8: holds "a value hidden under/, (book) => book.merge(TERRAIN, "D8:E8")],
    [/spread over more than/, (book) => book.merge(TERRAIN, "A1:Z1048576")],
  ]);
});

test("a sheet that is renamed or copied is named, and one of notes is said not to be read", () => {
  assertEachNamed([
    [/Wire!A1: this sheet has the headings of Wires/, (book) => book.rename("Wires", "Wire")],
    [/连线!A1: this sheet has the headings of Wires/, (book) => book.rename("Wires", "连线")],
    [/Talk!A1: .* headings of Commands/, (book) => book.rename("Commands", "Talk")],
    [/Scenes!A1: .* headings of Cutscenes/, (book) => book.rename("Cutscenes", "Scenes")],
    [/no sheet called Stage\n.*Room!A1: .* of Stage/, (book) => book.rename("Stage", "Room")],
    [/has no sheet called EventArea/, (book) => book.rename("EventArea", "Events")],
    [/has no sheet called BlocksandBackground/, (book) => book.sheets.shift()],
    [/Things \(2\)!A1: .* headings of Things/, (book) => book.copy("Things", "Things (2)")],
    [/Wires !A1: .* headings of Wires/, (book) => book.copy("Wires", "Wires ")],
    [/Copy of EventArea!I3: .* a grid/, (book) => book.copy("EventArea", "Copy of EventArea")],
  ]);
  assertEachWhole({
    hidden: (book) => book.sheets.map((it) => Object.assign(it, { state: "hidden" })),
    reordered: (book) => book.sheets.reverse(),
    "full width": (book) => book.rename("Wires", "Ｗｉｒｅｓ　"),
    "set aside": (book) => book.copy("Things", "# Things as they were"),
  });
  const [{ problems, unread }] = importEach([(book) => book.add("Notes", "Title")]);
  assert.deepEqual([problems, unread], [[], ["Notes"]]);
  assert.match(overprint("compile", "edit-0.xlsx").stderr, /not read: Notes/);
});

test("what a spreadsheet has made of text is not spoken", () => {
  const says = (content) => (book) => book.put("Commands", "B2", content);
  assertEachNamed([
    [/Commands!B2: holds "#NAME\?"/, says('t="e"><f>Hello</f><v>#NAME?</v>')],
    [/Commands!B2: holds "#ERROR!"/, says('t="str"><f>+ one</f><v>#ERROR!</v>')],
    [/Commands!B2: holds "a formula with no/, says("><f>A1</f>")],
    [/Commands!B2: holds "a formula with no/, says('t="str"><f>A1</f>')],
    [/Commands!B2: holds "a date/, (book) => book.putFormatted("Commands", "B2", 45000, 14)],
    [/Commands!B2: .* made 0.5 of this/, (book) => book.putFormatted("Commands", "B2", 0.5, 9)],
    [/Commands!B2: .* made true of this/, says('t="b"><v>1</v>')],
    [/Commands!B2: .* made 1.2e\+17 of this/, says("><v>1.2E+17</v>")],
    [/Stage!B2: holds "a date/, (book) => book.putFormatted("Stage", "B2", 45000, 16)],
    [/EventArea!A2: holds "#REF!"/, (book) => book.put("EventArea", "A2", 't="e"><v>#REF!</v>')],
  ]);
  const reports = importEach([says("><v>3</v>"), says(asText("#NAME?"))]);
  const lines = reports.map(({ output }) => JSON.parse(read(output)).cutscenes[0].commands[0].say);
  assert.deepEqual(lines, ["3", "#NAME?"]);
});

test("a row or column that is inserted or deleted in one grid is named", () => {
  const inColumns = (name, change) => (book) => book.rows(name).map(change);
  const doubled = (list, at) => list.splice(at, 0, structuredClone(list[at]));
  assertEachNamed([
    [/Background!A7: this row is empty/, (book) => book.rows(TERRAIN).splice(6, 0, [])],
    [/Background!A1: this row is empty/, (book) => book.rows(TERRAIN).unshift([])],
    [/Background!K1: this column is empty/, inColumns(TERRAIN, (row) => row.splice(10, 0, ""))],
    [/EventArea!A2: .* 1 row more than Blocks/, (book) => book.rows("EventArea").splice(1, 0, [])],
    [/Background!A2: .* 1 row more than EventArea/, (book) => doubled(book.rows(TERRAIN), 1)],
    [/EventArea!A2: .* 1 row more than Blocks/, (book) => book.rows(TERRAIN).splice(1, 1)],
    [/Background!\w1: .* 1 column more/, inColumns("EventArea", (row) => row.splice(3, 1))],
    [/EventArea!M4: is outside the room/, (book) => book.type("EventArea", "M4", "D")],
    [/EventArea!A2: .*Background!A2 is wall/, (book) => book.type("EventArea", "A2", "D")],
  ]);
  const reports = importEach([
    (book) => [TERRAIN, "EventArea"].map((name) => doubled(book.rows(name), 1)),
    (book) => doubled(book.rows(TERRAIN), 7),
  ]);
  const grids = reports.map(({ output }) => JSON.parse(read(output)).grid);
  assert.deepEqual(
    grids,
    [1, 7].map((at) => STAGE.grid.toSpliced(at, 0, STAGE.grid[at])),
  );
});

test("a cell under no heading, a wrong one or a repeated one, or with no meaning, is named", () => {
  assertEachNamed([
    [/Wires!A1: this row needs a row of headings/, (book) => book.rows("Wires").shift()],
    [/Things!A1: this row needs a row of headings/, (book) => book.rows("Things").reverse()],
    [/Things!F3: its column has no heading/, (book) => book.type("Things", "F3", "a note")],
    [/Wires!B2: wires\[0\]\.too: is not a key/, (book) => book.type("Wires", "B1", "too")],
    [/Wires!B2: is the second "from"/, (book) => book.type("Wires", "B1", "from")],
    [/Stage!A9: this sheet needs/, (book) => book.type("Stage", "A9", "2")],
    [/Background!E8: holds 22, which is no tile/, (book) => book.type(TERRAIN, "E8", "22")],
  ]);
  assertEachWhole({
    notes: (book) => ["# Notes", "Too far?"].map((it, y) => book.type("Things", `F${y + 1}`, it)),
  });
});

test("full-width characters and curly quotes are the plain ones, but for what is spoken", () => {
  assertEachWhole({
    "a digit": (book) => book.type(TERRAIN, "A1", "１"),
    "a sign": (book) => ["－１　", "−1"].map((it, y) => book.type(TERRAIN, `B${y + 2}`, it)),
    "a tile": (book) => book.type(TERRAIN, "E3", "ｌｅｄｇｅ"),
    "a letter": (book) => book.type("EventArea", "I4", "Ｄ"),
    "a space": (book) => ["EventArea", "Things"].map((it) => book.type(it, "Z20", "　\u00a0")),
    "a name": (book) => book.type("Wires", "A2", "Ｂ　"),
    "a heading": (book) => book.type("Things", "A1", "ｋｉｎｄ"),
    "a place": (book) => book.type("Things", "B5", "【３，　６】"),
    "a list": (book) => book.type("Stage", "C2", "[“dash”]"),
  });
});

test("a pack comes back from a workbook whole, and its faults are named by their own sheets", () => {
  const { run } = readJson("tests/fixtures/pack-v1.json");
  const named = ["大厅（一）", "[The Big Hall]"].map((id) => ({ ...STAGE, id }));
  const pack = { version: 1, title: "=100%", run, rooms: named };
  assert.ok(run.length > 0);
  assert.equal(overprint("export", write("pack.json", pack), "-o", "pack.xlsx").status, 0);
  assert.equal(overprint("import", "pack.xlsx", "-o", "back.json").status, 0);
  assert.deepEqual(JSON.parse(read("back.json")), pack);
  const lines = overprint("compile", "pack.xlsx", "--stats").stdout.trim().split("\n");
  assert.equal(lines.length, pack.rooms.length);
  assert.match(overprint("check", "pack.xlsx").said, new RegExp(`${pack.rooms.length} rooms`));
  assertEachNamed(
    [
      [/2 Things!A3: .*"buton"/, (book) => book.type("2 Things", "A3", "buton")],
      [/2 Stage!B2: .* is also that of/, (book) => book.type("2 Stage", "B2", named[0].id)],
      [/2 Wire!A1: .* headings of Wires/, (book) => book.rename("2 Wires", "2 Wire")],
      [/has no sheet called 2 Stage/, (book) => book.rename("2 Stage", "Second")],
      [/Run!A1: .* headings of Proof/, (book) => book.rename("Proof", "Run")],
      [/Proof!A2: run\[0\]/, (book) => book.type("Proof", "A2", "[1]")],
    ],
    "pack.xlsx",
  );
});
