import { at } from '../arrays.js';
import type { Rules } from '../engine/rules.js';
import { personKey, type SeatIndex } from '../engine/seats.js';
import type { GameSummary } from './summary.js';

/** By seat: the games won and drawn since the same players sat down together. */
export type Tally = readonly { readonly wins: number; readonly draws: number }[];

/** A longer break between two games ends the evening. */
const longestBreak = 4 * 60 * 60 * 1000;

function playersIn({ seats }: Rules): string {
  const names = seats.map(({ name }) => personKey(name));
  return names.sort().join('\n');
}

/** Of games given newest first, those that these players began up to `time`, one soon after another. */
export function eveningOf(rules: Rules, time: number, games: Iterable<GameSummary>): GameSummary[] {
  const evening: GameSummary[] = [];
  let nextStart = time;
  for (const game of games) {
    if (game.startedAt > time) continue;
    const isAfterBreak = nextStart - game.startedAt > longestBreak;
    if (isAfterBreak || playersIn(game.rules) !== playersIn(rules)) break;
    evening.push(game);
    nextStart = game.startedAt;
  }
  return evening;
}

function keysAt({ rules }: GameSummary, seats: readonly SeatIndex[]): string[] {
  return seats.map((seat) => personKey(at(rules.seats, seat).name));
}

/** Nothing until one of the games has been won or drawn. */
export function tallyOf(rules: Rules, games: readonly GameSummary[]): Tally | undefined {
  const winners = games.flatMap((game) =>
    game.outcome?.kind === 'win' ? keysAt(game, [game.outcome.seat]) : [],
  );
  const drawers = games.flatMap((game) =>
    game.outcome?.kind === 'draw' ? keysAt(game, game.outcome.seats) : [],
  );
  if (winners.length + drawers.length === 0) return undefined;
  return rules.seats.map(({ name }) => {
    const countIn = (keys: readonly string[]): number =>
      keys.filter((key) => key === personKey(name)).length;
    return { wins: countIn(winners), draws: countIn(drawers) };
  });
}
