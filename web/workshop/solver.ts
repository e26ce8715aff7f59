// Has the game's solver search the room, and plays what it finds.

import { roomFile } from "./files";
import { runJob } from "./jobs";
import type { Shop } from "./shop";

interface Search {
  stop: AbortController;
  seconds: number;
  places: number;
}

export class Solver {
  /** A mechanic to do without, or "". */
  without = "";
  limit = 30;
  search: Search | undefined;
  verdict = "";

  private readonly shop: Shop;
  private subject = "";

  constructor(shop: Shop) {
    this.shop = shop;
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

  async start(): Promise<void> {
    const { shop, without, limit } = this;
    const text = shop.ask("write-room") as string;
    this.cancel();
    const search = { stop: new AbortController(), seconds: 0, places: 0 };
    this.search = search;
    this.verdict = "";
    shop.change({ alert: "" });
    const options = { "--seconds": limit, "--without": without ? [without] : [] };
    try {
      const { found, replay, ticks, mechanics } = await runJob(
        { tool: "solve", file: roomFile(shop), text, options },
        {
          signal: search.stop.signal,
          onProgress(line) {
            const [, seconds = 0, places = 0] = line.match(/(\d+) s of .*?(\d+) places/) ?? [];
            Object.assign(search, { seconds: Number(seconds), places: Number(places) });
            shop.change();
          },
        },
      );
      this.search = undefined;
      if (found) shop.ask("show", { replay, counts: !without });
      this.verdict = shop.say(`${found ? "found" : "not-found"}${without && "-without"}`, {
        limit,
        time: (ticks / 60).toFixed(2),
        mechanic: shop.call("mechanic", without),
        uses:
          mechanics
            ?.filter((name) => !name.endsWith("-portal"))
            .map((name) => shop.call("mechanic", name))
            .join(shop.say("comma")) || shop.say("only-feet"),
      });
      shop.change();
    } catch (error) {
      if (search.stop.signal.aborted) return;
      this.search = undefined;
      shop.refuse(error);
    }
  }
}
