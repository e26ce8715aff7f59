// The `overprint` command. It exits 0 if all is well, 1 for a problem found or bad input, and 2 for bad usage.

import { parseArgs } from "node:util";
import { version } from "../../../package.json";
import { check } from "./check";
import type { Command } from "./command";
import { play } from "./play";
import { misuse, takeLanguage, UsageError, wordsForError } from "./problems";
import { replay, solve } from "./proofs";
import { prove } from "./prove";
import { compile, exportCommand, importCommand } from "./workbooks";
import { needs, reach, route } from "./world";

const COMMANDS = new Map<string, Command>(
  Object.entries({
    play,
    check,
    prove,
    solve,
    replay,
    reach,
    needs,
    route,
    import: importCommand,
    export: exportCommand,
    compile,
  }),
);

const OVERVIEW = `usage: overprint COMMAND ...

${[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(9)}${summary}`).join("\n")}

Each has --help. Exit codes: 0 good, 1 a problem found or bad input, 2 bad usage.
With --language zh, problems are given in Chinese.

example: overprint solve room.json -o run.json`;

function parse(command: Command, args: string[]): ReturnType<typeof parseArgs> {
  try {
    return parseArgs({
      args,
      options: { ...command.options, help: { type: "boolean", short: "h" } },
      allowPositionals: true,
    });
  } catch (error) {
    throw misuse("bad_options", { detail: (error as Error).message });
  }
}

async function run([name = "", ...args]: string[]): Promise<boolean> {
  const command = COMMANDS.get(name);
  const answer = new Map([
    ["--help", OVERVIEW],
    ["-h", OVERVIEW],
    ["help", COMMANDS.get(args[0] ?? "")?.help ?? OVERVIEW],
    ["--version", version],
  ]).get(name);
  if (answer) {
    console.log(answer);
    return true;
  }
  if (!command) throw name ? misuse("no_such_command", { name }) : misuse("command_needed", {});
  const { values, positionals } = parse(command, args);
  if (values.help) {
    console.log(command.help);
    return true;
  }
  if (command.needsFiles && positionals.length === 0) throw misuse("file_needed", {});
  return command.run(positionals, values);
}

// A reader such as `head` may stop listening early.
process.stdout.on("error", () => process.exit());

let words = process.argv.slice(2);
try {
  words = takeLanguage(words);
  process.exitCode = (await run(words)) ? 0 : 1;
} catch (error) {
  const usage = COMMANDS.get(words[0] ?? "")?.help.split("\n")[0] ?? `\n${OVERVIEW}`;
  const wrongUse = error instanceof UsageError;
  console.error(wrongUse ? `overprint: ${wordsForError(error)}\n${usage}` : wordsForError(error));
  process.exitCode = wrongUse ? 2 : 1;
}
