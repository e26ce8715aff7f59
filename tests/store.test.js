// Two tabs play, set, edit, delete and reload at random, on storage that is slow, fails and is closed.
// Nothing that was ever reported as saved may be lost. STORE_SEEDS makes it go further.

import assert from "node:assert/strict";
import test from "node:test";
import { register } from "tsx/esm/api";
import createRules from "../build/node/stored.js";
import { FickleBrowser, seeded } from "./support/fickle-browser.js";

register();
const { Store } = await import("../web/store/store.ts");
const { Slots } = await import("../web/store/slots.ts");
const { Preferences } = await import("../web/store/preferences.ts");
const { DRAFT_STORES, DraftLibrary, editingOf, isUpToDate } = await import(
  "../web/store/draft-library.ts"
);

const SEEDS = Number(process.env.STORE_SEEDS ?? 40);
const STEPS = 150;
const SLOTS = [0, 1, 2];

const rules = await createRules();
const inC =
  (name) =>
  (...texts) => {
    const pointer = rules.ccall(name, "number", ["string", "string", "string"], texts);
    const text = rules.UTF8ToString(pointer);
    rules._free(pointer);
    return text;
  };

// Every find, setting and stroke is a word that is used once, so it can be looked for afterwards.
class Tab {
  constructor(run) {
    this.run = run;
    this.store = new Store("game", ["saves", "settings"]);
    this.draftStore = new Store("workshop", DRAFT_STORES);
    this.preferences = new Preferences(this.store, inC("stored_revise"));
    this.library = new DraftLibrary(this.draftStore);
    this.slots = new Slots(this.store, inC("stored_join_saves"), {
      saved: (news) => run.count(news),
      done: (outcome) => run.count(outcome),
    });
    this.unreported = { saves: [], texts: [], drafts: [] };
    this.store.watch(() => this.followStore());
    this.draftStore.watch(() => this.followDrafts());
  }

  // As the status line does.
  followStore() {
    if (this.slots.isOvertaken) {
      this.run.count("overtaken");
      this.leave();
    }
    if (!this.slots.isSaving) this.run.report(this.unreported.saves.splice(0));
    const isWritten = (key) => this.store.isWritten(`settings/${key}`);
    if (["settings", "records"].every(isWritten)) this.run.report(this.unreported.texts.splice(0));
  }

  followDrafts() {
    if (!this.library.hasUnwritten) this.run.report(this.unreported.drafts.splice(0));
    const open = this.editing && this.library.find(this.editing.id);
    if (open && !this.library.isWaiting(this.editing) && !isUpToDate(this.editing, open))
      this.openDraft(open);
  }

  word(kind) {
    const word = `word-${++this.run.words}-`;
    this.unreported[kind].push(word);
    this.run.tabOf.set(word, this);
    return word;
  }

  leave() {
    this.slots.close();
    this.game = undefined;
  }

  play(random) {
    if (!this.game) {
      const slot = random.pick(SLOTS);
      const fresh = { version: 2, room: "start", abilities: [], flags: [], visited: [] };
      const save = this.slots.saveIn(slot);
      this.game = save ? JSON.parse(save.text) : fresh;
      this.slots.open(slot);
    } else if (random.chance(0.2)) {
      this.slots.save(JSON.stringify(this.game), false);
    } else {
      if (random.chance(0.3)) this.game.room = `room-${this.run.words}`;
      this.game.flags.push(this.word("saves"));
      this.slots.save(JSON.stringify(this.game), true);
    }
  }

  manageSaves(random) {
    this.leave();
    const slot = random.pick(SLOTS);
    const spare = random.pick(this.slots.spares);
    if (spare && random.chance(0.3)) this.slots.restore(spare.path);
    else if (spare && !spare.deletedAt && random.chance(0.2)) this.slots.deleteSpare(spare.path);
    else if (this.slots.saveIn(slot)) void this.slots.delete(slot);
    else {
      const flags = [this.word("saves")];
      const save = { version: 2, room: "far", abilities: [], flags, visited: [] };
      this.slots.add(slot, JSON.stringify(save), "imported");
    }
  }

  set(random) {
    const word = this.word("texts");
    const ticks = 1 + random.below(1000);
    if (random.chance(0.5)) return this.preferences.revise("settings", `{"${word}":1}`);
    this.run.best = Math.min(this.run.best, ticks);
    this.preferences.revise("ghost:course", JSON.stringify({ ticks }));
    this.preferences.revise("records", JSON.stringify({ best: { [word]: 1, course: ticks } }));
  }

  openDraft(draft) {
    this.editing = editingOf(draft);
    this.text = draft?.text ?? "";
  }

  edit(random) {
    const draft = random.pick(this.library.all);
    if (draft && random.chance(0.1)) return this.library.setDeleted(draft.id, !draft.deletedAt);
    if (!this.editing || random.chance(0.15))
      this.openDraft(random.chance(0.8) ? draft : undefined);
    this.text += this.word("drafts");
    const contents = { name: "", rooms: 1, text: this.text };
    this.library.write(this.editing, contents, (isCopy) => isCopy && this.run.count("copy"));
  }

  // What it had not written goes with it.
  kill() {
    this.leave();
    const never = () => new Promise(() => {});
    for (const { database } of [this.store, this.draftStore])
      Object.assign(database, { read: never, revise: never, connect: never });
    this.isKilled = true;
  }
}

const counts = {};

async function runSeed(seed, timers) {
  const random = seeded(seed);
  const browser = new FickleBrowser(random, timers);
  const reported = [];
  const run = {
    words: 0,
    best: Number.POSITIVE_INFINITY,
    tabOf: new Map(),
    report: (words) => reported.push(...words),
    count(what) {
      counts[what] = (counts[what] ?? 0) + 1;
    },
  };
  function expectStored(words, when) {
    // The save before the last is only a fallback, so it does not count as keeping anything.
    const all = JSON.stringify(
      [...browser.contents("game"), ...browser.contents("workshop")],
      (key, value) => (key === "previous" ? undefined : value),
    );
    assert.deepEqual(
      words.filter((word) => !all.includes(word)),
      [],
      `lost ${when} of seed ${seed}`,
    );
  }

  browser.faultiness = random.pick([0, 0.3]);
  const tabs = [new Tab(run), new Tab(run)];
  let hasKilled = false;
  for (let step = 0; step < STEPS; step++) {
    const index = random.below(2);
    const deed = random.pick([
      "play",
      "play",
      "play",
      "play",
      "manageSaves",
      "set",
      "edit",
      "edit",
    ]);
    void tabs[index][deed](random);
    if (random.chance(0.1)) browser.faultiness = random.pick([0, 0, 0.1, 0.4, 1]);
    if (random.chance(0.05)) browser.closeConnections();
    if (seed % 2 && random.chance(0.04)) {
      tabs[index].kill();
      tabs[index] = new Tab(run);
      hasKilled = true;
    }
    await browser.pass(random.pick([0, 1, 5, 40]), random.pick([0, 20, 700, 4000]));
    if (step % 5 === 0) {
      await browser.drain();
      expectStored(reported, `at step ${step}`);
    }
  }

  // Once storage is well again, the tabs that are still open lose nothing at all, and agree.
  browser.faultiness = 0;
  for (let rest = 0; rest < 12; rest++) {
    for (let busy = 0; busy < 10; busy++) await browser.drain();
    await browser.pass(20, 5000);
  }
  while (tabs.some(({ store, draftStore }) => store.working || draftStore.working))
    await browser.pass(5, 100);
  expectStored(reported, "at the end");
  expectStored(
    [...run.tabOf].flatMap(([word, tab]) => (tab.isKilled ? [] : word)),
    "by an open tab",
  );
  for (const tab of tabs) {
    assert.ok(!tab.store.isStuck && !tab.draftStore.isStuck);
    if (hasKilled) continue; // a tab can die between writing and telling
    for (const store of [tab.store, tab.draftStore])
      assert.deepEqual(new Map(store.under("")), browser.contents(store.name), `seed ${seed}`);
    assert.equal(JSON.parse(tab.preferences.get("records")).best.course, run.best);
    assert.equal(JSON.parse(tab.preferences.get("ghost:course")).ticks, run.best);
  }
  for (const tab of tabs) tab.kill();
  counts.faults = (counts.faults ?? 0) + browser.faults;
}

test("two tabs on fickle storage lose nothing that was reported as saved", async (context) => {
  for (let seed = 1; seed <= SEEDS; seed++) {
    context.mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });
    await runSeed(seed, context.mock.timers);
    context.mock.timers.reset();
  }
  const paths = ["saved", "moved", "set-aside", "shared", "overtaken", "copy", "faults"];
  for (const path of [...paths, "imported", "deleted", "restored", "full", "in-use", "not-stored"])
    assert.ok(counts[path] > 0, `no run came to "${path}"`);
  context.diagnostic(JSON.stringify(counts));
});
