/**
 * Works on `size` items at a time, and yields each result in the items' order. The next batch is taken from `items` only
 * once the last has been consumed, so the caller can leave out the rest in the light of what it has seen.
 */
export async function* inBatches<Item, Result>(
  items: Iterable<Item>,
  size: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  let batch: Promise<Result>[] = [];
  for (const item of items) {
    batch.push(work(item));
    if (batch.length < size) continue;
    yield* await Promise.all(batch);
    batch = [];
  }
  yield* await Promise.all(batch);
}
