// Problems are shown in the player's language, and follow it while they are on show.

import { readFileSync } from "node:fs";
import { writeWorkbook } from "../../web/files/workbook.ts";
import { linkOf, packIn } from "../support/designer.js";
import { importInto } from "../support/slots.js";
import { expect, Player, test } from "./fixtures.js";

test.use({ viewport: { width: 960, height: 540 } });

const LINK = readFileSync("tests/fixtures/link-v1.txt", "utf8").trim();
const file = (name, content) => ({ name, mimeType: "", buffer: Buffer.from(content) });
const follow = (page, hash) => page.evaluate((to) => location.assign(to), hash);

/** Not every screen has the button, so the language is changed in another tab. */
async function expectInBoth({ context, site }, shown, english, chinese) {
  await expect(shown).toHaveText(english);
  const other = await Player.open(await context.newPage(), site);
  await other.choose("简体中文");
  await expect(shown).toHaveText(chinese);
  await other.choose("English");
  await expect(shown).toHaveText(english);
  await other.page.close();
}

const LINKS = {
  "a room that does not exist": [
    "#room=nowhere",
    'world.json: there is no room called "nowhere"',
    "world.json：没有名为“nowhere”的房间",
  ],
  "a damaged link": [
    LINK.slice(0, -30),
    "This link is damaged or cut short. Ask for the whole of it again.",
    "这个链接已损坏或不完整。请对方重新发送完整链接。",
  ],
  "a link to a broken room, whose own text stays as it is": [
    linkOf(
      JSON.stringify({
        version: 1,
        rooms: [{ ...packIn(LINK).rooms[0], wires: [{ from: "<b>{id}", to: "$&" }] }],
      }),
    ),
    /^rooms\[0\]: wires\[0\]: there is no thing with the id "<b>\{id\}"\s.*"\$&"$/,
    /^rooms\[0\]：wires\[0\]：没有名为“<b>\{id\}”的物件\s.*“\$&”的物件$/,
  ],
};

for (const [name, [hash, english, chinese]] of Object.entries(LINKS)) {
  test(name, async ({ player, context, site }) => {
    await follow(player.page, hash);
    await expectInBoth({ context, site }, player.page.getByRole("alert"), english, chinese);
  });
}

test("a refused save", async ({ player, page, context, site }) => {
  await player.choose("Saves");
  await importInto(page, 1, "mine.json", readFileSync("tests/fixtures/replay-v1.json"));
  await expectInBoth(
    { context, site },
    page.getByRole("alert").locator("samp"),
    /^mine.json: is a replay, not a save; the game opens it under Trials and replays/,
    "mine.json：这是回放，不是存档；可以在游戏的“计时赛与回放”中打开，或交给 overprint replay",
  );
});

test("a refused replay", async ({ player, page, context, site }) => {
  await player.choose("New game");
  await page.keyboard.press("Escape");
  await player.choose("Trials and replays");
  const choosing = page.waitForEvent("filechooser");
  await player.choose("Open a replay file…");
  await (await choosing).setFiles(file("run.json", '{"version": 9}'));
  await expectInBoth(
    { context, site },
    page.getByRole("alert").locator("samp"),
    "run.json: version: is 9, from a newer release; this one reads up to 1",
    "run.json：version：是 9，来自更新的版本；当前版本最高只能读取 1",
  );
});

test("what the workshop cannot open", async ({ designer, page, context, site }) => {
  const room = await designer.stage();
  const worksheets = [
    { name: "BlocksandBackground", rows: [[1, true]], isGrid: true, colours: {} },
  ];
  await designer.openFiles(
    file("cut.xlsx", "PK\x03\x04"),
    file("cells.xlsx", await writeWorkbook(worksheets)),
    file("pack.json", JSON.stringify({ version: 1, rooms: [] })),
    file("comma.json", '{"version": 1,, "id": "a"}'),
    file("latin.json", Buffer.from('{"version": 1, "id": "café"}', "latin1")),
    file(
      "room.json",
      JSON.stringify({ ...room, things: [{ kind: "door", id: "d", at: [2, 13] }, ...room.things] }),
    ),
  );
  const lines = (...all) => new RegExp(`^${all.join("\\s")}$`);
  await expectInBoth(
    { context, site },
    page.getByRole("alert"),
    lines(
      "cut.xlsx: is cut off, or not an .xlsx workbook .+",
      'cells.xlsx: BlocksandBackground!B1: holds "true or false", which is neither .+',
      "(cells.xlsx: has no sheet called \\w+\\s?)+",
      "pack.json: rooms: needs at least one room",
      "comma.json: line 1, column \\d+: not valid JSON .+",
      "latin.json: is not UTF-8 text; save it as UTF-8",
      'room.json: opened, with problems to mend: the player would start inside the Door "d", .+',
    ),
    lines(
      "cut.xlsx：文件不完整，或不是 .xlsx 工作簿.+",
      "cells.xlsx：BlocksandBackground!B1：填的是“逻辑值”，既不是数字，也不是地块的名称",
      "(cells.xlsx：没有名为 \\w+ 的工作表\\s?)+",
      "pack.json：rooms：至少需要一个房间",
      "comma.json：第 1 行，第 \\d+ 列：不是有效的 JSON.+",
      "latin.json：不是 UTF-8 文本，请另存为 UTF-8",
      "room.json：已打开，但有问题待改：玩家一出现就卡在闸门“d”里，或挡了它的路",
    ),
  );
});

test("a room that the workshop's solver refuses", async ({ designer, page, context, site }) => {
  const room = await designer.stage();
  await designer.openFiles(
    file("shut.json", JSON.stringify({ ...room, things: [room.things[0]] })),
  );
  await expect(page.getByText("Opened shut.json")).toBeVisible();
  await designer.choose("Solve");
  await expectInBoth(
    { context, site },
    page.getByRole("alert"),
    /^my-room has nothing/,
    "my-room 没有可求解的目标。请添加第二个出口、起点或奖品。",
  );
});
