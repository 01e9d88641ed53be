export const latinLetter = /\p{sc=Latin}/u;
/** A letter of any script but Latin: `ж` or `猫`, but not `é`. */
export const nonLatinLetter = /[^\P{L}\p{sc=Latin}\p{sc=Common}]/u;

export function matchesAny(text: string, patterns: readonly RegExp[]): boolean {
  return patterns.some((pattern) => pattern.test(text));
}

/** The share of the items that pass a test, from 0 to 1. It is 0 where there are none. */
export function share<T>(items: readonly T[], test: (item: T, index: number) => boolean): number {
  return items.filter(test).length / Math.max(1, items.length);
}

/** Of items that are equally common, the first to reach that count. */
export function commonest<T>(items: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  let best: T | undefined;
  let bestCount = 0;
  for (const item of items) {
    const count = (counts.get(item) ?? 0) + 1;
    counts.set(item, count);
    if (count > bestCount) {
      best = item;
      bestCount = count;
    }
  }
  return best;
}

/** A factor from 1 where no row has the flaw, down to `1 - penalty` where all do. */
export function penalised(penalty: number, shareFlawed: number): number {
  return 1 - penalty * shareFlawed;
}

/** A factor from `1 - weight` where any merit is 0, up to 1 where all are 1. */
export function gained(weight: number, ...merits: number[]): number {
  const partEarned = merits.reduce((product, merit) => product * merit, weight);
  return 1 - weight + partEarned;
}
