// The screen of saves, as a test works it.

import { readFileSync } from "node:fs";
import { fixture, stored } from "./stored.js";

export const slot = (page, number) => page.getByRole("region", { name: `Slot ${number}` });
export const button = (page, number, name) =>
  slot(page, number).getByRole("button", { name, exact: true });
export const press = (page, number, name) => button(page, number, name).click();
export const saveIn = async (page, number) => JSON.parse((await stored(page))[number].text);
export const record = (version) => ({ revision: 4, text: fixture(version) });

export async function importInto(page, number, name, content) {
  const choosing = page.waitForEvent("filechooser");
  await press(page, number, "Import a file");
  await (await choosing).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export async function exportFrom(page, number) {
  const downloading = page.waitForEvent("download");
  await press(page, number, "Export");
  return readFileSync(await (await downloading).path(), "utf8");
}
