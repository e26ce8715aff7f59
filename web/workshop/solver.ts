// Has the game's solver search the room, or each room of the pack in turn, and plays what it finds.

import type { RoomSearch } from "../generated/workshop";
import { hundredthsOf, secondsOf } from "../page/time";
import { problemsOf } from "../problems/refusal";
import { runJob } from "../tools/jobs";
import type { Results } from "../tools/worker";
import type { EditorStore } from "./editor-store";
import { fileFor } from "./files";

type Way = Results["solve"];

const LEAST_SECONDS = 0.01;
// The workshop has its own words for these problems, since the command's speak of its flags.
const OWN_WORDS: Record<string, string> = {
  nothing_to_search_for: "no-goal",
  ending_without_trigger: "no-trigger",
};

interface Search {
  stop: AbortController;
  started: number;
  room: string;
  seconds: number;
  places: number;
}

export class Solver {
  /** A mechanic to do without, or "". */
  without = "";
  ofPack = false;
  limit = 30;
  search: Search | undefined;
  verdict = "";

  private readonly editor: EditorStore;
  private subject = "";

  constructor(editor: EditorStore) {
    this.editor = editor;
  }

  /** A verdict, or a search for one, is of no use once the room has changed. */
  follow(subject: string): void {
    if (subject === this.subject) return;
    this.subject = subject;
    this.verdict = "";
    this.cancel();
  }

  cancel(): void {
    this.search?.stop.abort();
    this.search = undefined;
  }

  private searchRoom({ room, text, options }: RoomSearch, search: Search): Promise<Way> {
    const { editor, without, limit } = this;
    const spent = (performance.now() - search.started) / 1000; // the limit is for all the rooms
    Object.assign(search, { room, seconds: Math.floor(spent), places: 0 });
    editor.change({ alerts: [] });
    return runJob(
      {
        tool: "solve",
        file: fileFor(room),
        text,
        options: {
          ...options,
          "--seconds": Math.max(limit - spent, LEAST_SECONDS),
          "--without": without ? [without] : [],
        },
      },
      {
        signal: search.stop.signal,
        onProgress({ seconds, places }) {
          Object.assign(search, { seconds: Math.floor(spent) + seconds, places });
          editor.change();
        },
      },
    );
  }

  private verdictOn(ways: Way[], room: string, ofPack: boolean): string {
    const { editor, without, limit } = this;
    const { proof, rooms } = editor.view;
    const proven = proof?.ticks;
    const found = ways.every((way) => way.found);
    if (found && ofPack && !proven) return editor.say("found-no-end");
    const used = new Set(ways.flatMap((way) => way.mechanics ?? []));
    const verdict = editor.say(`${found ? "found" : "not-found"}${without && "-without"}`, {
      limit,
      room,
      time: secondsOf(hundredthsOf(ways.reduce((sum, way) => sum + way.ticks, 0))),
      mechanic: editor.nameOf("mechanic", without),
      uses:
        [...used]
          .filter((name) => !name.endsWith("-portal"))
          .map((name) => editor.nameOf("mechanic", name))
          .join(editor.say("comma")) || editor.say("only-feet"),
    });
    const isPart = found && !without && !proven && rooms.length > 1;
    return isPart ? editor.say("found-part", { verdict }) : verdict;
  }

  async start(): Promise<void> {
    const { editor } = this;
    const ofPack = this.ofPack && editor.view.rooms.length > 1;
    const ways: Way[] = [];
    const replays = (): string[] => ways.map((way) => way.replay);
    const nextSearch = () => editor.ask("next-search", { replays: replays(), ofPack });
    let next = nextSearch();
    if (!next) return;
    this.cancel();
    const search = {
      stop: new AbortController(),
      started: performance.now(),
      room: "",
      seconds: 0,
      places: 0,
    };
    this.search = search;
    this.verdict = "";
    try {
      while (next) {
        const way = await this.searchRoom(next, search);
        ways.push(way);
        next = way.found ? nextSearch() : undefined;
      }
      if (search.stop.signal.aborted) return;
      this.search = undefined;
      if (ways.every((way) => way.found))
        editor.ask("show", { replays: replays(), ofPack, counts: !this.without });
      this.verdict = this.verdictOn(ways, search.room, ofPack);
      editor.change();
    } catch (error) {
      if (search.stop.signal.aborted) return;
      this.search = undefined;
      const key = OWN_WORDS[problemsOf(error)[0]?.code ?? ""];
      if (key) editor.change({ alerts: [() => editor.say(key, { room: search.room })] });
      else editor.refuse(error);
    }
  }
}
