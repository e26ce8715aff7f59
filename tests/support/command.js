// Runs the built command in a scratch folder.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const COMMAND = resolve("build/command/overprint.js");
export const scratch = mkdtempSync(join(tmpdir(), "overprint-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function overprint(...words) {
  const { status, stdout, stderr } = spawnSync("node", [COMMAND, ...words], {
    cwd: scratch,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr, said: stdout + stderr };
}

/** Writes text, bytes or JSON there, and returns its name. */
export function write(name, content) {
  const plain = typeof content === "string" || content instanceof Uint8Array;
  writeFileSync(join(scratch, name), plain ? content : JSON.stringify(content));
  return name;
}

export const read = (name) => readFileSync(join(scratch, name), "utf8");

export const rectOf = ({ position, size }) => [position.x, position.y, size.x, size.y];
