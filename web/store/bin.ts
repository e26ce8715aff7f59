// What is deleted is only marked, with the time, and can be brought back until it has expired.

import type { Store } from "./store";

export const DAYS_KEPT = 30;

export interface Deletable {
  deletedAt?: number;
}

const hasExpired = (value: unknown): boolean =>
  Date.now() - ((value as Deletable | undefined)?.deletedAt ?? Number.NaN) > DAYS_KEPT * 86_400_000;

/** Of those under `prefix`. Each takes with it whatever has its key under one of `companions`. */
export function removeExpired(store: Store, prefix: string, ...companions: string[]): void {
  for (const [key] of store.under(prefix).filter(([, value]) => hasExpired(value))) {
    const removals = [prefix, ...companions].map((it) => [it + key, undefined]);
    store.change({
      revise: (read) => (hasExpired(read(prefix + key)) ? Object.fromEntries(removals) : {}),
      refused() {},
    });
  }
}
