// Enough to hide the time that each request travels, and few enough for a short task.
const batchSize = 16;

/** Works on a few values at once. The results are in the values' order. */
export async function inBatches<Value, Result>(
  values: Iterable<Value>,
  work: (value: Value) => Promise<Result>,
): Promise<Result[]> {
  const [waiting, results] = [[...values], [] as Result[]];
  while (waiting.length > 0) results.push(...(await Promise.all(waiting.splice(0, batchSize).map(work))));
  return results;
}
