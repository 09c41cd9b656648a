import pLimit, { type LimitFunction } from 'p-limit';

/** Maps over items with only so many under way. After a failure it starts no more, and waits for the rest. */
export async function inParallel<Item, Value>(
  items: Item[],
  width: number | LimitFunction,
  work: (item: Item) => Promise<Value>,
): Promise<Value[]> {
  const failures: unknown[] = [];
  const values = await (typeof width === 'number' ? pLimit(Math.max(1, width)) : width).map(items, (item) =>
    failures.length > 0 ? undefined : work(item).catch((error) => void failures.push(error)),
  );
  if (failures.length > 0) throw failures[0];
  return values as Value[];
}
