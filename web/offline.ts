// The page's side of the service worker. A new build waits until every tab has closed, or until
// the player asks for it on the title screen.

export interface Update {
  isBlocked: boolean; // by another tab, which still needs the old build's files
  take(): void;
}

/** Call it once the game is playable: the worker downloads the whole site. */
export async function workOffline(
  offer: (update: Update) => void,
  mayReload: () => boolean,
): Promise<void> {
  const registration = await navigator.serviceWorker?.register("sw.js");
  if (!registration) return;

  function take(): void {
    const { waiting } = registration;
    if (!waiting) return location.reload(); // it has taken over since it was offered
    waiting.onstatechange = () => waiting.state === "activated" && mayReload() && location.reload();
    navigator.serviceWorker.onmessage = () => offer({ isBlocked: true, take });
    waiting.postMessage("take over");
  }
  function look(): void {
    if (registration.waiting && registration.active) offer({ isBlocked: false, take });
    registration.installing?.addEventListener("statechange", look, { once: true });
  }
  registration.addEventListener("updatefound", look);
  look();
}
