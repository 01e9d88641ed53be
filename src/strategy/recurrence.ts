/**
 * A quantity that depends on the pairs left and on how many single cards are known, worked out
 * on demand and once for each such position.
 */
export type Recurrence = (pairs: number, known: number) => number;

export function recurrence(
  step: (pairs: number, known: number, valueAt: Recurrence) => number,
): Recurrence {
  const values: number[][] = [];
  const valueAt: Recurrence = (pairs, known) => {
    if (pairs === 0) return 0;
    const row = (values[pairs] ??= []);
    return (row[known] ??= step(pairs, known, valueAt));
  };
  return valueAt;
}

/** The average over cases given as how many cards lead to each; one with no card is not evaluated. */
export function average(...cases: (readonly [cards: number, value: () => number])[]): number {
  let [cards, total] = [0, 0];
  for (const [count, value] of cases) {
    if (count > 0) [cards, total] = [cards + count, total + count * value()];
  }
  return total / cards;
}
