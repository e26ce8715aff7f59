// Shows other tabs that a slot's game is open in this one. The browser lets go when a tab closes.
// A site on plain HTTP has no locks, and loses no save for that: it only cannot tell who is playing.

export class SlotLock {
  /** Until it is known that no other tab had it first. If one had, this one is next in line. */
  mayBeElsewhere = "locks" in navigator;

  private readonly releasing = new AbortController();

  /** `onShared` hears if another tab has it, and then when that tab has let go. */
  constructor(name: string, onShared: (isShared: boolean) => void) {
    const { signal } = this.releasing;
    const hold = (): Promise<unknown> | undefined => {
      this.mayBeElsewhere = false;
      if (signal.aborted) return undefined;
      return new Promise((resolve) => signal.addEventListener("abort", resolve));
    };
    const queue = (): Promise<unknown> => {
      if (!signal.aborted) onShared(true);
      return navigator.locks.request(name, { signal }, () => {
        if (!signal.aborted) onShared(false);
        return hold();
      });
    };
    navigator.locks
      ?.request(name, { ifAvailable: true }, (lock) => (lock ? hold() : queue()))
      .catch(() => {
        this.mayBeElsewhere = false; // locks are refused, or it was released while it waited
      });
  }

  release(): void {
    this.releasing.abort();
  }

  static async isHeld(name: string): Promise<boolean> {
    const asking = navigator.locks?.request(name, { ifAvailable: true }, (lock) => !lock);
    return (await asking?.catch(() => false)) ?? false;
  }
}
