import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../src/cli/node/server.ts";
import { writeWorker } from "../../tools/installable.ts";
import { replayOf } from "../support/rooms.js";
import { routeForNow } from "../support/routes.js";
import { expect, Player, saved, test } from "./fixtures.js";

test.use({ viewport: { width: 640, height: 360 }, serviceWorkers: "allow" });

const PAGES_CACHE = { "cache-control": "max-age=600" };
const installed = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });
const edition = (page) => page.locator("body").getAttribute("data-edition");

// A copy of the site, over which later builds can be deployed.
async function host(options = {}) {
  const folder = test.info().outputPath("site");
  cpSync("dist", folder, { recursive: true });
  const { url, server } = await serve({
    folder,
    path: "/overprint/",
    headers: PAGES_CACHE,
    ...options,
  });
  function deploy(name) {
    const index = join(folder, "index.html");
    let html = readFileSync(index, "utf8").replace(/<body.*?>/, `<body data-edition="${name}">`);
    for (const file of readdirSync(folder).filter((it) => /\.(wasm|data)$/.test(it))) {
      renameSync(join(folder, file), join(folder, `${name}-${file}`));
      html = html.replaceAll(file, `${name}-${file}`);
    }
    writeFileSync(index, html);
    writeWorker(folder);
  }
  function close() {
    server.close();
    server.closeAllConnections();
  }
  return { url, folder, deploy, close };
}

// Resolves with what became of the new worker.
const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });

test("once playable it installs, and then finishes a portal room with the server gone", async ({
  context,
  page,
}) => {
  const strangers = [];
  const site = await host();
  context.on("request", (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(site.url))
      strangers.push(request.url());
  });
  await page.addInitScript(() => {
    const { register } = ServiceWorkerContainer.prototype;
    navigator.serviceWorker.register = (...all) => {
      window.wasPlayable = performance.getEntriesByName("playable").length > 0;
      return register.apply(navigator.serviceWorker, all);
    };
  });
  await Player.open(page, site.url);
  await installed(page);
  expect(await page.evaluate(() => window.wasPlayable)).toBe(true);
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  site.close();
  await context.setOffline(true);
  await page.close();

  const player = await Player.open(await context.newPage(), `${site.url}?from=home-screen`);
  const files = readdirSync("dist").filter((name) => !["sw.js", "preview.jpg"].includes(name));
  const icons = JSON.parse(data).icons.map((icon) => icon.src);
  await player.page.evaluate(
    (all) => Promise.all(all.map((name) => fetch(name))),
    [...files, ...icons],
  );
  await player.practise("paper-04");
  await player.play(replayOf("paper-04", { practice: true }));
  expect((await player.state()).portals[0]).not.toBeNull();
  await player.ticks(15);
  expect(await player.state()).toMatchObject({ screen: "play", room: "paper-05" });
  expect(strangers).toEqual([]);
});

test("a download that is cut off is reported and tried again, until the game is ready offline", async ({
  page,
}) => {
  let isCutting = true;
  function intercept(request, response) {
    const cuts = isCutting && /ending-printed.*webm/.test(request.url);
    if (cuts) response.writeHead(200, PAGES_CACHE).end("the first few bytes");
    return cuts;
  }
  const site = await host({ intercept });
  await Player.open(page, site.url);
  await expect(page.getByText("The offline copy was cut off")).toBeVisible();
  isCutting = false;
  await expect(page.getByText("Ready to play offline.")).toBeVisible({ timeout: 60_000 });
  site.close();
  await page.reload();
  await expect(page.getByText("Ready to play offline.")).toBeVisible();
});

test("B2: a deploy never disturbs play or mixes builds, and is taken from the title", async ({
  context,
  page,
}) => {
  const site = await host();
  const player = await Player.open(page, site.url);
  await installed(page);
  await player.hold();
  await player.choose("New game");
  await player.ticks(30);

  site.deploy("half");
  rmSync(join(site.folder, "index.html"));
  cpSync("dist/index.html", join(site.folder, "index.html")); // as a cache on the way might
  expect(await checkForUpdate(page)).toBe("redundant");
  for (const file of readdirSync("dist")) cpSync(join("dist", file), join(site.folder, file));
  site.deploy("second");
  expect(await checkForUpdate(page)).toBe("installed");
  expect(await player.state()).toMatchObject({ screen: "play", tick: 30 });

  const other = await Player.open(await context.newPage(), site.url);
  expect(await edition(other.page)).toBeNull();
  await other.choose("A new edition is ready: reload");
  const again = other.page.getByRole("button", { name: "Close the game's other tabs" });
  await expect(again).toBeVisible();
  await player.choose("Pause");
  await saved(page);
  await page.close();
  await again.click();
  await expect(other.page.locator("body")).toHaveAttribute("data-edition", "second");
  await other.ready();
  await other.choose("Continue");
  site.close();
});

test("`overprint play` removes a worker that an earlier server left on its port", async ({
  page,
}) => {
  const site = await host({ path: "/" });
  site.deploy("stale");
  await Player.open(page, site.url);
  await installed(page);
  site.close();
  const play = spawn("node", [
    "build/command/overprint.js",
    "play",
    "--port",
    new URL(site.url).port,
  ]);
  try {
    await once(play.stdout, "data");
    await page.evaluate(() => void navigator.serviceWorker.ready.then((it) => it.update()));
    await expect(page.locator("body")).not.toHaveAttribute("data-edition");
    await new Player(page).ready();
    expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
    await page.waitForTimeout(3000); // for a claim that was going to be made
    await expect(page.getByText(/offline/)).toHaveCount(0);
  } finally {
    play.kill();
  }
});

test.describe("without a worker", () => {
  test.use({ serviceWorkers: "block" });

  test("B2: a cached page whose files have gone recovers by itself", async ({ page }) => {
    const site = await host();
    await page.goto(`${site.url}NOTICES.txt`);
    await page.evaluate(async () => (await fetch(".")).text());
    site.deploy("second");
    const stale = page.waitForResponse(
      (response) => response.status() === 404 && /wasm/.test(response.url()),
    );
    await page.goto(site.url, { waitUntil: "commit" });
    await stale;
    await expect(page.locator("body")).toHaveAttribute("data-edition", "second");
    await new Player(page).ready();
    site.close();
  });

  test("B1: a later zone's art that does not arrive pauses the game until it is tried again", async ({
    page,
    site,
  }) => {
    const mend = await routeForNow(page, "**/ink-works-*.svg", (route) => route.abort());
    const player = await Player.open(page, site);
    const text = '{"version":2,"room":"ink-01","abilities":[],"flags":[],"visited":[],"deaths":7}';
    await player.plant(text);
    await page.evaluate("window.samePage = true");
    await player.choose("Continue");
    await expect(page.getByRole("alert")).toContainText("nothing is lost");
    const asked = page.waitForEvent("requestfailed");
    await page.keyboard.press("Enter");
    await asked;
    await page.waitForEvent("requestfailed");
    await expect(page.getByRole("alert")).toContainText("ink-works");

    mend();
    await player.choose("Try again");
    await expect(page.getByRole("button", { name: "Resume" })).toBeFocused();
    await page.keyboard.press("Enter");
    await expect.poll(async () => (await player.state()).tick).toBeGreaterThan(5);
    expect((await player.state()).room).toBe("ink-01");
    expect(await page.evaluate("window.samePage")).toBe(true);
  });
});
