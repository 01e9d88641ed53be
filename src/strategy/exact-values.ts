// Both recurrences are set out in docs/reference/strategy.md. A "stranger" is an unseen card
// whose twin is unseen too.

/**
 * A quantity that depends on the pairs left and on how many single cards are known, worked out
 * on demand and once for each such position.
 */
type Recurrence = (pairs: number, known: number) => number;

/** It is 0 once no pair is left, and in impossible positions, which `step` must give no weight. */
function recurrence(step: Recurrence): Recurrence {
  const values: number[][] = [];
  return (pairs, known) => {
    if (pairs === 0 || known < 0 || known > pairs) return 0;
    values[pairs] ??= [];
    const row = values[pairs];
    row[known] ??= step(pairs, known);
    return row[known];
  };
}

const triesLeft: Recurrence = recurrence((pairs, known) => {
  if (known === pairs) return pairs;
  const strangers = 2 * (pairs - known);
  const unseen = known + strangers;
  const afterPair = triesLeft(pairs - 1, known);
  // After a stranger comes its twin, the twin of a known card (which takes one more try to
  // collect), or another stranger.
  const afterTwoStrangers = triesLeft(pairs, known + 2);
  const overSecondCards = afterPair + known * (1 + afterPair) + (strangers - 2) * afterTwoStrangers;
  const afterStranger = overSecondCards / (unseen - 1);
  const afterTwin = triesLeft(pairs - 1, known - 1);
  return 1 + (known * afterTwin + strangers * afterStranger) / unseen;
});

/** The expected number of tries for one player who forgets nothing. */
export function par(pairs: number): number {
  return triesLeft(pairs, 0);
}

interface BestPlay {
  /** The expected lead of the player to move, when both play their best. */
  readonly lead: Recurrence;
  /**
   * After a first card of a new pair: how much more lead is expected from turning a seen card
   * than an unseen one. It is 0 where the unseen one is as good.
   */
  gainFromSeenCard(pairs: number, known: number): number;
}

/** Differences smaller than this are rounding, and count as a tie. */
const tolerance = 1e-12;

function solve(goAgain: boolean): BestPlay {
  const afterTakingPair = (pairs: number, known: number): number =>
    1 + (goAgain ? 1 : -1) * lead(pairs - 1, known);

  const turningUnseen = (pairs: number, known: number): number => {
    const strangers = 2 * (pairs - known) - 2;
    // The twin gives this player a pair; the twin of a known card gives the other player one.
    const total = (1 - known) * afterTakingPair(pairs, known) - strangers * lead(pairs, known + 2);
    return total / (1 + known + strangers);
  };

  const turningSeen = (pairs: number, known: number): number =>
    known === 0 ? -Infinity : -lead(pairs, known + 1);

  const lead: Recurrence = recurrence((pairs, known) => {
    const afterTwin = afterTakingPair(pairs, known - 1);
    if (known === pairs) return afterTwin;
    const strangers = 2 * (pairs - known);
    const afterStranger = Math.max(turningUnseen(pairs, known), turningSeen(pairs, known));
    return (known * afterTwin + strangers * afterStranger) / (known + strangers);
  });

  return {
    lead,
    gainFromSeenCard(pairs, known) {
      const gain = turningSeen(pairs, known) - turningUnseen(pairs, known);
      return gain > tolerance ? gain : 0;
    },
  };
}

const whenTurnPasses = solve(false);
const whenGoingAgain = solve(true);

export function bestPlay(goAgain: boolean): BestPlay {
  return goAgain ? whenGoingAgain : whenTurnPasses;
}
