import { at } from '../arrays.js';
import { type Pair, pairsOf } from '../engine/deal.js';
import type { Outcome } from '../engine/scoring.js';
import { peopleAmong } from '../engine/seats.js';
import { type View, viewOf } from '../engine/view.js';
import { once } from '../once.js';
import { beatenBest, type NextStep, nextStep } from '../progress/bests.js';
import { type DailyProgress, dailyProgress, firstAttempts } from '../progress/daily.js';
import { learnersAt, type ListProgress, listProgress } from '../progress/learning.js';
import { summaryOf } from '../progress/stats.js';
import type { Tag } from '../saves/folders.js';
import type { PlayedGame } from '../saves/record.js';
import { type Review, reviewOf, slipsByPair } from '../strategy/review.js';
import { type FacesInPlay, facesInPlay } from './board-state.js';

/** What may be told of a game. Where it is unfinished, nothing here gives away an unseen card. */
export interface Result {
  readonly id: string;
  readonly startedAt: number;
  readonly view: View;
  readonly inPlay: FacesInPlay;
  readonly review: Review;
  /** Null while it is unfinished. */
  readonly outcome: Outcome | null;
  readonly seconds: number;
  /** The seed that deals this game again, once it is over. */
  readonly seed: string | undefined;
  /** For a daily deal: its date. */
  readonly date: string | undefined;
  /** For a word list: the pairs that a person slipped on. */
  readonly toPractise: readonly Pair[];

  // The rest sets a game that has just ended beside those before it.
  readonly beatenBest?: number | undefined;
  readonly next?: NextStep | undefined;
  readonly lists?: readonly ListProgress[];
  /** `counted` is the day's first attempt, which may be this game. */
  readonly daily?: DailyProgress & { readonly counted: Result };
}

export function resultOf(played: PlayedGame): Result {
  const { id, startedAt, setup, elapsed, deal, deck } = played.record;
  const review = reviewOf(played.positions);
  const pairs = pairsOf(setup.cards);
  const isRepeatable = deal.kind === 'random' || deal.kind === 'chosen';
  const slipped =
    deck.source === 'file' ? slipsByPair(review, peopleAmong(setup.rules.seats)).keys() : [];
  return {
    id,
    startedAt,
    view: viewOf(played.game),
    inPlay: facesInPlay(played.record),
    review,
    outcome: summaryOf(played).outcome,
    seconds: Math.floor(elapsed / 1000),
    seed: played.isFinished && isRepeatable ? deal.seed : undefined,
    date: deal.kind === 'daily' ? deal.seed : undefined,
    toPractise: [...slipped].map((pair) => at(pairs, pair)),
  };
}

/** Games, the newest first. */
type Games = (tag?: Tag) => Iterable<PlayedGame>;

/** `history` includes this game. `capacity` is the most pairs that its deck can deal. */
export function resultWithProgress(
  played: PlayedGame,
  history: Games,
  now: number,
  capacity: number,
): Result {
  const { deck, setup } = played.record;
  const result = resultOf(played);
  const attempts = once(() => firstAttempts(history('daily')));
  const counts = ({ record: { id, deal } }: PlayedGame): boolean =>
    deal.kind !== 'daily' || attempts().get(deal.seed)?.record.id === id;
  const people = deck.source === 'file' ? learnersAt(setup.rules, history('list')) : [];
  return {
    ...result,
    beatenBest: beatenBest(played, history(), counts),
    next: nextStep(result.view, result.review, capacity),
    lists: people
      .flatMap((learner) => (learner ? listProgress(learner) : []))
      .filter(({ name }) => name === deck.name),
    ...(result.date && {
      daily: {
        ...dailyProgress(attempts(), now),
        counted: resultOf(attempts().get(result.date) ?? played),
      },
    }),
  };
}
