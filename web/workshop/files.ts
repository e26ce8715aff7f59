// Opening and saving stages, packs and workbooks.

import { download } from "../page/download";
import { refusal } from "../problems/refusal";
import { runJob } from "../tools/jobs";
import type { Alert, EditorStore } from "./editor-store";
import { wordsFor } from "./faults";
import type { Services } from "./services";

const MOST_MB = 8;
const LONGEST_FILE_NAME = 60;
const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

export type Format = "stage" | "workbook" | "pack";

// By its first bytes, whatever it is called; or else by its name, unless it is plainly JSON.
async function isWorkbook(file: File): Promise<boolean> {
  const reading = file.slice(0, 64).text();
  const start = await reading.catch(() => "");
  const isNamedSo = /\.xls[xm]?$|\.ods$/i.test(file.name);
  return start.startsWith("PK\x03\x04") || (isNamedSo && !/^\s*\{/.test(start));
}

const stem = (file: File): string => file.name.replace(/\..*$/, "").toLowerCase();

async function textOf(file: File): Promise<string> {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw refusal("not_utf8", {}, file.name);
  }
}

// Our own files all have a version, and the classic game's have none.
const isOurs = async (file: File): Promise<boolean> => /"version"\s*:/i.test(await file.text());

/** Each workbook with the classic files that go with it, and then every other file by itself. */
async function sortOut(files: File[]): Promise<Map<File, File[]>> {
  const kinds = await Promise.all(files.map(isWorkbook));
  const workbooks = files.filter((_, index) => kinds[index]);
  const groups = new Map(workbooks.map((workbook): [File, File[]] => [workbook, []]));
  for (const file of files.filter((it) => !workbooks.includes(it))) {
    const workbook =
      workbooks.length === 1 ? workbooks[0] : workbooks.find((it) => stem(it) === stem(file));
    if (workbook && !(await isOurs(file))) groups.get(workbook)?.push(file);
    else groups.set(file, []);
  }
  return groups;
}

/** Gives what the designer has to be told about it. */
async function openFile(
  { editor, drafts, pictures }: Services,
  file: File,
  sides: File[],
): Promise<Alert[]> {
  const { name } = file;
  const imported = (await isWorkbook(file))
    ? await runJob({ tool: "import", workbook: file, sides })
    : undefined;
  const text = imported ? imported.stage : await textOf(file);
  await pictures.awaitThumbnail();
  if (!drafts.begin({ name, text })) return editor.alerts;
  const alerts: Alert[] = [];
  const fault = editor.view.faults.find((it) => it.problem);
  if (imported?.unread.length)
    alerts.push(() =>
      editor.say("unread", { name, parts: imported.unread.join(editor.say("comma")) }),
    );
  if (fault)
    alerts.push(() => editor.say("opened-faulty", { name, problem: wordsFor(editor, fault) }));
  else
    editor.tell(editor.say(imported?.guessedStart ? "notice.no-view" : "notice.opened", { name }));
  return alerts;
}

/** Each becomes a draft. One that cannot be opened does not stop the others. */
export async function openFiles(services: Services, files: File[]): Promise<void> {
  const { editor } = services;
  const isLarge = (file: File): boolean => file.size > MOST_MB << 20;
  const alerts = files
    .filter(isLarge)
    .map((file) => editor.alertOf(refusal("too_large", { limit: MOST_MB }, file.name)));
  editor.change({ alerts: [], menu: undefined });
  for (const [file, sides] of await sortOut(files.filter((it) => !isLarge(it))))
    alerts.push(
      ...(await openFile(services, file, sides).catch((error) => [editor.alertOf(error)])),
    );
  editor.change({ alerts });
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
    const workbook = await runJob({ tool: "export", file, text: isOnlyRoom ? room : pack });
    download(file.replace(/json$/, "xlsx"), workbook, XLSX);
  }
}
