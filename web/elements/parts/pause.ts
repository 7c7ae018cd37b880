/** A pause of 0 ends the task, and so splits work that would hold up the page if it were done at once. */
export const pause = (ms: number): Promise<undefined> => new Promise((resolve) => setTimeout(resolve, ms));
