import { at } from '../arrays.js';
import type { Deck } from '../decks/deck.js';
import { type Card, type Pair, pairsOf } from '../engine/deal.js';
import { type Outcome, outcomeOf } from '../engine/scoring.js';
import { peopleAmong } from '../engine/seats.js';
import { pilesOf, type View, viewOf } from '../engine/view.js';
import { type ListProgress, progressIn } from '../learning/list-progress.js';
import { once } from '../memoise.js';
import type { PlayedGame } from '../saves/record.js';
import { beatenBest, type NextStep, nextStep } from '../stats/advance.js';
import { type DailyProgress, dailyProgress, firstAttempts } from '../stats/daily.js';
import type { Tally } from '../stats/evening.js';
import { type GameSummary, summaryOf } from '../stats/summary.js';
import { type FacesInPlay, facesInPlay } from '../store/board-state.js';
import { type Review, reviewOf, slipsByPair } from '../strategy/review.js';
import type { Host } from './host.js';
import { notebooksAt } from './words.js';

/** What may be told of a game. Where it is unfinished, nothing here gives away an unseen card. */
export interface Result {
  readonly id: string;
  readonly startedAt: number;
  readonly view: View;
  readonly inPlay: FacesInPlay;
  readonly piles: readonly (readonly Card[])[];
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
  /** From the second game of an evening on. */
  readonly tally?: Tally | undefined;
  readonly beatenBest?: number | undefined;
  readonly next?: NextStep | undefined;
  readonly lists?: readonly ListProgress[];
  /** `counted` is the day's first attempt, which may be this game. */
  readonly daily?: (DailyProgress & { readonly counted: GameSummary }) | undefined;
}

export function resultOf(played: PlayedGame): Result {
  const { id, startedAt, start, elapsed, deal, deck } = played.record;
  const review = reviewOf(played.positions);
  const view = viewOf(played.game);
  const pairs = pairsOf(start.cards);
  const isRepeatable = deal.kind === 'random' || deal.kind === 'chosen';
  const slipped =
    deck.source === 'file' ? slipsByPair(review, peopleAmong(start.rules.seats)).keys() : [];
  return {
    id,
    startedAt,
    view,
    inPlay: facesInPlay(played.record),
    piles: pilesOf(played.game),
    review,
    outcome: played.isFinished ? outcomeOf(start.rules, view.scores, view.tries) : null,
    seconds: Math.floor(elapsed / 1000),
    seed: played.isFinished && isRepeatable ? deal.seed : undefined,
    date: deal.kind === 'daily' ? deal.seed : undefined,
    toPractise: [...slipped].map((pair) => at(pairs, pair)),
  };
}

/** Of a game that has just ended. */
export function resultAmongOthers(host: Host, played: PlayedGame, deck: Deck): Result {
  const { history, clock } = host;
  const game = summaryOf(played);
  const attempts = once(() => firstAttempts(history.games('daily')));
  const counts = ({ id, date }: GameSummary): boolean => !date || attempts().get(date)?.id === id;
  const notebooks = deck.source === 'file' ? notebooksAt(host, game.rules) : [];
  const counted = game.date && (attempts().get(game.date) ?? game);
  return {
    ...resultOf(played),
    beatenBest: beatenBest(game, history.games(), counts),
    next: nextStep(game, history.games(), deck.capacity),
    lists: notebooks.flatMap((notebook) => (notebook ? progressIn(notebook, deck) : [])),
    daily: counted ? { ...dailyProgress(attempts(), clock.now()), counted } : undefined,
  };
}
