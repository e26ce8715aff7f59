// Whoever runs the site from their own machine must always see the latest build, so the service
// worker is replaced by one that removes itself, and reloads any page that an earlier one served.

import type { IncomingMessage, ServerResponse } from "node:http";

const REMOVER = `
oninstall = () => skipWaiting();
onactivate = (event) => event.waitUntil(registration.unregister().then(async () => {
  for (const tab of await clients.matchAll()) tab.navigate(tab.url.split("#")[0]);
}));`;

export function removeWorker(request: IncomingMessage, response: ServerResponse): boolean {
  if (request.url !== "/sw.js") return false;
  response.writeHead(200, { "content-type": "text/javascript" }).end(REMOVER);
  return true;
}
