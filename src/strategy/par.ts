import { type Recurrence, recurrence } from './recurrence.js';

// The recurrence is set out in docs/strategy.md.

const triesLeft: Recurrence = recurrence((pairs, known) => {
  if (known === pairs) return pairs;
  const strangers = 2 * (pairs - known);
  const unseen = known + strangers;
  const afterPair = triesLeft(pairs - 1, known);
  const afterStranger =
    (afterPair + known * (1 + afterPair) + (strangers - 2) * triesLeft(pairs, known + 2)) /
    (unseen - 1);
  return 1 + (known * triesLeft(pairs - 1, known - 1) + strangers * afterStranger) / unseen;
});

/** The expected number of tries for one player who forgets nothing. */
export function par(pairs: number): number {
  return triesLeft(pairs, 0);
}
