import { entryIn } from '../arrays.js';
import type { Mode } from '../config.js';
import type { DeckLabel } from '../decks/deck.js';
import { triesOf } from '../engine/game.js';
import { isAssisted } from '../engine/rules.js';
import { isPersonAlone } from '../engine/scoring.js';
import { pairCount, type Size, sizeLabel } from '../engine/size.js';
import type { PlayedGame } from '../saves/record.js';

export interface Best {
  readonly mode: Mode;
  readonly size: Size;
  /** Words and sums have bests of their own, since they take more than remembering places. */
  readonly deck: DeckLabel | undefined;
  games: number;
  tries: number;
  seconds: number;
}

/**
 * Only a person who played alone, unhelped, on a deal that they could not know sets a best.
 * Whether a daily game was the day's first is for the caller to say.
 */
export function bestIn({ record, game, isFinished }: PlayedGame): Best | undefined {
  const { start, deck, deal, elapsed } = record;
  const isFair = isPersonAlone(start.rules) && !isAssisted(start.rules) && deal.kind !== 'chosen';
  if (!isFinished || !isFair) return undefined;
  const { mode, size } = start.rules;
  const hasOwnBests = deck.source === 'file' || start.cards.some(({ side }) => side === 1);
  return {
    mode,
    size,
    deck: hasOwnBests ? deck : undefined,
    games: 1,
    tries: triesOf(game),
    seconds: elapsed / 1000,
  };
}

export const bestKey = ({ mode, size, deck }: Best): string =>
  `${mode} ${sizeLabel(size)} ${deck?.name ?? ''}`;

/** One for each mode, size and deck, the smallest board first. */
export function mergeBests(bests: readonly Best[]): Best[] {
  const merged = new Map<string, Best>();
  for (const best of bests) {
    const known = entryIn(merged, bestKey(best), () => ({ ...best, games: 0 }));
    known.games += best.games;
    known.tries = Math.min(known.tries, best.tries);
    known.seconds = Math.min(known.seconds, best.seconds);
  }
  return [...merged.values()].sort(
    (a, b) => pairCount(a.size) - pairCount(b.size) || (bestKey(a) < bestKey(b) ? -1 : 1),
  );
}
