// reach, needs and route: questions about a campaign's graph.

import { type Command, type Flags, forEachFile, JSON_FLAG, namesIn } from "./command";
import { misuse } from "./problems";
import { defaultCampaign, runTool, type Step } from "./tools";

const OPTIONS = { ...JSON_FLAG, world: { type: "string" } } as const;
const WORLD_HELP = `  --world FOLDER     the campaign: ./assets if that is one, or else the game's own`;

const campaign = (flags: Flags): string[] => [String(flags.world ?? defaultCampaign())];

function roomIn(words: string[], least: number, most: number): string | undefined {
  if (words.length < least) throw misuse("room_needed", {});
  if (words.length > most) throw misuse("word_unwanted", { word: String(words[most]) });
  return words[0];
}

export const reach: Command = {
  summary: "list the rooms that some abilities reach",
  help: `usage: overprint reach [--abilities LIST] [--world FOLDER] [--json]

Lists the rooms that a player can get to from the start with these abilities, picking up no others.

  --abilities LIST   such as first-portal,second-portal,dash (none)
${WORLD_HELP}

example: overprint reach --abilities first-portal,second-portal`,
  options: { ...OPTIONS, abilities: { type: "string", multiple: true } },
  needsFiles: false,
  run(words, flags) {
    roomIn(words, 0, 0);
    return forEachFile(campaign(flags), flags, async (file) => {
      const options = { "--abilities": namesIn(flags.abilities ?? "") };
      const result = await runTool("reach", { file, options });
      return { ...result, says: result.rooms?.join("\n") };
    });
  },
};

export const needs: Command = {
  summary: "list every least set of abilities that reaches a room",
  help: `usage: overprint needs ROOM [--world FOLDER] [--json]

Prints one set a line. Each reaches the room from the start, and none does with an ability left out.

${WORLD_HELP}

example: overprint needs press-01`,
  options: OPTIONS,
  needsFiles: false,
  run: (words, flags) =>
    forEachFile(campaign(flags), flags, async (file) => {
      const result = await runTool("needs", { file, options: { ROOM: roomIn(words, 1, 1) } });
      return { ...result, says: result.needs?.map((set) => set.join(",") || "none").join("\n") };
    }),
};

function describe({ room, from, to, takes, gains }: Step): string {
  return [
    `${room}: ${from} to ${to}`,
    ...(takes.length > 0 ? [`takes ${takes.join(", ")}`] : []),
    ...(gains.length > 0 ? [`gains ${gains.join(", ")}`] : []),
  ].join("; ");
}

export const route: Command = {
  summary: "give the order of rooms and pickups from a new game",
  help: `usage: overprint route [ROOM] [--everything] [--world FOLDER] [--json]

Prints the crossings that take a new game to the room, or to the end.

  --everything       first collect all that there is
${WORLD_HELP}

example: overprint route ink-10`,
  options: { ...OPTIONS, everything: { type: "boolean" } },
  needsFiles: false,
  run: (words, flags) =>
    forEachFile(campaign(flags), flags, async (file) => {
      const room = roomIn(words, 0, 1);
      const options = { ROOM: room, "--everything": flags.everything };
      const result = await runTool("route", { file, options });
      return {
        ...result,
        says: [...(result.route ?? []).map(describe), room ?? "the end"].join("\n"),
      };
    }),
};
