import type { Rules } from './rules.js';
import type { SeatIndex } from './seats.js';

/** A contest is won by most pairs. The other two have one score, the tries, against par. */
type Scoring = 'solo' | 'together' | 'contest';

export function scoringOf({ seats, together }: Rules): Scoring {
  if (seats.length === 1) return 'solo';
  return together ? 'together' : 'contest';
}

export function isPersonAlone(rules: Rules): boolean {
  return scoringOf(rules) === 'solo' && !rules.seats[0]?.bot;
}

export type Outcome =
  | { readonly kind: 'cleared'; readonly tries: number }
  | { readonly kind: 'win'; readonly seat: SeatIndex; readonly pairs: number }
  | { readonly kind: 'draw'; readonly seats: readonly SeatIndex[]; readonly pairs: number };

export function outcomeOf(rules: Rules, scores: readonly number[], tries: number): Outcome {
  if (scoringOf(rules) !== 'contest') return { kind: 'cleared', tries };
  const pairs = Math.max(...scores);
  const seats = scores.flatMap((score, seat) => (score === pairs ? [seat] : []));
  return seats.length === 1
    ? { kind: 'win', seat: scores.indexOf(pairs), pairs }
    : { kind: 'draw', seats, pairs };
}
