// A worker that helps with one search.

import { createRequire } from "node:module";
import { parentPort } from "node:worker_threads";
import { serveAsScout, type ToolsModule } from "../../../web/tools/crew";

const tools: ToolsModule = await createRequire(import.meta.url)("./tools.cjs")();
parentPort?.on("message", (message) => parentPort?.postMessage(serveAsScout(tools, message)));
