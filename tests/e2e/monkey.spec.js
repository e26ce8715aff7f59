// Seeded random clicks and keys through every menu and the editor. The fixture fails on any page error.

import { Designer, linkOf } from "../support/designer.js";
import { PAD, Padder } from "../support/devices.js";
import { journey } from "../support/rooms.js";
import { expect, test } from "./fixtures.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 250);
const viewport = { width: 800, height: 450 };
test.use({ viewport });
test.setTimeout(120_000 + 500 * STEPS);

let seed;
test.beforeEach(() => {
  seed = Number(process.env.MONKEY_SEED ?? 1);
});

function below(count) {
  seed = (seed * 48271) % 2147483647;
  return seed % count;
}
const oneOf = (list) => list[below(list.length)];
const anywhere = () => [below(viewport.width), below(viewport.height)];

// Runs in the page. One of the least tried has its turn. A list's controls count as one.
function placeOfAControl([pick, avoided]) {
  const all = [...document.querySelectorAll("button:enabled, [role=slider]")].filter(
    (it) => it.checkVisibility() && !new RegExp(avoided, "i").test(it.textContent),
  );
  const nameOf = (it) => it.closest(".leaf, .groups")?.className ?? it.ariaLabel ?? it.textContent;
  window.tries ??= {};
  const triesOf = (it) => window.tries[nameOf(it)] ?? 0;
  const fewest = Math.min(...all.map(triesOf));
  const rarest = all.filter((it) => triesOf(it) === fewest);
  const control = rarest[pick % rarest.length];
  if (!control) return [0, 0];
  window.tries[nameOf(control)] = fewest + 1;
  control.scrollIntoView({ block: "center" });
  const { x, y, width, height } = (control.querySelector("i") ?? control).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

const click = (page, avoided) => async () =>
  page.mouse.click(...(await page.evaluate(placeOfAControl, [below(10_000), avoided])));

const type = (page, keys) => () => page.keyboard.press(oneOf(keys));

const drag = (page) => async () => {
  await page.mouse.move(...anywhere());
  await page.mouse.down();
  await page.mouse.move(...anywhere());
  await page.mouse.up();
};

// Runs in the page: three ticks on, which screen is up and what is amiss with it.
function look() {
  window.clock.ticks(3);
  const { screen } = window.overprint.state();
  const page = document.getElementById("screens");
  const parts = [...page.querySelectorAll("h1, h2, button, b, dt, dd, li, .news, .tagline")];
  const words = parts.flatMap((it) => [...it.childNodes].map((node) => node.data)).join(" ");
  const menus = page.querySelectorAll(".menu").length;
  const faults = [
    words.match(/undefined|NaN|\{[\w-]+\}|\b[a-z]{3,}\.[a-z][\w-]+/)?.[0],
    !document.getElementById("failure").hidden && "the page has failed",
    menus !== 1 && !["play", "workshop"].includes(screen) && `${menus} menus`,
  ];
  return { screen, faults: faults.filter(Boolean) };
}

/** Goes on past its steps until it has seen every screen that is wanted. */
async function monkey(page, deeds, wanted) {
  const visits = {};
  page.on("filechooser", () => {});
  for (let step = 0; step < STEPS || wanted.some((screen) => !visits[screen]); step++) {
    await oneOf(deeds)(visits);
    const { screen, faults } = await page.evaluate(look);
    const isAskedFor = /nowhere/.test(page.url());
    if (screen === "error" && !isAskedFor) faults.push(await page.getByRole("alert").innerText());
    expect(faults, `step ${step}, on ${screen}`).toEqual([]);
    visits[screen] = (visits[screen] ?? 0) + 1;
  }
  if (process.env.MONKEY_SEED) console.log("Steps on each screen:", JSON.stringify(visits));
}

const ENDS_AT_ONCE = {
  version: 1,
  id: "brief",
  grid: ["........", "........", ".S......", "########"],
  things: [{ kind: "start", at: "S" }],
  cutscenes: [{ id: "over", entry: true, lock: true, commands: [{ end: "printed" }] }],
};

test("the game's menus", async ({ page, player }) => {
  await player.plant(journey("everything").save);
  await player.hold();
  const padder = new Padder(page);
  await padder.plugIn();
  await page.route("**/workshop.html", (route) => route.fulfill({ status: 204 })); // so that it stays
  const keys = `Escape Escape Enter Space Tab Backspace ArrowUp ArrowDown ArrowLeft ArrowRight
    KeyM KeyJ KeyH KeyZ KeyR KeyD KeyA KeyQ`.split(/\s+/);
  const links = ["#room=nowhere", linkOf(JSON.stringify({ version: 1, rooms: [ENDS_AT_ONCE] }))];
  async function followLink(visits) {
    const isDue = !visits.end || !visits.error || !below(10);
    if (isDue) await page.evaluate((to) => location.assign(to), oneOf(links));
  }
  const deeds = [
    ...Array(10).fill(click(page, "workshop|工坊")),
    ...Array(5).fill(type(page, keys)),
    ...Array(3).fill(() => padder.press(oneOf(Object.values(PAD)))),
    drag(page),
    followLink,
  ];
  const screens = "title play pause map journal settings controls saves trials replay end error";
  await monkey(page, deeds, screens.split(" "));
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
    "ControlOrMeta+z",
    "ControlOrMeta+y",
    "ControlOrMeta+a",
    "ControlOrMeta+c",
    "ControlOrMeta+v",
    "Digit0",
  ];
  await Designer.open(page, site);
  const deeds = [
    ...Array(5).fill(click(page, "Title|标题|Solve|求解")),
    ...Array(4).fill(type(page, keys)),
    drag(page),
  ];
  await monkey(page, deeds, ["workshop"]);
  expect(errors).toEqual([]);
});
