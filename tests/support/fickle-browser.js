// What the stores need of a browser, under Node.js: an IndexedDB that is slow, fails and is closed at
// random, channels between tabs, and locks. Time is the test's, so a seed gives one run.

import "fake-indexeddb/auto";
import { forceCloseDatabase } from "fake-indexeddb";

const { open } = IDBFactory.prototype;
const { transaction } = IDBDatabase.prototype;
const { put } = IDBObjectStore.prototype;

export function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1) >>> 0;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  return { below, chance: (share) => next() < share, pick: (list) => list[below(list.length)] };
}

export class FickleBrowser {
  /** The share of requests that go wrong. */
  faultiness = 0;
  faults = 0;

  #random;
  #timers;
  #connections = [];
  #channels = new Set();
  #queues = new Map();

  constructor(random, timers) {
    this.#random = random;
    this.#timers = timers;
    globalThis.indexedDB = new IDBFactory();
    crypto.getRandomValues = (numbers) => numbers.map(() => random.below(2 ** 32));
    this.#spoilDatabase();
    this.#provideChannels();
    Object.defineProperty(globalThis, "navigator", {
      configurable: true,
      value: { locks: { request: (...all) => this.#lock(...all) } },
    });
  }

  #goesWrong() {
    const does = this.#random.chance(this.faultiness);
    this.faults += does;
    return does;
  }

  #spoilDatabase() {
    const browser = this;
    const random = this.#random;
    IDBFactory.prototype.open = function (...all) {
      if (browser.#goesWrong()) throw new DOMException("", "UnknownError");
      const request = open.apply(this, all);
      const delay = browser.#goesWrong() ? random.pick([300, 2000, 6000, 1e9]) : 0;
      const listen = request.addEventListener.bind(request);
      listen("success", () => browser.#connections.push(request.result));
      request.addEventListener = (type, listener) =>
        listen(type, type === "success" && delay ? () => setTimeout(listener, delay) : listener);
      return request;
    };
    IDBDatabase.prototype.transaction = function (...all) {
      const work = transaction.apply(this, all);
      const listen = work.addEventListener.bind(work);
      const fault = browser.#goesWrong() && random.pick(["late", "denied"]);
      // It has committed, but the tab hears so late, or hears that it failed.
      let deny;
      work.addEventListener = (type, listener) => {
        if (listener === this._rawDatabase.processTransactions) return listen(type, listener);
        if (type === "abort") deny = listener;
        if (type !== "complete" || !fault) return listen(type, listener);
        return listen(type, () =>
          setTimeout(fault === "late" ? listener : deny, random.below(5000)),
        );
      };
      return work;
    };
    IDBObjectStore.prototype.put = function (...all) {
      if (browser.#goesWrong()) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, all);
    };
  }

  /** As a phone does to a page in the background, with or without telling it. */
  closeConnections() {
    for (const connection of this.#connections.splice(0))
      if (this.#random.chance(0.5)) forceCloseDatabase(connection);
      else connection.close();
  }

  #provideChannels() {
    const channels = this.#channels;
    const random = this.#random;
    globalThis.BroadcastChannel = class {
      constructor(name) {
        this.name = name;
        channels.add(this);
      }
      postMessage(data) {
        for (const other of channels)
          if (other !== this && other.name === this.name)
            setTimeout(() => other.onmessage({ data }), random.pick([0, 0, 50, 3000]));
      }
    };
  }

  async #lock(name, { ifAvailable, signal }, use) {
    const queue = this.#queues.get(name) ?? [];
    this.#queues.set(name, queue);
    await Promise.resolve();
    if (ifAvailable && queue.length > 0) return use(null);
    const turn = Promise.all(queue).then(() => signal?.throwIfAborted() ?? use({ name }));
    const done = turn.catch(() => {}).then(() => queue.splice(queue.indexOf(done), 1));
    queue.push(done);
    return turn;
  }

  /** Lets the database take some steps, and then the clock move on. */
  async pass(steps, milliseconds) {
    for (let step = 0; step < steps; step++) await new Promise(setImmediate);
    this.#timers.tick(milliseconds);
  }

  /** What is really in a database now, by path. */
  contents(name) {
    const stores = indexedDB._databases.get(name)?.rawObjectStores ?? [];
    return new Map(
      [...stores].flatMap(([store, { records }]) =>
        [...records.values()].map(({ key, value }) => [`${store}/${key}`, value]),
      ),
    );
  }

  /** Resolves once the transactions that have begun have ended. */
  async drain() {
    const isBusy = () =>
      [...indexedDB._databases.values()].some(({ transactions }) =>
        transactions.some((it) => it._state !== "finished"),
      );
    do await new Promise(setImmediate);
    while (isBusy());
  }
}
