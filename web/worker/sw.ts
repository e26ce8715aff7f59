// The service worker: it keeps one whole build, and answers from it. tools/installable.ts gives it
// the list of files, each with its digest, so a cut-off file or one from another build is refused.

import { clientsClaim } from "workbox-core";
import { addPlugins, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
declare const FILES: PrecacheEntry[];

// Or the next try would take a damaged file from the browser's cache again.
addPlugins([
  {
    async fetchDidFail({ request }) {
      await fetch(request, { cache: "reload" }).catch(() => {});
    },
  },
]);
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();

// Taking over deletes the old build's files, so it is done only for the site's one open tab.
async function takeOverFor(asker: Client): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const isOurs = (tab: Client) => new URL(".", tab.url).href === self.registration.scope;
  if (tabs.some((tab) => tab.id !== asker.id && isOurs(tab))) asker.postMessage("other tabs");
  else await self.skipWaiting();
}

self.addEventListener("message", (event) => event.waitUntil(takeOverFor(event.source as Client)));
