// A workbook's bytes to cells and back. What the cells mean is C's business (src/workbook/).

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import writeExcelFile from "write-excel-file/universal";
import { STAGE_MAX_SIDE } from "../generated/engine";
import type { Cause } from "../problems/problem";
import { cause, problemsOf, Refusal, refusal } from "../problems/refusal";
import { type Place, placeOf, type Remarks, remarksOn } from "./xlsx";

type Value = string | number | boolean | null;

interface Remarked {
  value: Cell;
  isFault?: true; // `value` says what is there in place of one
  isCode?: true; // and says it by the code of a cause
  isFormatted?: true;
  isBeside?: boolean; // it is merged with the cell that has `value`: to its left, or else above
}

type Cell = Value | Remarked;

export interface Worksheet {
  name: string;
  rows: Cell[][];
  fills: number[][];
}

export interface ColouredWorksheet {
  name: string;
  rows: Value[][];
  isGrid: boolean;
  colours: Record<string, string>; // by what a cell holds
  fill?: string; // for any other cell that is not empty
  over?: string; // the worksheet whose colours show through its empty cells
}

const MB = 1 << 20;
const MOST_UNPACKED = 64 * MB;
const MOST_ROWS = 1 << 20;
const MOST_CELLS = 2_000_000;
const MOST_PACKED = 8 * MB;

const tooWide = (): Refusal => refusal("too_many_cells", { limit: MOST_CELLS });

// The library would unpack anything, and pad a worksheet out to its farthest cell.
function unpackWithinLimits(bytes: Uint8Array): Record<string, string> {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      unpacked += originalSize;
      if (unpacked > MOST_UNPACKED)
        throw refusal("unpacks_too_large", { limit: MOST_UNPACKED / MB });
      return /\.(xml|rels)$/.test(name);
    },
  });
  const texts = Object.fromEntries(
    Object.entries(parts).map(([name, part]) => [name, strFromU8(part)]),
  );
  let cells = 0;
  for (const part of Object.values(texts)) {
    let [rows, columns, lastRow] = [0, 0, 0];
    const places =
      /<(?:\w+:)?(?:c|row)\s[^<>]{0,200}?\br=["']([A-Z]*)(\d+)["'][^<>]*?(\/?>(?:<\/)?)/g;
    for (const [, letters = "", row, ending] of part.matchAll(places)) {
      lastRow = Math.max(lastRow, Number(row));
      if (!letters || ending !== ">") continue; // styled, but empty
      rows = Math.max(rows, Number(row));
      columns = Math.max(columns, placeOf(letters)[0] + 1);
    }
    cells += rows * columns;
    if (cells > MOST_CELLS || lastRow > MOST_ROWS) throw tooWide();
  }
  return texts;
}

// A place that is passed over is left undefined, which goes to C as null.
function put<Item>(rows: Item[][], [x, y]: Place, item: Item): void {
  while (rows.length <= y) rows.push([]);
  (rows[y] as Item[])[x] = item;
}

const fault = (held: string | Cause): Remarked =>
  typeof held === "string"
    ? { value: held, isFault: true }
    : { value: held.code, isFault: true, isCode: true };

// Every cell of a range shows the first. A spreadsheet may keep what the others held before.
function spread(rows: Cell[][], [[left, top], [right, bottom]]: [Place, Place]): void {
  const value = rows[top]?.[left] ?? null;
  for (let y = top; y <= bottom; y++)
    for (let x = y === top ? left + 1 : left; x <= right; x++) {
      const own = rows[y]?.[x] ?? null;
      if (own !== null && JSON.stringify(own) !== JSON.stringify(value))
        put(rows, [x, y], fault(cause("hidden_value", {})));
      else if (value !== null) put(rows, [x, y], { value, isBeside: x > left });
    }
}

function worksheetOf(name: string, data: unknown[][], remarks: Remarks): Worksheet {
  const rows = data.map((row) =>
    row.map((value) =>
      value instanceof Date ? fault(cause("date_or_time", {})) : (value as Cell),
    ),
  );
  for (const [x, y] of remarks.formatted) {
    const value = rows[y]?.[x];
    if (typeof value === "number") put(rows, [x, y], { value, isFormatted: true });
  }
  for (const [place, what] of remarks.faults) put(rows, place, fault(what));
  for (const range of remarks.merges) spread(rows, range);
  const fills: number[][] = [];
  for (const [place, fill] of remarks.fills)
    if (Math.max(...place) < STAGE_MAX_SIDE) put(fills, place, fill);
  return { name, rows, fills };
}

// A merged range is read as all of its cells, and those that lead up to them.
function checkMerges(all: Remarks[]): void {
  let [merged, reached] = [0, 0];
  for (const { merges } of all) {
    let [columns, rows] = [0, 0];
    for (const [[left, top], [right, bottom]] of merges) {
      merged += Math.abs((right - left + 1) * (bottom - top + 1));
      [columns, rows] = [Math.max(columns, right + 1), Math.max(rows, bottom + 1)];
    }
    reached += columns * rows;
  }
  if (Math.max(merged, reached) > MOST_CELLS) throw tooWide();
}

export async function readWorkbook(bytes: Uint8Array): Promise<Worksheet[]> {
  try {
    const texts = unpackWithinLimits(bytes);
    const parts = Object.entries(texts).map(([name, text]) => [name, strToU8(text)]);
    const repacked = zipSync(Object.fromEntries(parts), { level: 0 });
    const worksheets = await readExcelFile(new Uint8Array(repacked).buffer, { trim: false });
    const remarks = remarksOn(texts);
    checkMerges(remarks);
    return worksheets.map(({ sheet, data = [] }, at) =>
      worksheetOf(sheet, data, remarks[at] as Remarks),
    );
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw refusal("not_a_workbook", { detail: (error as Error).message });
  }
}

// The format reads _x000D_ as a character, and the library's writer does not allow for it.
function escaped(text: string): string {
  const code = (character: string): string =>
    character.charCodeAt(0).toString(16).padStart(4, "0").toUpperCase();
  return text.replace(
    /_(?=x[\da-f]{4}_)|(?![\n\t])\p{Cc}/giu,
    (character) => `_x${code(character)}_`,
  );
}

const isDark = (colour: string): boolean => Number.parseInt(colour.slice(3, 5), 16) < 0x90;

export async function writeWorkbook(worksheets: ColouredWorksheet[]): Promise<Uint8Array> {
  const styled = worksheets.map(({ name, rows, isGrid, colours, fill, over }) => {
    const under = worksheets.find((other) => other.name === over);
    const data = rows.map((row, y) =>
      row.map((value, x) => {
        const colour =
          value === null
            ? under?.colours[String(under.rows[y]?.[x])]
            : (fill ?? colours[String(value)]);
        return {
          ...(value !== null && { value: typeof value === "string" ? escaped(value) : value }),
          ...(colour && {
            backgroundColor: colour,
            textColor: isDark(colour) ? "#ffffff" : "#17173a",
          }),
          ...(isGrid && x === 0 && { height: 20 }),
          align: isGrid ? ("center" as const) : ("left" as const),
          ...(!isGrid && y === 0 && { fontWeight: "bold" as const }),
        };
      }),
    );
    const widthOf = (x: number): number =>
      Math.min(
        90,
        rows.reduce((most, row) => Math.max(most, String(row[x] ?? "").length + 2), 8),
      );
    const columns = rows[0]?.map((_, x) => ({ width: isGrid ? 3.2 : widthOf(x) }));
    return { sheet: name, data, columns, stickyRowsCount: isGrid ? 0 : 1 };
  });
  const bytes = new Uint8Array(await (await writeExcelFile(styled).toBlob()).arrayBuffer());
  try {
    if (bytes.length > MOST_PACKED) throw refusal("too_large", { limit: MOST_PACKED / MB });
    unpackWithinLimits(bytes);
  } catch (error) {
    throw refusal("would_not_reopen", { why: problemsOf(error) });
  }
  return bytes;
}
