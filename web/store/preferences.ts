// The texts that belong to the browser and not to a save: settings, bindings, best times and so on.

import type { Store } from "./store";

/** As src/progress/stored.h. */
export type ReviseText = (key: string, stored: string, change: string) => string;

type Members = [string, unknown][];

const pathOf = (key: string): string => `settings/${key}`;
const binOf = (key: string): string => `settings/deleted ${key}`;
const textOf = (value: unknown): string => (typeof value === "string" ? value : "");

/** Those of a JSON object's members whose names begin with `prefix`, and the others. */
function divide(value: unknown, prefix: string): [chosen: Members, others: Members] {
  let members: Members;
  try {
    members = Object.entries(JSON.parse(textOf(value)));
  } catch {
    members = [];
  }
  const chosen = members.filter(([name]) => name.startsWith(prefix));
  return [chosen, members.filter((it) => !chosen.includes(it))];
}

const joined = (members: Members): string | undefined =>
  members.length > 0 ? JSON.stringify(Object.fromEntries(members)) : undefined;

export class Preferences {
  private readonly store: Store;
  private readonly reviseText: ReviseText;

  constructor(store: Store, reviseText: ReviseText) {
    this.store = store;
    this.reviseText = reviseText;
  }

  /** "" if there is none, or none has been read yet. */
  get(key: string): string {
    return textOf(this.store.values.get(pathOf(key)));
  }

  /** The names of the members of one member of the JSON under `key`. */
  namesIn(key: string, member: string): string[] {
    const [[found]] = divide(this.store.values.get(pathOf(key)), member);
    return Object.keys(found?.[1] ?? {});
  }

  set(key: string, text: string): void {
    this.store.change({ name: pathOf(key), revise: () => ({ [pathOf(key)]: text }) });
  }

  revise(key: string, change: string): void {
    const path = pathOf(key);
    this.store.change({
      revise: (read) => ({ [path]: this.reviseText(key, textOf(read(path)), change) }),
    });
  }

  /** Deletes the members whose names begin with `prefix`, until `bringBack` is asked for them. */
  reset(key: string, prefix = ""): void {
    this.store.change({
      revise(read) {
        const [chosen, others] = divide(read(pathOf(key)), prefix);
        const [, deletedOthers] = divide(read(binOf(key)), prefix);
        const bin = chosen.length > 0 && { [binOf(key)]: joined([...deletedOthers, ...chosen]) };
        return { [pathOf(key)]: joined(others), ...bin };
      },
    });
  }

  canBringBack(key: string, prefix = ""): boolean {
    return divide(this.store.values.get(binOf(key)), prefix)[0].length > 0;
  }

  /** Whatever has taken their place since is deleted in its turn. */
  bringBack(key: string, prefix = ""): void {
    const wanted = joined(divide(this.store.values.get(binOf(key)), prefix)[0]);
    this.store.change({
      revise(read) {
        const [chosen, others] = divide(read(pathOf(key)), prefix);
        const [deleted, deletedOthers] = divide(read(binOf(key)), prefix);
        if (joined(deleted) !== wanted) return {};
        return {
          [pathOf(key)]: joined([...others, ...deleted]),
          [binOf(key)]: joined([...deletedOthers, ...chosen]),
        };
      },
    });
  }
}
