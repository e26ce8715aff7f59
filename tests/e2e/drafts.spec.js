// The workshop keeps what is made in it.

import { Designer } from "../support/designer.js";
import { stageFile } from "../support/rooms.js";
import { fillStorage, holdOpening, stored, watchConnections } from "../support/stored.js";
import { expect, test } from "./fixtures.js";

test.use({ viewport: { width: 960, height: 540 } });

const names = (page) => page.getByRole("dialog").locator("strong");
const draftSaved = (page) => expect(page.getByText("Draft saved")).toBeVisible();
const allStored = async (page) =>
  JSON.stringify(await stored(page, {}, "drafts", "overprint-workshop"));

async function beginTalk(designer) {
  await designer.take("Things", "Trigger");
  await designer.click([6, 14]);
  await designer.choose("Write its cutscene");
  await designer.field("Words").click();
}

test("nothing is lost by a reload while typing, or a file that opens during a stroke", async ({
  designer,
  page,
}) => {
  await designer.field("Title").pressSequentially("First");
  await expect(page.getByText("Draft saved")).toBeVisible();
  await page.reload();
  await designer.settle();
  await designer.hover([5, 10]);
  await page.evaluate(`Date.now = () => ${Date.now()}`); // both are written in one millisecond
  await page.mouse.down();
  await page.locator("#chooser").setInputFiles(stageFile("paper-05"));
  await expect(page.getByText("Opened paper-05")).toBeVisible();
  await page.mouse.up();
  await designer.choose("Library");
  await expect(names(page)).toHaveText(["paper-05", "First"]);
  await names(page).last().click();
  expect((await designer.stage()).grid[10][5]).toBe("#");
});

test("nothing is lost by a write that fails", async ({ designer, page }) => {
  await designer.enter("Title", "Stored");
  await expect(page.getByText("Draft saved")).toBeVisible();
  await page.evaluate(fillStorage);
  await designer.enter("Title", "Not stored");
  await expect(page.getByRole("alert")).toContainText("Save your work as a file");
  await designer.choose("Library");
  await designer.choose("New room");
  await page.evaluate(() => window.makeRoom());
  await designer.choose("Library");
  await names(page).click();
  await expect(page.getByText("Draft saved")).toBeVisible();
  await page.reload();
  await designer.choose("Library");
  await expect(names(page)).toHaveText(["Not stored"]);
});

test("what is typed is stored at each key, though the field is never left", async ({
  context,
  designer,
  page,
  site,
}) => {
  await designer.field("Name").fill("");
  await page.keyboard.type("The long hall");
  await draftSaved(page);
  expect(await allStored(page)).toContain("The long hall");

  await beginTalk(designer);
  await page.keyboard.type("Mind the gap.");
  await draftSaved(page);
  const crashed = page.waitForEvent("crash"); // which, as on iOS, gives the page no last word
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
  const again = await Designer.open(await context.newPage(), site);
  expect(await again.stage()).toMatchObject({
    id: "The long hall",
    cutscenes: [{ commands: [{ say: "Mind the gap." }] }],
  });
});

test("composed text is stored, and the key that ends it in Safari stays in the field", async ({
  context,
  designer,
  page,
}) => {
  const session = await context.newCDPSession(page);
  await designer.field("Title").click();
  await session.send("Input.imeSetComposition", {
    text: "da'ting",
    selectionStart: 7,
    selectionEnd: 7,
  });
  await session.send("Input.insertText", { text: "大厅" });
  await session.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await expect(designer.field("Title")).toBeFocused();
  await expect(designer.field("Title")).toHaveValue("大厅");
  await draftSaved(page);
  expect(await allStored(page)).toContain('"name":"大厅"');
  await designer.press("Enter");
  await expect(designer.field("Title")).not.toBeFocused();
});

test("what is typed goes to its own thing, though the next click selects another", async ({
  designer,
  page,
}) => {
  await designer.take("Things", "Cube");
  for (const column of [8, 12]) await designer.click([column, 14]);
  await designer.press("v");
  await page.locator("summary", { hasText: "More" }).click();
  await designer.field("Name").fill("right one");
  await designer.click([8, 14]);
  const cubes = (await designer.stage()).things.filter(({ kind }) => kind === "cube");
  expect(cubes.map(({ id }) => id === "right one")).toEqual([false, true]);
});

test("a connection that the browser has closed is opened again", async ({ page, site }) => {
  await page.addInitScript(watchConnections);
  const designer = await Designer.open(page, site);
  await designer.enter("Title", "Before");
  await draftSaved(page);
  expect(await page.evaluate("closeDatabases()")).toBe(2);
  await designer.enter("Title", "After");
  await draftSaved(page);
  expect(await allStored(page)).toContain('"name":"After"');
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("it opens though its database hangs, and keeps both drafts when that answers", async ({
  designer,
  page,
}) => {
  await designer.enter("Title", "Old");
  await draftSaved(page);
  await page.addInitScript(holdOpening);
  await page.reload();
  await designer.settle();
  await designer.enter("Title", "New");
  await expect(page.getByRole("alert")).toContainText("Save your work as a file");
  await expect(page.getByText("Draft saved")).toHaveCount(0);
  await designer.choose("Library");
  await expect(page.getByText("have not been read yet")).toBeVisible();
  await page.evaluate("answer()");
  await expect(names(page)).toHaveText(["New", "Old"]);
  await draftSaved(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a draft that is open in two tabs follows the one that is edited", async ({
  context,
  designer,
  page,
  site,
}) => {
  await designer.enter("Title", "One");
  await draftSaved(page);
  const other = await Designer.open(await context.newPage(), site);
  const row = (it) => expect.poll(async () => (await it.stage()).grid[10].slice(4, 8));
  await other.enter("Title", "Two");
  await other.click([5, 10]);
  await row(designer).toBe(".#..");
  await designer.click([6, 10]);
  await row(other).toBe(".##.");
  await designer.choose("Library");
  await expect(names(page)).toHaveText(["Two"]);
});

test("a double click on a bin deletes one draft, which can be brought back", async ({
  designer,
  page,
}) => {
  for (const title of ["First", "Second", "Third"]) {
    await designer.enter("Title", title);
    await designer.choose("Library");
    await designer.choose("New room");
  }
  await designer.choose("Library");
  const bin = page.getByRole("dialog").getByRole("button", { name: "Delete" }).first();
  await bin.dblclick({ delay: 100 });
  await expect(page.getByRole("button", { name: "Bring back" })).toHaveCount(1);
  await page.reload();
  await designer.choose("Library");
  await expect(names(page)).toHaveText(["Second", "First"]);
  await designer.choose("Bring back");
  await expect(names(page)).toHaveText(["Third", "Second", "First"]);
});
