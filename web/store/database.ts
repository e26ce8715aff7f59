// One IndexedDB database, as values by path: "saves/1" is the key "1" of the object store "saves".

import { type IDBPDatabase, openDB } from "idb";

/** By path. An undefined value is one that is absent, or is to be removed. */
export type Values = Map<string, unknown>;

/**
 * Says what to write, given what is there. It may be called any number of times, and must give
 * the same values if it meets its own work.
 */
export type Revise = (read: (path: string) => unknown) => Record<string, unknown>;

const ASK_AGAIN_MS = 10_000;

function split(path: string): [store: string, key: string] {
  const slash = path.indexOf("/");
  return [path.slice(0, slash), path.slice(slash + 1)];
}

export class Database {
  readonly name: string;
  /** Set by a failure: a connection that is lost may have committed all the same. */
  isInDoubt = false;

  private readonly stores: string[];
  private connection: Promise<IDBPDatabase> | undefined;

  constructor(name: string, stores: string[]) {
    this.name = name;
    this.stores = stores;
  }

  /** Those of `paths`, or all that there are. */
  read(paths?: string[]): Promise<Values> {
    return this.use(async (database) => {
      const work = database.transaction(this.stores);
      async function entriesOf(name: string): Promise<[string, unknown][]> {
        const store = work.objectStore(name);
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
        return keys.map((key, index) => [`${name}/${key}`, values[index]]);
      }
      async function entryAt(path: string): Promise<[string, unknown][]> {
        const [name, key] = split(path);
        return [[path, await work.objectStore(name).get(key)]];
      }
      const reading = Promise.all(paths?.map(entryAt) ?? this.stores.map(entriesOf));
      return new Map((await Promise.all([reading, work.done]))[0].flat());
    });
  }

  /** Reads and writes in one transaction, and resolves once that is on the disk. */
  revise(revise: Revise): Promise<{ read: Values; written: Values }> {
    return this.use(async (database) => {
      const work = database.transaction(this.stores, "readwrite", { durability: "strict" });
      const read: Values = new Map();

      // `revise` cannot wait, so it is run again until it asks for nothing that has not been read.
      async function apply(): Promise<Values> {
        const unread = new Set<string>();
        const written = new Map(
          Object.entries(
            revise((path) => (read.has(path) ? read.get(path) : void unread.add(path))),
          ),
        );
        for (const path of unread) {
          const [name, key] = split(path);
          read.set(path, await work.objectStore(name).get(key));
        }
        if (unread.size > 0) return apply();
        for (const [path, value] of written) {
          const [name, key] = split(path);
          const store = work.objectStore(name);
          await (value === undefined ? store.delete(key) : store.put(value, key));
        }
        return written;
      }
      const applying = apply().catch((cause) => {
        work.abort(); // a request that throws would leave those before it to be committed
        throw cause;
      });
      return { read, written: (await Promise.all([applying, work.done]))[0] };
    });
  }

  // A browser may close a connection at any time, and the first sign is that using it fails.
  private async use<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
    const attempt = async (): Promise<Result> => {
      this.connection ??= this.connect();
      try {
        return await work(await this.connection);
      } catch (cause) {
        this.connection.then((database) => database.close()).catch(() => {});
        this.connection = undefined;
        this.isInDoubt = true;
        throw cause;
      }
    };
    return attempt().catch(attempt);
  }

  // A request to open may never be answered, so it is repeated, and the first answer is taken.
  private connect(): Promise<IDBPDatabase> {
    const { name, stores } = this;
    let repeating: ReturnType<typeof setInterval>;
    const first = new Promise<IDBPDatabase>((resolve, reject) => {
      async function ask(): Promise<void> {
        const database = await openDB(name, 1, {
          upgrade(fresh) {
            for (const store of stores) fresh.createObjectStore(store);
          },
          blocking: () => database.close(),
        });
        resolve(database);
        if (database !== (await first.catch(() => {}))) database.close();
      }
      repeating = setInterval(() => ask().catch(reject), ASK_AGAIN_MS);
      ask().catch(reject);
    });
    return first.finally(() => clearInterval(repeating));
  }
}
