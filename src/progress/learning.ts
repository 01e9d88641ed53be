import { pairKey, type Progress } from '../decks/deck.js';
import { pairsOf } from '../engine/deal.js';
import type { GameRecord } from '../saves/record.js';
import { reviewOf, slippedPairs } from '../strategy/review.js';

/** Looking no further back keeps the start of a game quick, however long the history. */
const gamesConsidered = 200;

/** What a learner has met and slipped on, from word-list games given newest first. */
export function progressIn(games: Iterable<GameRecord>): Progress {
  const progress = new Map<string, { slipped: boolean; gamesAgo: number }>();
  let gamesAgo = 0;
  for (const { setup, actions } of games) {
    const review = reviewOf(setup, actions);
    const slipped = slippedPairs(review, setup);
    const met = new Set(review.tries.flatMap(({ turned }) => turned.map(({ card }) => card.pair)));
    pairsOf(setup.cards).forEach((pair, number) => {
      if (!met.has(number) || progress.has(pairKey(pair))) return;
      progress.set(pairKey(pair), { slipped: slipped.includes(number), gamesAgo });
    });
    if (++gamesAgo === gamesConsidered) break;
  }
  return progress;
}
