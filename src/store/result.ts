import { at } from '../arrays.js';
import { type Pair, pairsOf } from '../engine/deal.js';
import { replay } from '../engine/reducer.js';
import { type View, viewOf } from '../engine/view.js';
import { firstAttempts, streakOf } from '../progress/daily.js';
import type { GameRecord } from '../saves/record.js';
import { type Review, reviewOf, slippedPairs } from '../strategy/review.js';

/** What may be told of a game. Where it is unfinished, nothing here gives away an unseen card. */
export interface Result {
  readonly id: string;
  readonly view: View;
  readonly review: Review;
  readonly seconds: number;
  /** The seed that deals this game again, once it is over. */
  readonly seed: string | undefined;
  /** For a word list: the pairs that a person slipped on. */
  readonly toPractise: readonly Pair[];
  readonly daily?: {
    readonly date: string;
    readonly streak: number;
    /** The day's first attempt, which may be this game. */
    readonly counted: Result;
  };
}

export function resultOf({ id, setup, actions, elapsed, deal, deck }: GameRecord): Result {
  const view = viewOf(replay(setup, actions));
  const review = reviewOf(setup, actions);
  const pairs = pairsOf(setup.cards);
  const isRepeatable = deal.kind === 'random' || deal.kind === 'chosen';
  const slipped = deck.source === 'file' ? slippedPairs(review, setup) : [];
  return {
    id,
    view,
    review,
    seconds: Math.floor(elapsed / 1000),
    seed: view.phase.kind === 'over' && isRepeatable ? deal.seed : undefined,
    toPractise: slipped.map((pair) => at(pairs, pair)),
  };
}

export function dailyResultOf(
  record: GameRecord,
  dailyGames: Iterable<GameRecord>,
  now: number,
): Result {
  const attempts = firstAttempts(dailyGames);
  const date = record.deal.seed;
  const counted = resultOf(attempts.get(date) ?? record);
  return { ...resultOf(record), daily: { date, counted, streak: streakOf(attempts, now) } };
}
