import type { SeatIndex } from './seats.js';
import type { View } from './view.js';

export type Outcome =
  | { readonly kind: 'cleared'; readonly tries: number }
  | { readonly kind: 'win'; readonly seat: SeatIndex; readonly pairs: number }
  | { readonly kind: 'draw'; readonly seats: readonly SeatIndex[]; readonly pairs: number };

export function outcomeOf({ scores, tries }: View): Outcome {
  if (scores.length === 1) return { kind: 'cleared', tries };
  const pairs = Math.max(...scores);
  const seats = scores.flatMap((score, seat) => (score === pairs ? [seat] : []));
  return seats.length === 1
    ? { kind: 'win', seat: scores.indexOf(pairs), pairs }
    : { kind: 'draw', seats, pairs };
}
