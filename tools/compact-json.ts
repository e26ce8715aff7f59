// Copies a folder of JSON without its layout, which is a fifth of its size.
// usage: compact-json FOLDER OUT_FOLDER

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const [folder = "", out = ""] = process.argv.slice(2);

rmSync(out, { recursive: true, force: true });
for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
  if (!name.endsWith(".json")) continue;
  // Not by parsing it, which would reorder keys that look like numbers.
  const text = readFileSync(join(folder, name), "utf8").replace(/("(?:\\.|[^"\\])*")|\s+/g, "$1");
  mkdirSync(dirname(join(out, name)), { recursive: true });
  writeFileSync(join(out, name), text);
}
