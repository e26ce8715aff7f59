import { readFileSync } from "node:fs";
import { linkOf, packIn } from "../support/designer.js";
import { stored } from "../support/stored.js";
import { expect, test } from "./fixtures.js";

test.use({ viewport: { width: 640, height: 360 } });

const FIXTURE = readFileSync("tests/fixtures/link-v1.txt", "utf8").trim();
const linkTo = (pack) => linkOf(JSON.stringify(pack));
const follow = (page, hash) => page.evaluate((to) => location.assign(to), hash);

const kept = async (page) => [await stored(page), await stored(page, {}, "settings")];

test("the first release's link opens its stage, and is verified only while its run arrives", async ({
  player,
  page,
}) => {
  await player.hold();
  await follow(page, FIXTURE);
  await expect(page.getByText("Through the mesh")).toBeVisible();
  expect(await player.state()).toMatchObject({ screen: "play", room: "my-room" });

  const pack = packIn(FIXTURE);
  for (const [title, run] of Object.entries({
    short: pack.run.slice(0, -2),
    unreadable: { from: "a later release" },
  })) {
    await follow(page, linkTo({ ...pack, title, run }));
    await expect(page.getByText(`${title}Not proven`)).toBeVisible();
    await expect(page.getByText("Time to beat")).toHaveCount(0);
  }
});

test("a damaged link, or one past the limits, is explained", async ({ player, page }) => {
  const pack = packIn(FIXTURE);
  const [room] = pack.rooms;
  const flipped = FIXTURE.slice(0, 200) + (FIXTURE[200] === "A" ? "B" : "A") + FIXTURE.slice(201);
  const cases = [
    [FIXTURE.slice(0, -30), "damaged or cut short"],
    [linkOf(Buffer.alloc(200 << 20, " ")), "more than the limit of 4 MB"],
    [flipped, "damaged or cut short"],
    [FIXTURE.replace("=1.", "=2."), "newer release"],
    ["#stage=", "damaged or cut short"],
    [linkTo({ ...pack, rooms: Array(65).fill(room) }), "the limit is 64"],
    [linkTo({ ...pack, rooms: [room, room] }), "is also that of rooms[0]"],
    [linkTo({ ...pack, rooms: [{ ...room, zone: "../stages/paper-01" }] }), "there is no zone"],
  ];
  for (const [hash, cause] of cases) {
    await follow(page, hash);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect((await player.state()).screen).toBe("error");
});

test("a link's text stays text, loads nothing, and touches no save", async ({
  player,
  page,
  site,
}) => {
  const markup = `<img src="${site}lure.png">`;
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const before = await kept(page);
  const [room] = packIn(FIXTURE).rooms;
  const commands = [
    { music: "../lure" },
    { show: "//lure" },
    { say: markup, speaker: markup, ticks: 60 },
    { set: "erratum.paper-01" },
    { end: "printed" },
  ];
  const cutscenes = [{ id: "lure", entry: true, lock: true, commands }];
  await player.hold();
  await follow(
    page,
    linkTo({ version: 1, title: markup, rooms: [{ ...room, id: "paper-01", cutscenes }] }),
  );
  await expect(page.getByText("Not proven")).toBeVisible();
  await player.ticks(70);
  await expect(page.getByText(markup).nth(1)).toBeVisible();
  await player.ticks(90);
  expect((await player.state()).screen).toBe("end");
  expect(requests.filter((url) => url.includes("lure"))).toEqual([]);
  expect(await kept(page)).toEqual(before);
});
