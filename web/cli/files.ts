// Finding, reading and writing the files that a command is given.

import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, parse, resolve, sep } from "node:path";
import type { SideFile, Source } from "./tools";

const MOST_MB = 8;

/** The command was called wrongly, rather than on something wrong. */
export class UsageError extends Error {}

export const isFolder = (path: string): boolean =>
  statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
export const isWorkbook = (path: string): boolean => /\.xls[xm]?$|\.ods$/i.test(path);

/** Each folder becomes its files that match, less the hidden ones and Excel's lock files. */
export function expand(paths: string[], wanted: RegExp): string[] {
  return paths.flatMap((path) => {
    if (!isFolder(path)) return [path];
    const names = readdirSync(path).filter((name) => wanted.test(name) && !/^(\.|~\$)/.test(name));
    if (names.length === 0) throw new Error(`${path}: has no files for this command`);
    return names
      .sort(new Intl.Collator("en", { numeric: true }).compare)
      .map((name) => join(path, name));
  });
}

export function readBytes(file: string): Uint8Array {
  const status = statSync(file, { throwIfNoEntry: false });
  if (!status?.isFile())
    throw new Error(`${file}: cannot be read: ${status ? "not a file" : "no such file"}`);
  if (status.size > MOST_MB << 20)
    throw new Error(`${file}: is larger than the limit of ${MOST_MB} MB`);
  return readFileSync(file);
}

async function naming<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  return work().catch((error: Error) => {
    throw new Error(`${file}: ${error.message}`);
  });
}

export async function readBook(file: string): Promise<Source> {
  const bytes = readBytes(file);
  const { readWorkbook } = await import("../workbook");
  return { file, name: parse(file).name, sheets: await naming(file, () => readWorkbook(bytes)) };
}

export async function readSideFile(file: string): Promise<SideFile> {
  const bytes = readBytes(file);
  const { parseSideFile } = await import("../side-file");
  return naming(file, async () => ({ file, json: parseSideFile(bytes) }));
}

/** A folder counts as several inputs, however few files it holds. */
export function areSeveral(paths: string[]): boolean {
  return paths.length > 1 || paths.some(isFolder);
}

const outputs = new Map<string, string>(); // each file that is to be written, and its input

/** For one input, `out` is the file to write, unless it is a folder; for several, it is their folder. */
export function outputFor(out: string, input: string, ending: string, several: boolean): string {
  if (several && existsSync(out) && !isFolder(out))
    throw new UsageError(`with several inputs, ${out} must be a folder`);
  const inFolder = several || isFolder(out) || out.endsWith(sep);
  const path = inFolder ? join(out, parse(input).name + ending) : out;
  if (resolve(path) === resolve(input))
    throw new UsageError(`${path} is the input, and would be overwritten`);
  const rival = outputs.get(resolve(path));
  if (rival) throw new UsageError(`${path} would be written twice, for ${rival} and for ${input}`);
  outputs.set(resolve(path), input);
  return path;
}

/** The file is whole or as it was, whatever happens in between. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const partial = `${path}.${process.pid}.partial`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(partial, content, { flush: true });
    renameSync(partial, path);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw new Error(`${path}: cannot be written: ${(error as NodeJS.ErrnoException).code}`);
  }
}
