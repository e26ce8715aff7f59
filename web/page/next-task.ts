/** Ends the current task, so that a frame need not wait for what follows. */
export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Until the game is playable there is no frame to hold up, and each pause would add to the wait. */
export const letFramesThrough = async (): Promise<void> =>
  performance.getEntriesByName("playable").length ? nextTask() : undefined;
