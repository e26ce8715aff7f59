// Tries something again after it fails, waiting twice as long each time.

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;

export class Retry {
  private wait = FIRST_WAIT_MS;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly again: () => void) {}

  later(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.again, this.wait);
    this.wait = Math.min(2 * this.wait, LONGEST_WAIT_MS);
  }

  reset(): void {
    clearTimeout(this.timer);
    this.wait = FIRST_WAIT_MS;
  }
}
