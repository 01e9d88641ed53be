import { average, recurrence } from './recurrence.js';

const triesLeft = recurrence((pairs, known, valueAt) => {
  const strangers = 2 * (pairs - known);
  const afterStranger = (): number =>
    average(
      [1, () => valueAt(pairs - 1, known)],
      [known, () => 1 + valueAt(pairs - 1, known)],
      [strangers - 2, () => valueAt(pairs, known + 2)],
    );
  return 1 + average([known, () => valueAt(pairs - 1, known - 1)], [strangers, afterStranger]);
});

/** The expected number of tries for one player who forgets nothing. */
export function par(pairs: number): number {
  return triesLeft(pairs, 0);
}
