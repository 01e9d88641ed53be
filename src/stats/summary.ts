import { scoresOf, triesOf } from '../engine/game.js';
import type { Rules } from '../engine/rules.js';
import { type Outcome, outcomeOf } from '../engine/scoring.js';
import type { BotLevel, Seat } from '../engine/seats.js';
import type { PlayedGame } from '../saves/record.js';

export interface GameSummary {
  readonly id: string;
  readonly startedAt: number;
  readonly rules: Rules;
  readonly deck: string;
  readonly daily: boolean;
  readonly tries: number;
  /** Null while it is unfinished. */
  readonly outcome: Outcome | null;
}

export function summaryOf({ record, game, isFinished }: PlayedGame): GameSummary {
  const { id, startedAt, deck, deal } = record;
  const { rules } = record.setup;
  const tries = triesOf(game);
  const outcome = isFinished ? outcomeOf(rules, scoresOf(game), tries) : null;
  return { id, startedAt, rules, deck: deck.name, daily: deal.kind === 'daily', tries, outcome };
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
