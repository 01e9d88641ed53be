/**
 * A quantity that depends on the pairs left and on how many single cards are known, worked out
 * on demand and once for each such position.
 */
export type Recurrence = (pairs: number, known: number) => number;

/** It is 0 once no pair is left, and in impossible positions, which `step` must give no weight. */
export function recurrence(step: Recurrence): Recurrence {
  const values: number[][] = [];
  return (pairs, known) => {
    if (pairs === 0 || known < 0 || known > pairs) return 0;
    const row = (values[pairs] ??= []);
    return (row[known] ??= step(pairs, known));
  };
}
