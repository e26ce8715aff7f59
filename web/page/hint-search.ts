// Has the solver look for a hint's way on. It is downloaded only then, and runs in a worker.
// src/session/assists/hint_search.c writes the job, and checks the answer.

import { Refusal } from "../problems/refusal";
import { runJob } from "../tools/jobs";
import type { Job } from "../tools/worker";
import type { Command } from "./commands";

let running: AbortController | undefined;

/** Stops any search that is under way. A ticket of 0 asks for no other. */
export async function searchForHint(command: Command, ticket: number, job: string): Promise<void> {
  running?.abort();
  if (!ticket) return;
  running = new AbortController();
  const { signal } = running;
  try {
    const way = await runJob<Job & { tool: "onward" }>(JSON.parse(job), { signal });
    command("searched", ticket, way.solution ?? "");
  } catch (error) {
    if (signal.aborted) return;
    // The solver refuses a room that has nothing to search for.
    if (error instanceof Refusal) command("searched", ticket, "");
    else command("search-failed", ticket);
  }
}
