import { at } from '../arrays.js';
import type { DeckLabel } from '../decks/deck.js';
import { scoresOf, triesOf } from '../engine/game.js';
import { isAssisted, type Rules } from '../engine/rules.js';
import { isPersonAlone, type Outcome, outcomeOf } from '../engine/scoring.js';
import type { BotLevel, Seat } from '../engine/seats.js';
import { notesIn } from '../learning/game-notes.js';
import type { Note } from '../learning/notes.js';
import type { PlayedGame } from '../saves/record.js';
import { type PlayerReview, reviewOf, type Verdict } from '../strategy/review.js';
import { type Best, bestIn } from './bests.js';

/** All that statistics and later games need of a game. It is small, so a run keeps one for each. */
export interface GameSummary {
  readonly id: string;
  readonly startedAt: number;
  readonly rules: Rules;
  readonly deck: DeckLabel;
  /** For a daily deal: its date. */
  readonly date: string | undefined;
  readonly tries: number;
  /** By try. */
  readonly verdicts: readonly Verdict[];
  readonly seconds: number;
  /** Null while it is unfinished. */
  readonly outcome: Outcome | null;
  /** By seat. */
  readonly players: readonly PlayerReview[];
  /** Where it may set one. */
  readonly best: Best | undefined;
  /** One person cleared the board, unhelped and without a slip. */
  readonly isFlawless: boolean;
  readonly notes: readonly Note[];
}

export function summaryOf(played: PlayedGame): GameSummary {
  const { record, game, isFinished } = played;
  const { id, startedAt, deck, deal } = record;
  const { rules } = record.start;
  const review = reviewOf(played.positions);
  const { players } = review;
  const tries = triesOf(game);
  const isOwnWork = isFinished && isPersonAlone(rules) && !isAssisted(rules);
  return {
    id,
    startedAt,
    rules,
    deck,
    date: deal.kind === 'daily' ? deal.seed : undefined,
    tries,
    verdicts: review.tries.map(({ verdict }) => verdict),
    seconds: Math.floor(record.elapsed / 1000),
    outcome: isFinished ? outcomeOf(rules, scoresOf(game), tries) : null,
    players,
    best: bestIn(played),
    isFlawless: isOwnWork && at(players, 0).slips === 0,
    notes: notesIn(record, review),
  };
}

/** For a finished game of one person against one computer. */
export function duelIn({ rules, outcome }: GameSummary): Duel | undefined {
  const person = rules.seats.find(({ bot }) => !bot);
  const level = rules.seats.find(({ bot }) => bot)?.bot;
  if (rules.seats.length !== 2 || !person || !level) return undefined;
  if (outcome?.kind === 'draw') return { person, level, ending: 'drawn' };
  if (outcome?.kind !== 'win') return undefined;
  return { person, level, ending: rules.seats[outcome.seat] === person ? 'won' : 'lost' };
}

export interface Duel {
  readonly person: Seat;
  readonly level: BotLevel;
  readonly ending: 'won' | 'drawn' | 'lost';
}
