export const nonLatinLetter = /[^\P{L}\p{sc=Latin}\p{sc=Common}]/u;

export function share<T>(items: readonly T[], test: (item: T) => unknown): number {
  return items.filter(test).length / Math.max(1, items.length);
}

/** Of those that are equally common, the first to get there. */
export function commonest<T>(items: readonly T[]): T | undefined {
  const counts = new Map<T | undefined, number>();
  let best: T | undefined;
  for (const item of items) {
    counts.set(item, (counts.get(item) ?? 0) + 1);
    if ((counts.get(item) ?? 0) > (counts.get(best) ?? 0)) best = item;
  }
  return best;
}
