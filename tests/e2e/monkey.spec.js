// Seeded random clicks and keys through every menu and the editor. The fixture fails on any page error.

import { Designer } from "../support/designer.js";
import { journey } from "../support/rooms.js";
import { expect, test } from "./fixtures.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 250);
const viewport = { width: 800, height: 450 };
test.use({ viewport });

async function monkey(player, keys, avoided) {
  const { page } = player;
  let seed = Number(process.env.MONKEY_SEED ?? 1);
  const below = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const anywhere = () => [below(viewport.width), below(viewport.height)];
  const seen = new Set();
  page.on("filechooser", () => {});
  for (let step = 0; step < STEPS; step++) {
    const deed = below(10);
    if (deed < 5) {
      await page.evaluate(
        ([pick, pattern]) => {
          const all = [...document.querySelectorAll("button:enabled, [role=slider]")].filter(
            (it) =>
              it.checkVisibility() &&
              !it.closest("[inert]") &&
              !new RegExp(pattern).test(it.textContent),
          );
          all[pick % all.length]?.click();
        },
        [below(1000), avoided],
      );
    } else if (deed < 9 || !(await page.getByRole("application").count())) {
      await page.keyboard.press(keys[below(keys.length)]);
    } else {
      await page.mouse.move(...anywhere());
      await page.mouse.down();
      await page.mouse.move(...anywhere());
      await page.mouse.up();
    }
    await player.ticks(3);
    seen.add((await player.state()).screen);
  }
  await expect(page.locator("#failure")).toBeHidden();
  expect(seen).not.toContain("error");
  return seen;
}

test("the game's menus", async ({ player }) => {
  await player.plant(journey("everything").save);
  await player.hold();
  const keys = [
    "Escape",
    "KeyM",
    "KeyJ",
    "KeyH",
    "KeyZ",
    "KeyR",
    "KeyD",
    "KeyA",
    "KeyQ",
    "ArrowDown",
    "Backspace",
  ];
  const seen = await monkey(player, keys, "Workshop|工坊|Full screen|全屏");
  expect(seen.size).toBeGreaterThanOrEqual(6);
});

test("the workshop", async ({ page, site }) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const keys = [
    "KeyB",
    "KeyR",
    "KeyG",
    "KeyE",
    "KeyV",
    "KeyW",
    "KeyP",
    "Delete",
    "Escape",
    "Control+z",
    "Control+y",
    "Control+a",
    "Control+c",
    "Control+v",
    "Digit0",
  ];
  const seen = await monkey(await Designer.open(page, site), keys, "Title|标题|Solve|求解");
  expect(seen).toContain("workshop");
  expect(errors).toEqual([]);
});
