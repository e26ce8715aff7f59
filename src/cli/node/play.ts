// play: serves the game, and feeds it a stage file whenever that changes.

import { readFileSync, watchFile } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { basename } from "node:path";
import { refusal } from "../../../web/problems/refusal";
import type { Command } from "./command";
import { expectKind, readBytes } from "./files";
import { removeWorker } from "./no-worker";
import { misuse, wordsForError } from "./problems";
import { packaged } from "./tools";

const FEED = "stage-feed";
const USUAL_PORT = 8080;
const site = packaged("../../dist");

function stageFeeder(
  file: string,
): (request: IncomingMessage, response: ServerResponse) => boolean {
  const listeners = new Set<ServerResponse>();
  const message = (): string =>
    `data: ${JSON.stringify({ name: basename(file), json: new TextDecoder().decode(readBytes(file)) })}\n\n`;
  let latest = message();
  // By polling, which also sees an editor put a new file in the old one's place.
  watchFile(file, { interval: 100 }, () => {
    try {
      latest = message();
    } catch (error) {
      return console.error(wordsForError(error));
    }
    for (const listener of listeners) listener.write(latest);
  }).unref();

  return (request, response) => {
    const pathname = request.url?.split("?")[0];
    if (pathname === `/${FEED}`) {
      response.writeHead(200, { "content-type": "text/event-stream" }).write(latest);
      listeners.add(response.on("close", () => listeners.delete(response)));
    } else if (pathname === "/") {
      const page = readFileSync(`${site}/index.html`, "utf8");
      response.writeHead(200, { "content-type": "text/html", "cache-control": "no-store" });
      response.end(page.replace("</head>", `<meta name="${FEED}" content="${FEED}"></head>`));
    }
    return response.headersSent;
  };
}

export const play: Command = {
  summary: "serve the game, or one stage as it is edited",
  help: `usage: overprint play [STAGE.json] [--port N]

Serves the game on this machine until Ctrl+C. With a stage, the page opens straight into it,
and starts it again whenever the file is saved.

  --port N   ${USUAL_PORT} unless given, and 0 for any. Saves belong to the port. A stage, which saves
             nothing, takes any free one if ${USUAL_PORT} is busy.

example: overprint play room.json`,
  options: { port: { type: "string" } },
  needsFiles: false,
  async run([file, ...more], flags) {
    const port = Number(flags.port ?? USUAL_PORT);
    if (more.length > 0) throw misuse("one_stage_only", {});
    if (!Number.isInteger(port) || port < 0 || port > 65535) throw misuse("bad_port", {});
    if (file) await expectKind(file, "stage");
    const { serve } = await import("./server");
    const feed = file ? stageFeeder(file) : () => false;
    const intercept = (request: IncomingMessage, response: ServerResponse) =>
      removeWorker(request, response) || feed(request, response);
    const options = { folder: site, intercept };
    const { url } = await serve({ ...options, port }).catch((error: Error) => {
      if (file && flags.port === undefined) return serve(options);
      throw refusal("port_refused", { detail: error.message });
    });
    console.log(`Overprint is at ${url} (Ctrl+C stops it)`);
    return true;
  },
};
