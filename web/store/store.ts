// The one way to what is stored, and its rules:
// - What has not been read is not known to be empty.
// - A change is a function of what is stored when it is written, so it undoes no other tab's work.
// - A change shows at once, is tried until it is written, and only then counts as saved.
// - Other tabs hear of it.

import { Database, type Revise, type Values } from "./database";

export interface Change {
  revise: Revise;
  /** It takes the place of an earlier one of this name that is still waiting. */
  name?: string;
  written?(values: Values): void;
  /** With this, it does not show until it is written, and is given up if that fails. */
  refused?(): void;
}

const START_PATIENCE_MS = 1500;
const PATIENCE_MS = 4000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;

export const uniqueId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class Store {
  readonly name: string;
  isRead = false;
  /** The browser is refusing, or has not answered for some time. */
  isStuck = false;
  /** It has been read, or nothing should wait for that any longer. */
  readonly started: Promise<unknown>;

  private readonly database: Database;
  private readonly channel: BroadcastChannel;
  private readonly watchers: (() => void)[] = [];
  private stored: Values = new Map();
  private shown: Values | undefined;
  private waiting: Change[] = [];
  private outdated: Set<string> | "all" = "all";
  private working: Promise<void> | undefined;
  private hasNewWork = false;
  private isTelling = false;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private retryMs = FIRST_RETRY_MS;

  constructor(name: string, stores: string[]) {
    this.name = name;
    this.database = new Database(name, stores);
    this.channel = new BroadcastChannel(name);
    this.channel.onmessage = ({ data }) => this.readAgain(data);
    this.started = Promise.race([
      this.work(),
      new Promise((resolve) => setTimeout(resolve, START_PATIENCE_MS)),
    ]);
  }

  /** What is stored, with the changes that are waiting. */
  get values(): Values {
    if (!this.shown) {
      const shown = new Map(this.stored);
      for (const { revise } of this.waiting.filter((change) => !change.refused))
        for (const [path, value] of Object.entries(revise((it) => shown.get(it))))
          shown.set(path, value);
      this.shown = shown;
    }
    return this.shown;
  }

  /** Those whose paths begin so, by the rest of the path. */
  under(prefix: string): [string, unknown][] {
    return [...this.values]
      .filter(([path, value]) => path.startsWith(prefix) && value !== undefined)
      .map(([path, value]) => [path.slice(prefix.length), value]);
  }

  isWritten = (path: string): boolean => this.values.get(path) === this.stored.get(path);

  isWaiting = (prefix = ""): boolean =>
    this.waiting.some(({ name }) => name?.startsWith(prefix) === true);

  watch(watcher: () => void): void {
    this.watchers.push(watcher);
  }

  change(change: Change): void {
    this.waiting = this.waiting.filter(({ name }) => !name || name !== change.name);
    this.waiting.push(change);
    if (!this.working) this.isStuck = false; // until this has failed too
    this.tell();
    void this.work();
  }

  /** Those of `paths`, or everything. */
  readAgain(paths?: string[]): void {
    const { outdated } = this;
    this.outdated = paths && outdated !== "all" ? new Set([...outdated, ...paths]) : "all";
    void this.work();
  }

  // Later, since the caller may be C, which a watcher must not enter again.
  private tell(): void {
    this.shown = undefined;
    if (this.isTelling) return;
    this.isTelling = true;
    queueMicrotask(() => {
      this.isTelling = false;
      for (const watcher of this.watchers) watcher();
    });
  }

  private setStuck(isStuck: boolean): void {
    if (isStuck !== this.isStuck) this.tell();
    this.isStuck = isStuck;
  }

  private work(): Promise<void> {
    this.hasNewWork = true;
    this.working ??= this.workThrough();
    return this.working;
  }

  // One transaction at a time, so that what is known of the database never goes back.
  private async workThrough(): Promise<void> {
    clearTimeout(this.retry);
    let isDone = true;
    while (this.hasNewWork) {
      this.hasNewWork = false;
      const slow = setTimeout(() => this.setStuck(true), PATIENCE_MS);
      const hasRead = await this.read();
      isDone = (await this.writeWaiting()) && hasRead;
      clearTimeout(slow);
      this.setStuck(!isDone);
      if (isDone && this.database.isInDoubt) {
        this.database.isInDoubt = false;
        this.channel.postMessage(undefined);
        this.readAgain();
      }
    }
    this.working = undefined;
    if (!isDone) this.retry = setTimeout(() => this.work(), this.retryMs);
    this.retryMs = isDone ? FIRST_RETRY_MS : Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
  }

  private async read(): Promise<boolean> {
    const paths = this.outdated === "all" ? undefined : [...this.outdated];
    if (paths?.length === 0) return true;
    this.outdated = new Set();
    const values = await this.database.read(paths).catch(() => undefined);
    if (!values) {
      this.outdated = "all";
      return false;
    }
    this.stored = paths ? new Map([...this.stored, ...values]) : values;
    this.isRead = true;
    this.tell();
    return true;
  }

  // In order. One that fails holds up only those that touch what it does.
  private async writeWaiting(): Promise<boolean> {
    const heldUp = new Set<string>();
    for (const change of [...this.waiting]) {
      if (!this.waiting.includes(change)) continue;
      const isFree = heldUp.size === 0 || !this.pathsOf(change).some((path) => heldUp.has(path));
      if (isFree && (await this.write(change))) continue;
      if (change.refused) {
        this.finish(change);
        change.refused();
      } else for (const path of this.pathsOf(change)) heldUp.add(path);
    }
    return heldUp.size === 0;
  }

  private pathsOf({ revise }: Change): string[] {
    const read: string[] = [];
    const written = revise((path) => read.push(path) && this.stored.get(path));
    return [...read, ...Object.keys(written)];
  }

  private async write(change: Change): Promise<boolean> {
    const outcome = await this.database.revise(change.revise).catch(() => undefined);
    if (!outcome) return false;
    const { read, written } = outcome;
    for (const [path, value] of [...read, ...written]) this.stored.set(path, value);
    this.channel.postMessage([...written.keys()]);
    this.finish(change);
    change.written?.(written);
    return true;
  }

  private finish(change: Change): void {
    this.waiting = this.waiting.filter((it) => it !== change);
    this.tell();
  }
}

/** Sites on one github.io origin share its storage, so the name includes the path. */
export function openStore(name: string, stores: string[]): Store {
  const store = new Store(`${name}:${new URL(".", location.href).pathname}`, stores);
  // A tab that the browser had put to sleep has heard nothing.
  addEventListener("focus", () => store.readAgain());
  document.addEventListener("visibilitychange", () => document.hidden || store.readAgain());
  return store;
}
