/** Ends the current task, so that a frame need not wait for what follows. */
export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
