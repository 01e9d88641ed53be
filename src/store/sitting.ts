import { at } from '../arrays.js';
import { type Game, scoresOf, triesOf } from '../engine/game.js';
import type { Rules } from '../engine/rules.js';
import { outcomeOf, scoringOf } from '../engine/scoring.js';
import { personKey } from '../engine/seats.js';

/** The games won since the same players sat down together. A shared win counts for each. */
export interface Sitting {
  /** Takes these players' seats, and gives whether they have already played each other. */
  seat(rules: Rules): boolean;
  finish(game: Game): void;
  wins(rules: Rules): number[];
}

export function createSitting(): Sitting {
  let players = '';
  let winners: string[] = [];
  return {
    seat(rules) {
      const names = rules.seats
        .map(({ name }) => personKey(name))
        .sort()
        .join('\n');
      if (names !== players) winners = [];
      players = names;
      return winners.length > 0 && scoringOf(rules) === 'contest';
    },
    finish(game) {
      const { rules } = game.setup;
      const outcome = outcomeOf(rules, scoresOf(game), triesOf(game));
      if (outcome.kind === 'cleared') return;
      const seats = outcome.kind === 'win' ? [outcome.seat] : outcome.seats;
      winners.push(...seats.map((seat) => personKey(at(rules.seats, seat).name)));
    },
    wins: ({ seats }) =>
      seats.map(({ name }) => winners.filter((winner) => winner === personKey(name)).length),
  };
}
