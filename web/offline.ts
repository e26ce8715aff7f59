// The page's side of the service worker. A new build waits until every tab has closed, or until
// the player asks for it on the title screen.

export interface Update {
  isBlocked: boolean; // by another tab, which still needs the old build's files
  take(): void;
}

/** Not in the page from the start, or the browser would fetch it and an icon with the first load. */
export function offerToInstall(): void {
  const link = { rel: "manifest", href: "manifest.webmanifest" };
  document.head.append(Object.assign(document.createElement("link"), link));
}

/** Call it once the game is playable: the worker downloads the whole site. */
export async function workOffline(
  offer: (update: Update) => void,
  mayReload: () => boolean,
): Promise<void> {
  const registration = await navigator.serviceWorker?.register("sw.js");
  if (!registration) return;

  function take(): void {
    const reload = () => mayReload() && location.reload();
    navigator.serviceWorker.oncontrollerchange = reload;
    navigator.serviceWorker.onmessage = () => offer({ isBlocked: true, take });
    if (registration.waiting) registration.waiting.postMessage("take over");
    else reload(); // it has taken over since it was offered
  }
  function look(): void {
    if (registration.waiting && registration.active) offer({ isBlocked: false, take });
    registration.installing?.addEventListener("statechange", look, { once: true });
  }
  registration.addEventListener("updatefound", look);
  look();
}
