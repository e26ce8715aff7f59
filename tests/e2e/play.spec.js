import { spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { COMMAND, scratch, write } from "../support/command.js";
import { expect, Player, test } from "./fixtures.js";

const stage = (row, more = {}) => ({
  version: 1,
  id: "draft",
  grid: ["........", "........", row, "########"],
  things: [{ kind: "start", at: "S" }],
  ...more,
});

test("overprint play opens a stage, and again whenever its file changes", async ({ page }) => {
  write("draft.json", stage(".S......"));
  const server = spawn("node", [COMMAND, "play", "draft.json", "--port", "0"], { cwd: scratch });
  try {
    const [url] = String(await once(server.stdout, "data")).match(/http:\S+/);
    const player = await Player.open(page, url);
    const where = async () => (await player.state()).player.x;
    await expect.poll(where).toBe(36);
    expect((await player.state()).room).toBe("draft");

    write("draft.json", stage(".S..?..."));
    await expect(page.getByRole("alert")).toContainText("draft.json: grid column 4, row 2");

    const cutscenes = [
      { id: "hello", lock: true, commands: [{ say: "<b>Hello</b>", speaker: "Me" }] },
    ];
    const things = [
      { kind: "start", at: "S" },
      { kind: "trigger", at: "S", cutscene: "hello" },
    ];
    write("draft.new", stage(".....S..", { things, cutscenes })); // as an editor saves: a new file in its place
    renameSync(join(scratch, "draft.new"), join(scratch, "draft.json"));
    await expect.poll(where).toBe(196);
    await expect(page.getByText("<b>Hello</b>")).toBeVisible();
    await expect(page.locator(".typing")).toHaveCount(0);
    await page.keyboard.press("Space");
    await expect(page.getByText("<b>Hello</b>")).toHaveCount(0);
  } finally {
    server.kill();
  }
});
