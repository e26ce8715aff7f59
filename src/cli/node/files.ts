// Finding, reading and writing the files that a command is given.

import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join, parse, resolve, sep } from "node:path";
import { inFile, Refusal, refusal } from "../../../web/problems/refusal";
import { misuse } from "./problems";
import { type Kind, runTool, type SideFile, type Source } from "./tools";

const MOST_MB = 8;

export const isFolder = (path: string): boolean =>
  statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
export const isWorkbook = (path: string): boolean => /\.xls[xm]?$|\.ods$/i.test(path);

/** Each folder becomes its files that match, less the hidden ones and Excel's lock files. */
export function expand(paths: string[], wanted: RegExp): string[] {
  return paths.flatMap((path) => {
    if (!isFolder(path)) return [path];
    const names = readdirSync(path).filter((name) => wanted.test(name) && !/^(\.|~\$)/.test(name));
    if (names.length === 0) throw refusal("no_files", {}, path);
    return names
      .sort(new Intl.Collator("en", { numeric: true }).compare)
      .map((name) => join(path, name));
  });
}

export function readBytes(file: string): Uint8Array {
  const status = statSync(file, { throwIfNoEntry: false });
  if (!status) throw refusal("no_such_file", {}, file);
  if (!status.isFile()) throw refusal("not_a_file", {}, file);
  if (status.size > MOST_MB << 20) throw refusal("too_large", { limit: MOST_MB }, file);
  return readFileSync(file);
}

/** Throws if the file is of another of our kinds, with what it is and where that opens. */
export async function expectKind(file: string, as: Kind): Promise<void> {
  const { problems } = await runTool("identify", { file, as });
  if (problems.length > 0) throw new Refusal(problems);
}

export async function readWorkbookFile(file: string): Promise<Source> {
  const bytes = readBytes(file);
  await expectKind(file, "workbook");
  const { readWorkbook } = await import("../../../web/files/workbook");
  return { file, name: parse(file).name, sheets: await inFile(file, () => readWorkbook(bytes)) };
}

export async function readSideFile(file: string): Promise<SideFile> {
  const bytes = readBytes(file);
  await expectKind(file, "classic");
  const { parseSideFile } = await import("../../../web/files/side-file");
  return inFile(file, async () => ({ file, json: parseSideFile(bytes) }));
}

/** A folder counts as several inputs, however few files it holds. */
export function areSeveral(paths: string[]): boolean {
  return paths.length > 1 || paths.some(isFolder);
}

/** Where a path leads, through every link, whether or not a file is there yet. */
function destinationOf(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  const folder = existsSync(dirname(path)) ? realpathSync.native(dirname(path)) : dirname(path);
  if (!lstatSync(path, { throwIfNoEntry: false })) return resolve(folder, basename(path));
  const target = readlinkSync(path);
  return destinationOf(isAbsolute(target) ? target : folder + sep + target);
}

// For telling whether two paths are one. What cannot be followed is reported when it is used.
function identityOf(path: string): string {
  try {
    const status = statSync(path, { throwIfNoEntry: false, bigint: true });
    return status?.ino ? `${status.dev}:${status.ino}` : destinationOf(path);
  } catch {
    return resolve(path);
  }
}

const outputs = new Map<string, string>(); // each file that is to be written, and its input

/** For one input, `out` is the file to write, unless it is a folder; for several, it is their folder. */
export function outputFor(out: string, input: string, ending: string, several: boolean): string {
  if (several && existsSync(out) && !isFolder(out))
    throw misuse("output_not_a_folder", { path: out });
  const inFolder = several || isFolder(out) || out.endsWith(sep);
  const path = inFolder ? join(out, parse(input).name + ending) : out;
  if (identityOf(path) === identityOf(input)) throw misuse("output_is_input", { path });
  const rival = outputs.get(resolve(path)) ?? outputs.get(identityOf(path));
  if (rival) throw misuse("output_twice", { path, one: rival, other: input });
  outputs.set(resolve(path), input).set(identityOf(path), input);
  return path;
}

/** A file with something in it, which a pipe is not. */
export function hasContent(path: string): boolean {
  const status = existsSync(path) ? statSync(path) : undefined;
  return Boolean(status?.isFile() && status.size > 0);
}

function replaceFile(path: string, content: string | Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  const hasOtherNames = old && old.nlink > 1;
  const partial = `${path}.${process.pid}.partial`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(partial, content, { flush: true });
    if (old) chmodSync(partial, old.mode);
    if (!hasOtherNames) renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
  // Renaming would part it from those. The partial file has shown that there is room.
  if (hasOtherNames) writeFileSync(path, content, { flush: true });
}

/** A file is whole or as it was, whatever happens in between. A link or a pipe is written through. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(path, content);
    else replaceFile(destinationOf(path), content);
  } catch (error) {
    throw refusal("unwritable", { reason: String((error as NodeJS.ErrnoException).code) }, path);
  }
}
