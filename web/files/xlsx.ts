// What the library that reads a workbook's values leaves out: its merged ranges, errors, formulas
// with no result, number formats and fills.

import type { Cause } from "../problems/problem";
import { cause } from "../problems/refusal";

export type Place = [x: number, y: number];

export interface Remarks {
  merges: [first: Place, last: Place][];
  faults: [Place, string | Cause][]; // with what is there in place of a value, such as #REF!
  formatted: Place[]; // shown as a percentage, a price or the like
  fills: [Place, number][]; // equal numbers are equal colours
}

interface Style {
  isPlain: boolean;
  fill: number;
}

const PLAIN_FORMATS = ["0", "1", "49"]; // General, a whole number, and text
const ERROR_TEXT = /^(#(ERROR!|NAME\?|VALUE!|REF!|DIV\/0!|NUM!|NULL!|N\/A)|Err:\d+)$/;

/** Each is what follows the tag's name, up to the next such tag. */
const tagsIn = (xml: string, name: string): string[] =>
  xml.split(new RegExp(`<(?:\\w+:)?${name}(?=[\\s/>])`)).slice(1);

const PATTERNS = new Map<string, RegExp>();

function attribute(tag: string, name: string): string {
  if (!PATTERNS.has(name))
    PATTERNS.set(name, new RegExp(`^[^<]*?\\s(?:\\w{1,20}:)?${name}=(["'])([^<]*?)\\1`));
  return PATTERNS.get(name)?.exec(tag)?.[2] ?? "";
}

/** From a name such as B3. */
export function placeOf(name: string): Place {
  const letters = [...name.replace(/[^A-Z]/g, "")];
  const column = letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return [column - 1, Number(name.replace(/\D/g, "")) - 1];
}

function stylesIn(xml: string): Style[] {
  const general = tagsIn(xml, "numFmt")
    .filter((tag) => /^(general|@|0)$/i.test(attribute(tag, "formatCode")))
    .map((tag) => attribute(tag, "numFmtId"));
  const plain = new Set([...PLAIN_FORMATS, ...general]);
  return tagsIn(tagsIn(xml, "cellXfs")[0] ?? "", "xf").map((tag) => ({
    isPlain: plain.has(attribute(tag, "numFmtId") || "0"),
    fill: Number(attribute(tag, "fillId")) || 0,
  }));
}

function faultIn(cell: string): string | Cause | undefined {
  const type = attribute(cell, "t");
  const isFormula = /<(?:\w+:)?f[\s/>]/.test(cell);
  if (type !== "e" && !isFormula) return undefined;
  const value = /<(?:\w+:)?v(?:\s[^<>]*)?>([^<]*)/.exec(
    cell.replace(/<((?:\w+:)?v)\/>/, "<$1>"),
  )?.[1];
  if (type === "e" || ERROR_TEXT.test(value ?? "")) return value || cause("cell_error", {});
  const hasResult = type === "str" ? value !== undefined : value || type === "inlineStr";
  return hasResult ? undefined : cause("formula_without_result", {});
}

function remarksIn(xml: string, styles: Style[]): Remarks {
  const remarks: Remarks = { merges: [], faults: [], formatted: [], fills: [] };
  for (const cell of tagsIn(xml.split(/<\/(?:\w+:)?sheetData>/)[0] ?? "", "c")) {
    const place = placeOf(attribute(cell, "r"));
    const style = styles[Number(attribute(cell, "s"))];
    const fault = faultIn(cell);
    if (fault) remarks.faults.push([place, fault]);
    if (style && !style.isPlain) remarks.formatted.push(place);
    if (style?.fill) remarks.fills.push([place, style.fill]);
  }
  for (const tag of tagsIn(xml, "mergeCell")) {
    const [first = "", last = first] = attribute(tag, "ref").split(":");
    remarks.merges.push([placeOf(first), placeOf(last)]);
  }
  return remarks;
}

/** For each worksheet, in the workbook's order. `parts` are the texts in its zip, by their paths. */
export function remarksOn(parts: Record<string, string>): Remarks[] {
  const links = tagsIn(parts["xl/_rels/workbook.xml.rels"] ?? "", "Relationship");
  const linksById = new Map(links.map((tag) => [attribute(tag, "Id"), tag]));
  function partAt(link = ""): string {
    const path = attribute(link, "Target");
    return parts[path.startsWith("/") ? path.slice(1) : `xl/${path}`] ?? "";
  }
  const styles = stylesIn(partAt(links.find((tag) => attribute(tag, "Type").endsWith("/styles"))));
  return tagsIn(parts["xl/workbook.xml"] ?? "", "sheet").map((tag) =>
    remarksIn(partAt(linksById.get(attribute(tag, "id"))), styles),
  );
}
