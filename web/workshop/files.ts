// Opening and saving stages, packs and workbooks.

import { download } from "../page/download";
import type { EditorStore } from "./editor-store";
import { wordsFor } from "./faults";
import { runJob } from "./jobs";
import type { Kit } from "./kit";

const MOST_MB = 8;
const LONGEST_FILE_NAME = 60;
const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.menu";

export type Format = "stage" | "workbook" | "pack";

// By its first bytes, whatever it is called; or else by its name, unless it is plainly JSON.
async function isWorkbook(file: File): Promise<boolean> {
  const reading = file.slice(0, 64).text();
  const start = await reading.catch(() => "");
  const isNamedSo = /\.xls[xm]?$|\.ods$/i.test(file.name);
  return start.startsWith("PK\x03\x04") || (isNamedSo && !/^\s*\{/.test(start));
}

const stem = (file: File): string => file.name.replace(/\..*$/, "").toLowerCase();

async function textOf(editor: EditorStore, file: File): Promise<string> {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Error(`${file.name}: ${editor.say("not-text")}`);
  }
}

// Our own files all have a version, and the classic game's have none.
const isOurs = async (file: File): Promise<boolean> => /"version"\s*:/i.test(await file.text());

/** Each workbook with the classic files that go with it, and then every other file by itself. */
async function sortOut(files: File[]): Promise<Map<File, File[]>> {
  const kinds = await Promise.all(files.map(isWorkbook));
  const books = files.filter((_, index) => kinds[index]);
  const groups = new Map(books.map((book): [File, File[]] => [book, []]));
  for (const file of files.filter((it) => !books.includes(it))) {
    const book = books.length === 1 ? books[0] : books.find((it) => stem(it) === stem(file));
    if (book && !(await isOurs(file))) groups.get(book)?.push(file);
    else groups.set(file, []);
  }
  return groups;
}

/** Each becomes a draft. One that cannot be opened does not stop the others. */
export async function openFiles({ editor, drafts, pictures }: Kit, files: File[]): Promise<void> {
  const isLarge = (file: File): boolean => file.size > MOST_MB << 20;
  const failures = files
    .filter(isLarge)
    .map((file) => `${file.name}: ${editor.say("too-large", { limit: MOST_MB })}`);
  editor.change({ alert: "", menu: undefined });
  for (const [file, sides] of await sortOut(files.filter((it) => !isLarge(it)))) {
    try {
      const book = (await isWorkbook(file))
        ? await runJob({ tool: "import", book: file, sides })
        : undefined;
      const text = book ? book.stage : await textOf(editor, file);
      await pictures.awaitThumbnail();
      if (!drafts.begin({ name: file.name, text })) throw new Error(editor.alert.trim());
      const fault = editor.view.faults.find((it) => it.problem);
      if (book?.unread.length)
        failures.push(
          `${file.name}: ${editor.say("unread", { parts: book.unread.join(editor.say("comma")) })}`,
        );
      if (fault)
        failures.push(`${file.name}: ${editor.say("opened-faulty")} ${wordsFor(editor, fault)}`);
      else
        editor.tell(
          editor.say(book?.guessedStart ? "notice.no-view" : "notice.opened", {
            name: file.name,
          }),
        );
    } catch (error) {
      failures.push((error as Error).message);
    }
  }
  editor.change({ alert: failures.join("\n") });
}

export const fileFor = (room = ""): string =>
  `${room.replace(/[^\p{L}\p{N} -]/gu, "_") || "room"}.json`;

export async function saveFile(editor: EditorStore, format: Format): Promise<void> {
  const room = editor.ask("write-room") as string;
  const pack = editor.ask("write-pack") as string;
  const { title, rooms, room: index } = editor.view;
  const isOnlyRoom = rooms.length === 1 && !title && !("run" in JSON.parse(pack));
  const packName = title || rooms[0];
  editor.change({ menu: undefined });
  if (format === "stage") {
    download(fileFor(rooms[index]), room);
    if (!isOnlyRoom) editor.tell(editor.say("notice.saved-room", { name: rooms[index] ?? "" }));
  } else if (format === "pack") {
    download(`${packName}.pack.json`, pack);
  } else {
    const file = fileFor(packName?.slice(0, LONGEST_FILE_NAME));
    const book = await runJob({ tool: "export", file, text: isOnlyRoom ? room : pack });
    download(file.replace(/json$/, "xlsx"), book, XLSX);
  }
}
