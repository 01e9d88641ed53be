import { average, type Recurrence, recurrence } from './recurrence.js';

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

  const turningUnseen = (pairs: number, known: number): number =>
    average(
      [1, () => afterTakingPair(pairs, known)],
      [known, () => -afterTakingPair(pairs, known)],
      [2 * (pairs - known) - 2, () => -lead(pairs, known + 2)],
    );

  const turningSeen = (pairs: number, known: number): number =>
    known === 0 ? -Infinity : -lead(pairs, known + 1);

  const lead: Recurrence = recurrence((pairs, known) =>
    average(
      [known, () => afterTakingPair(pairs, known - 1)],
      [2 * (pairs - known), () => Math.max(turningUnseen(pairs, known), turningSeen(pairs, known))],
    ),
  );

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
