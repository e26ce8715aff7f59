// Calls the headless tools (src/cli/), and shares the rounds of a search among workers. The command
// and the page differ only in how they start one.

export interface ToolsModule {
  HEAPU8: Uint8Array;
  UTF8ToString(pointer: number): string;
  stringToNewUTF8(text: string): number;
  _free(pointer: number): void;
  _tool_run(request: number): number;
  _crew_brief(scouts: number): number;
  _crew_size(scout: number): number;
  _crew_bytes(scout: number): number;
  _crew_refill(scout: number, size: number): number;
  _crew_work(): number;
  _crew_gather(): void;
  _crew_finish(): number;
}

/** A scout is sent the job first, and then a briefing for each round. */
export type ScoutMessage = { request: object } | { briefing: Uint8Array };

export interface Scout {
  /** Resolves with what `serveAsScout` gives in the worker. */
  ask(message: ScoutMessage): Promise<Uint8Array>;
  dismiss(): void;
}

export interface Crew {
  /** How many may search at once, the caller included. */
  size: number;
  hire(): Scout;
}

export const LARGEST_CREW = 16; // MAX_SCOUTS in src/solve/solve.h
// Starting a worker would only slow down a search as short as most are.
const MS_ALONE = 200;
const MS_BETWEEN_PAUSES = 15;

function call(tools: ToolsModule, request: object): Record<string, unknown> {
  const pointer = tools.stringToNewUTF8(JSON.stringify(request));
  const answer = JSON.parse(tools.UTF8ToString(tools._tool_run(pointer)));
  tools._free(pointer);
  return answer;
}

function parcelOf(tools: ToolsModule, scout: number): Uint8Array {
  const start = tools._crew_bytes(scout);
  return tools.HEAPU8.slice(start, start + tools._crew_size(scout));
}

function refill(tools: ToolsModule, scout: number, bytes: Uint8Array): void {
  const start = tools._crew_refill(scout, bytes.length); // first, since the heap may grow
  tools.HEAPU8.set(bytes, start);
}

export function serveAsScout(tools: ToolsModule, message: ScoutMessage): Uint8Array {
  if ("request" in message) {
    call(tools, { ...message.request, into: undefined, isScout: true });
  } else {
    refill(tools, 0, message.briefing);
    tools._crew_work();
  }
  return parcelOf(tools, 0);
}

/** False if time ran out. */
async function shareRound(tools: ToolsModule, scouts: Scout[]): Promise<boolean> {
  const reports = Promise.all(
    scouts.map((scout, i) => scout.ask({ briefing: parcelOf(tools, i + 1) })),
  );
  if (!tools._crew_work()) {
    reports.catch(() => {});
    return false;
  }
  for (const [i, report] of (await reports).entries()) refill(tools, i + 1, report);
  tools._crew_gather();
  return true;
}

// A scout joins when it is ready. One that cannot start only makes the search slower.
async function lead(tools: ToolsModule, request: object, crew: Crew): Promise<void> {
  const hired: Scout[] = [];
  const ready: Scout[] = [];
  const wanted = Math.min(crew.size, LARGEST_CREW) - 1;
  let pauseAt = performance.now() + MS_ALONE;
  try {
    while (tools._crew_brief(1 + ready.length) && (await shareRound(tools, [...ready]))) {
      if (ready.length === wanted || performance.now() < pauseAt) continue;
      while (hired.length < wanted) {
        const scout = crew.hire();
        hired.push(scout);
        scout.ask({ request }).then(
          () => ready.push(scout),
          () => {},
        );
      }
      await new Promise((resume) => setTimeout(resume));
      pauseAt = performance.now() + MS_BETWEEN_PAUSES;
    }
  } finally {
    for (const scout of hired) scout.dismiss();
  }
}

/** A module does one job at a time. */
export async function runTools(
  tools: ToolsModule,
  request: object,
  crew: Crew,
): Promise<Record<string, unknown>> {
  const answer = call(tools, request);
  if (!answer.isOpen) return answer;
  await lead(tools, { ...request, text: answer.text }, crew);
  return JSON.parse(tools.UTF8ToString(tools._crew_finish()));
}
