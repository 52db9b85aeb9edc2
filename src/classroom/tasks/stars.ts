/** For a task that is passed: all three, unless it took a hint or a second answer. */
export const starsFor = (helped: boolean): number => (helped ? 2 : 3);
