import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { routeForNow } from "../support/routes.js";
import { expect, Player, test } from "./fixtures.js";

// What the title screen needs. offline.spec.js has the art that is needed later.
const FIRST = /^(game-\w+\.\w+|page-\w+\.js|(play|paper-store)-\w+\.svg)$/;
const files = readdirSync("dist").filter((name) => FIRST.test(name));
const FAULTS = {
  missing: (route) => route.fulfill({ status: 404 }),
  "cut off": (route, file) => {
    const body = readFileSync(`dist/${file}`);
    const headers = { "content-type": "text/javascript" };
    return route.fulfill({ headers, body: body.subarray(0, body.length >> 1) });
  },
};

for (const file of files) {
  for (const [fault, respond] of Object.entries(FAULTS)) {
    test(`B1: ${file.replace(/-\w+\./, ".")} ${fault} gives a message and a retry`, async ({
      page,
      site,
    }) => {
      // The route stays, since taking one away fails any request that it is still answering.
      let isMended = false;
      await page.route(`**/${file}`, (route) =>
        isMended ? route.continue() : respond(route, file),
      );
      await page.goto(site);
      await expect(page.getByRole("alert")).toContainText("could not be loaded");
      await expect(page.getByRole("alert")).toContainText(file);
      isMended = true;
      await page.getByRole("button", { name: "Try again" }).click();
      await expect(page.locator("#loading")).toBeHidden();
      await page.getByRole("button", { name: "New game" }).click();
    });
  }
}

test("B1: a download that stalls gives a message and a retry", async ({ page, site }) => {
  await page.clock.install();
  const mend = await routeForNow(page, "**/*.wasm", () => {});
  await page.goto(site);
  await page.clock.fastForward(21_000);
  await expect(page.getByRole("alert")).toContainText("timed out");
  mend();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("#loading")).toBeHidden();
});

test("progress shows while a file is on its way", async ({ page, site }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto(site, { waitUntil: "domcontentloaded" });
  const share = () => page.getByRole("progressbar").evaluate((bar) => bar.position);
  await expect.poll(share).toBeGreaterThan(0.05);
  expect(await share()).toBeLessThan(0.5);
});

test("the download is at most 600 KB in 10 requests, all to the site", async ({ page, site }) => {
  await Player.open(page, site);
  await page.waitForLoadState("networkidle");
  // More art and the sound follow at once, but nothing waits for them.
  const urls = await page.evaluate(() => {
    const playable = performance.getEntriesByName("playable")[0].startTime;
    return ["navigation", "resource"]
      .flatMap((type) => performance.getEntriesByType(type))
      .filter((entry) => entry.name.startsWith("http") && entry.startTime < playable)
      .map((entry) => entry.name);
  });
  expect(urls.length).toBeLessThanOrEqual(10);
  const sizes = urls.map(
    (url) => gzipSync(readFileSync(`dist/${url.replace(site, "") || "index.html"}`)).length,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(600_000);
});

test("a bad stage is an error that names the file, the place and the cause", async ({
  page,
  site,
}) => {
  await page.route("**/*.data", async (route) => {
    const data = (await (await route.fetch()).body()).toString("latin1");
    await route.fulfill({ body: Buffer.from(data.replaceAll('"cube"', '"cueb"'), "latin1") });
  });
  await page.goto(`${site}#room=paper-05`);
  await expect(page.getByRole("alert")).toContainText(
    'assets/stages/paper-05.json: things[0].kind: "cueb" is not one of',
  );
});
