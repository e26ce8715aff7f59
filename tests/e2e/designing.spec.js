// The workshop with packs, names of the designer's own, spreadsheets and a gamepad.

import { Designer } from "../support/designer.js";
import { PAD, Padder } from "../support/devices.js";
import { expect, Player, test } from "./fixtures.js";

test.use({ viewport: { width: 960, height: 540 } });

test("a proven pack, named in any words, comes back whole from a workbook", async ({
  page,
  site,
}) => {
  const designer = await Designer.open(page, site);
  await designer.enter("Title", "Two halls");
  await designer.enter("Name", "The Big Hall");
  await designer.choose("Add a room");
  await designer.choose("New room");
  await designer.enter("Name", "大厅（二）");
  await designer.enter("Columns", "３３");
  await expect(designer.field("Columns")).toHaveValue("33");
  await expect(page.getByText("No problems")).toBeVisible();
  await designer.choose("Play");
  await page.keyboard.down("KeyD");
  await expect
    .poll(async () => {
      await designer.ticks(200);
      return (await designer.state()).screen;
    })
    .not.toBe("play");
  await page.keyboard.up("KeyD");
  await designer.ticks(5);
  await expect(page.getByText(/^Proven · /)).toBeVisible();

  const pack = JSON.parse(await designer.save("Pack (.json)"));
  expect(pack.rooms[0].things[1].to).toBe("大厅（二）/start");
  await designer.stage();
  await expect(page.getByText("Saved only the room")).toBeVisible();
  const buffer = await designer.save("Workbook (.xlsx)");
  await designer.enter("Title", "Changed");
  await designer.openFiles({ name: "halls.xlsx", mimeType: "", buffer });
  await expect(page.getByText("Opened halls.xlsx")).toBeVisible();
  expect(JSON.parse(await designer.save("Pack (.json)"))).toEqual(pack);
  await expect(page.getByText(/^Proven · /)).toBeVisible();

  const misnamed = { "book.json": buffer, "pack.xlsx": Buffer.from(JSON.stringify(pack)) };
  for (const [name, content] of Object.entries(misnamed)) {
    await designer.openFiles({ name, mimeType: "", buffer: content });
    await expect(page.getByText(`Opened ${name}`)).toBeVisible();
  }
});

test("a gamepad is told the way out of the workshop, and can take it", async ({ page, site }) => {
  await Designer.open(page, site);
  const padder = new Padder(page);
  await padder.plugIn();
  await padder.choose("Library", PAD.UP);
  await expect(page.getByRole("dialog")).toBeVisible();
  await padder.press(PAD.B);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByText("B goes back to the title screen")).toBeVisible();
  await padder.set({ [PAD.B]: true });
  await page.waitForURL(site);
  const player = new Player(page);
  await player.ready();
  expect((await player.state()).screen).toBe("title");
});
