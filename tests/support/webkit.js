// WebKit, Safari's engine, by WebDriver, behind the few calls of a Playwright page that tests share.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { paths } from "./browser.js";
import { withDisplay } from "./display.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function call(url, method, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

function pageOf(session) {
  const post = (path, body = {}) => call(`${session}/${path}`, "POST", body);
  const act = (type, ...actions) => post("actions", { actions: [{ type, id: type, actions }] });
  const run = (script, ...args) => post("execute/sync", { script, args });
  return {
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    evaluate: (script, argument = null) => run(`return (${script})(arguments[0])`, argument),
    // Only the latest handle is kept.
    async evaluateHandle(script, argument) {
      await run(`return (${script})(arguments[0]).then((it) => { self.held = it; })`, argument);
      return { evaluate: (read, other) => run(`return (${read})(self.held, arguments[0])`, other) };
    },
    screenshot: async () => Buffer.from(await call(`${session}/screenshot`, "GET"), "base64"),
    keyboard: {
      down: (value) => act("key", { type: "keyDown", value }),
      up: (value) => act("key", { type: "keyUp", value }),
    },
    mouse: {
      click: (x, y, { button } = {}) =>
        act(
          "pointer",
          { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
          { type: "pointerDown", button: button === "right" ? 2 : 0 },
          { type: "pointerUp", button: button === "right" ? 2 : 0 },
        ),
    },
  };
}

const SCREEN = { width: 2000, height: 1300 };

async function resize(session, page, { width, height }) {
  const bars = await page.evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
  await call(`${session}/window/rect`, "POST", {
    width: width + bars[0],
    height: height + bars[1],
  });
}

/** Calls `use` with a page, whose storage lasts only as long. */
export const withWebKit = (use, size) =>
  withDisplay(async (env) => {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const driver = spawn(paths.webkit, ["--host=127.0.0.1", `--port=${port}`], {
      env: { ...env, LANGUAGE: "en", LC_ALL: "C.UTF-8" },
      stdio: "ignore",
    });
    try {
      await expect(() => call(`${url}/status`, "GET")).toPass({ timeout: 30_000 });
      const { sessionId } = await call(`${url}/session`, "POST", { capabilities: {} });
      const session = `${url}/session/${sessionId}`;
      try {
        if (size) await resize(session, pageOf(session), size);
        return await use(pageOf(session));
      } finally {
        await call(session, "DELETE");
      }
    } finally {
      driver.kill();
    }
  }, size && SCREEN);
