// What the page prints over the room, by its real rectangles. Each function here runs in the page.

/** Before the game loads: gives `window.engine`, to show the page any view and hear its commands. */
export function tapEngine() {
  const covered = { up: 0, left: 0, down: 0, right: 0 };
  let create;
  async function createTapped(options) {
    const { show } = options.page;
    window.engine = { covered, show: (view) => show(JSON.stringify(view)) };
    options.page.show = (json) => {
      window.engine.view = JSON.parse(json);
      show(json);
    };
    const module = await create(options);
    const { _app_command: run, UTF8ToString: read } = module;
    module._app_command = (name, ...words) => {
      if (read(name) === "cover-edge") covered[read(words[0])] = Number(read(words[1]));
      return run(name, ...words);
    };
    window.engine.command = (...words) => {
      const pointers = [0, 1, 2, 3].map((at) => module.stringToNewUTF8(`${words[at] ?? ""}`));
      run(...pointers);
      for (const pointer of pointers) module._free(pointer);
    };
    return module;
  }
  Object.defineProperty(window, "createEngine", {
    get: () => createTapped,
    set(real) {
      create = real;
    },
  });
}

/** Gives `window.printed`: every control and text that can be seen, and whether two boxes meet. */
export function listPrinted() {
  const PARTS = `.plate, .prompt, .primer, .dialog, .toast, .timer, .byline, .hint-slip, .rewinding,
    .captions p, .choice .menu, .touch button:not(.absent), .save:not(:empty, .saving)`;
  const SLACK = 1; // for rounding

  function boxOf(element) {
    let { left, top, right, bottom } = element.getBoundingClientRect();
    const around = element.parentElement;
    if (getComputedStyle(around).overflowY === "hidden") {
      const cut = around.getBoundingClientRect();
      [top, bottom] = [Math.max(top, cut.top), Math.min(bottom, cut.bottom)];
    }
    return { element, name: element.className || element.textContent, left, top, right, bottom };
  }

  function overlap(one, other) {
    const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
    const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
    return across > SLACK && down > SLACK;
  }

  const parts = () =>
    [...document.querySelectorAll(PARTS)]
      .filter((element) => element.checkVisibility({ visibilityProperty: true }))
      .map(boxOf)
      .filter((box) => overlap(box, box));

  window.printed = { parts, overlap };
}

/**
 * From now on the held clock draws every tick. `window.covering.faults` lists whatever lies over Pica
 * on any of them, or lay over a portal's place when its shot was fired.
 */
export function watchCovering() {
  const { parts, overlap } = window.printed;
  const watched = { faults: new Set(), ticks: 0, shots: 0, rooms: new Set(), seen: new Set() };
  const fired = [];
  let last;

  // The rectangles are read again only after the page has changed, which is most of the cost.
  let over;
  const changes = new MutationObserver(() => {
    over = undefined;
  });
  changes.observe(document.documentElement, { subtree: true, childList: true, attributes: true });
  let canvas;

  function look() {
    if (changes.takeRecords().length > 0 || !over) {
      over = parts();
      canvas = document.querySelector("canvas").getBoundingClientRect();
    }
    const { camera, ...state } = window.overprint.state();
    return { ...state, camera, canvas, scale: canvas.width / camera.width, over };
  }

  function expectBare({ camera, canvas, scale, over, room }, what, x, y, width, height) {
    const left = canvas.left + (x - camera.x) * scale;
    const top = canvas.top + (y - camera.y) * scale;
    const box = {
      left: Math.max(left, canvas.left),
      top: Math.max(top, canvas.top),
      right: Math.min(left + width * scale, canvas.right),
      bottom: Math.min(top + height * scale, canvas.bottom),
    };
    for (const part of over)
      if (overlap(part, box)) watched.faults.add(`${room}: ${part.name} covers ${what}`);
  }

  function check() {
    const now = look();
    if (now.screen !== "play" || !now.drawn || document.querySelector(".stage.covered")) return;
    watched.ticks++;
    watched.rooms.add(now.room);
    for (const { element } of now.over) watched.seen.add(element.classList[0]);
    if (now.player.present) expectBare(now, "Pica", now.player.x, now.player.y, 48, 72);
    for (const [which, portal] of now.portals.entries()) {
      const isNew = portal && JSON.stringify(portal) !== JSON.stringify(last?.portals[which]);
      if (!isNew || fired[which]?.room !== now.room) continue;
      expectBare(fired[which], "a portal's place", portal.x - 10, portal.y - 10, 20, 20);
      fired[which] = undefined;
      watched.shots++;
    }
    last = now;
  }

  watched.fire = (which) => {
    fired[which] = look();
  };
  window.clock.ticks = (count) => {
    for (let tick = 0; tick < count; tick++) {
      window.clock.frame(1000 / 60);
      check();
    }
  };
  window.covering = watched;
}
