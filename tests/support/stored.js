// The game's IndexedDB, as a test reads and damages it.

import { readFileSync } from "node:fs";

export const fixture = (version) =>
  readFileSync(`tests/fixtures/save-v${version}.json`, "utf8").trim();

/** Everything in one store by its key, after putting `changes` there. */
export function stored(page, changes = {}, name = "saves", base = "overprint") {
  return page.evaluate(
    async ([records, storeName, baseName]) => {
      const result = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await result(
        indexedDB.open(`${baseName}:${new URL(".", location.href).pathname}`),
      );
      const transaction = database.transaction(storeName, "readwrite");
      const store = transaction.objectStore(storeName);
      for (const [key, record] of Object.entries(records)) store.put(record, key);
      const [keys, values] = await Promise.all([
        result(store.getAllKeys()),
        result(store.getAll()),
      ]);
      await new Promise((resolve) => transaction.addEventListener("complete", resolve));
      database.close();
      return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
    },
    [changes, name, base],
  );
}

/** Runs in the page, before the game: no database opens until `answer()` is called. */
export function holdOpening() {
  const answered = new Promise((resolve) => Object.assign(window, { answer: resolve }));
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (...all) {
    const request = open.apply(this, all);
    const listen = request.addEventListener.bind(request);
    request.addEventListener = (type, listener) =>
      listen(type, type === "success" ? () => answered.then(listener) : listener);
    return request;
  };
}

/** Runs in the page: every write fails until `makeRoom()` is called. */
export function fillStorage() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError");
  };
  window.makeRoom = () => void Object.assign(IDBObjectStore.prototype, { put });
}

/** Runs in the page, before the game: `closeDatabases()` then does as iOS may in the background. */
export function watchConnections() {
  const connections = new Set();
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...all) {
    connections.add(this);
    return transaction.apply(this, all);
  };
  window.closeDatabases = () => [...connections].map((it) => it.close()).length;
}
