// The page's side of the service worker. A new build waits until every tab has closed, or until
// the player asks for it on the title screen.

export type OfflineCopy = "fetching" | "ready" | "cut-off";

export interface Update {
  isBlocked: boolean; // by another tab, which still needs the old build's files
  take(): void;
}

type Report = (news: { offlineCopy?: OfflineCopy; newBuild?: Update }) => void;

const DOWNLOADED = ["installed", "activating", "activated"];
const FIRST_RETRY_MS = 3000;
const LONGEST_RETRY_MS = 120_000;

/** Not in the page from the start, or the browser would fetch it and an icon with the first load. */
export function offerToInstall(): void {
  const link = { rel: "manifest", href: "manifest.webmanifest" };
  document.head.append(Object.assign(document.createElement("link"), link));
}

async function reaches(worker: ServiceWorker | null, ...states: string[]): Promise<boolean> {
  while (worker && worker.state !== "redundant" && !states.includes(worker.state))
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  return worker?.state !== "redundant";
}

const pause = (milliseconds: number): Promise<unknown> =>
  new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    addEventListener("online", resolve, { once: true });
  });

// A worker whose download fails is thrown away, but the next keeps the files that had arrived.
async function install(report: Report): Promise<ServiceWorkerRegistration | undefined> {
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
    try {
      const registration = await navigator.serviceWorker?.register("sw.js");
      if (!registration || registration.active) return registration;
      report({ offlineCopy: "fetching" });
      const worker = registration.installing ?? registration.waiting;
      if (worker && (await reaches(worker, ...DOWNLOADED))) return registration;
    } catch (cause) {
      if (!(cause instanceof TypeError)) return undefined; // not the network: workers are refused
    }
    report({ offlineCopy: "cut-off" });
    await pause(wait);
  }
}

function offerUpdates(
  registration: ServiceWorkerRegistration,
  report: Report,
  mayReload: () => boolean,
): void {
  function take(): void {
    const reload = () => mayReload() && location.reload();
    navigator.serviceWorker.oncontrollerchange = reload;
    navigator.serviceWorker.onmessage = () => report({ newBuild: { isBlocked: true, take } });
    if (registration.waiting) registration.waiting.postMessage("take over");
    else reload(); // it has taken over since it was offered
  }
  async function look(): Promise<void> {
    await reaches(registration.installing, ...DOWNLOADED);
    if (registration.waiting) report({ newBuild: { isBlocked: false, take } });
  }
  registration.addEventListener("updatefound", look);
  void look();
}

/** Call it once the game is playable: the worker downloads the whole site. */
export async function workOffline(report: Report, mayReload: () => boolean): Promise<void> {
  const registration = await install(report);
  if (!registration) return report({ offlineCopy: undefined });
  await reaches(registration.active ?? registration.waiting, "activated");
  // The worker that `overprint play` serves keeps nothing, and has removed itself.
  const isKept = (await navigator.serviceWorker.getRegistration()) === registration;
  report({ offlineCopy: isKept ? "ready" : undefined });
  offerUpdates(registration, report, mayReload);
}
