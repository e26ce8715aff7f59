// A workbook's bytes to cells and back. What the cells mean is C's business (src/book/).

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import writeExcelFile from "write-excel-file/universal";

export type Cell = string | number | boolean | null;

export interface Sheet {
  name: string;
  rows: Cell[][];
}

export interface ColouredSheet extends Sheet {
  isGrid: boolean;
  colours: Record<string, string>; // by what a cell holds
  fill?: string; // for any other cell that is not empty
  over?: string; // the sheet whose colours show through its empty cells
}

const MB = 1 << 20;
const MOST_UNPACKED = 64 * MB;
const MOST_ROWS = 1 << 20;
const MOST_CELLS = 2_000_000;

// The library would unpack anything, and pad a sheet out to its farthest cell.
function unpackWithinLimits(bytes: Uint8Array): Record<string, string> {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      unpacked += originalSize;
      if (unpacked > MOST_UNPACKED)
        throw new RangeError(`unpacks to more than the limit of ${MOST_UNPACKED / MB} MB`);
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
      columns = Math.max(
        columns,
        [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
    cells += rows * columns;
    if (cells > MOST_CELLS || lastRow > MOST_ROWS)
      throw new RangeError(`its cells spread over more than the limit of ${MOST_CELLS}`);
  }
  return texts;
}

// The library gives an error, or a formula that was never worked out, as an empty cell. As text,
// each is refused by its sheet and cell instead.
function withFaultsAsText(part: string): string {
  return part
    .replace(/(<c\s[^<>]*\bt=")e"/g, '$1str"')
    .replace(
      /<c\s[^<>]*?\b(r="\w+")(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v\s*\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>a formula with no saved result</v></c>',
    );
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = Object.entries(unpackWithinLimits(bytes)).map(([name, part]) => [
      name,
      strToU8(withFaultsAsText(part)),
    ]);
    const repacked = zipSync(Object.fromEntries(parts), { level: 0 });
    const sheets = await readExcelFile(new Uint8Array(repacked).buffer, { trim: false });
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data as Cell[][] }));
  } catch (error) {
    if (error instanceof RangeError) throw error;
    throw new Error(`is cut off, or not an .xlsx workbook (${(error as Error).message})`);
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

export async function writeWorkbook(sheets: ColouredSheet[]): Promise<Uint8Array> {
  const styled = sheets.map(({ name, rows, isGrid, colours, fill, over }) => {
    const under = sheets.find((sheet) => sheet.name === over);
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
      Math.min(90, Math.max(8, ...rows.map((row) => String(row[x] ?? "").length + 2)));
    const columns = rows[0]?.map((_, x) => ({ width: isGrid ? 3.2 : widthOf(x) }));
    return { sheet: name, data, columns, stickyRowsCount: isGrid ? 0 : 1 };
  });
  return new Uint8Array(await (await writeExcelFile(styled).toBlob()).arrayBuffer());
}
