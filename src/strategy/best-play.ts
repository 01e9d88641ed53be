import { type Recurrence, recurrence } from './recurrence.js';

// The recurrence is set out in docs/strategy.md.

export interface BestPlay {
  /** The expected lead of the player to move, when both play their best. */
  readonly lead: Recurrence;
  /** After a first card of a new pair: is it better to turn a seen card than an unseen one? */
  prefersSeenCard(pairs: number, known: number): boolean;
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
    prefersSeenCard: (pairs, known) =>
      turningSeen(pairs, known) > turningUnseen(pairs, known) + tolerance,
  };
}

const [whenTurnPasses, whenGoingAgain] = [solve(false), solve(true)];

export function bestPlay(goAgain: boolean): BestPlay {
  return goAgain ? whenGoingAgain : whenTurnPasses;
}
