// The game's IndexedDB, as a test reads and damages it.

import { readFileSync } from "node:fs";

export const fixture = (version) =>
  readFileSync(`tests/fixtures/save-v${version}.json`, "utf8").trim();

/** Everything in one store by its key, after putting `changes` there. */
export function stored(page, changes = {}, name = "saves") {
  return page.evaluate(
    async ([records, storeName]) => {
      const result = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await result(
        indexedDB.open(`overprint:${new URL(".", location.href).pathname}`),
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
    [changes, name],
  );
}
