// A screen in memory, for a browser that needs a window.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { paths } from "./browser.js";

/** Calls `use` with an environment whose programs open on it. */
export async function withDisplay(use, { width, height } = { width: 800, height: 600 }) {
  const words = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", `${width}x${height}x24`];
  const server = spawn(paths.xvfb, words, { stdio: ["ignore", "pipe", "ignore"] });
  try {
    const [number] = await once(server.stdout, "data");
    const DISPLAY = `:${String(number).trim()}`;
    return await use({ ...process.env, DISPLAY, GDK_BACKEND: "x11", MOZ_ENABLE_WAYLAND: "0" });
  } finally {
    server.kill();
  }
}
