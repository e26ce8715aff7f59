// Serves a built site on loopback, as GitHub Pages would: under a path, gzipped, no special headers.

import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import compression from "@polka/compression";
import sirv from "sirv";

export interface ServeOptions {
  folder: string;
  port?: number; // any free one if absent
  path?: string;
  headers?: Record<string, string>;
  intercept?(request: IncomingMessage, response: ServerResponse): boolean; // true if it has answered
}

export async function serve(options: ServeOptions): Promise<{ url: string; server: Server }> {
  const { folder, port = 0, path = "/", headers = {} } = options;
  const files = sirv(folder, { dev: true, etag: true });
  const gzip = compression({ level: 6, mimes: /text|javascript|json|svg|wasm|octet|^$/ });
  const server = createServer((request, response) => {
    if (options.intercept?.(request, response)) return;
    if (!request.url?.startsWith(path)) return void response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    gzip(request, response, () => files(request, response));
  });
  await new Promise<void>((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", resolve);
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`, server };
}
