import { at, range } from '../arrays.js';
import { type Deal, dealCards, type Pair } from '../engine/deal.js';
import { newGame } from '../engine/game.js';
import { apply } from '../engine/reducer.js';
import type { Rules } from '../engine/rules.js';
import { outcomeOf } from '../engine/scoring.js';
import { pairCount } from '../engine/size.js';
import { type View, viewOf } from '../engine/view.js';
import { chooseCard } from './bots.js';
import { botRandomFor, knowledgeOf } from './knowledge.js';

export interface Simulation {
  readonly games: number;
  readonly draws: number;
  readonly meanTries: number;
  readonly players: readonly { name: string; wins: number; meanPairs: number }[];
}

function playOut(rules: Rules, pairs: readonly Pair[], deal: Deal, firstSeat: number): View {
  const random = botRandomFor(deal);
  let game = newGame({ rules, firstSeat, cards: dealCards(pairs, deal) });
  while (game.phase.kind !== 'over') {
    const { bot, name } = at(rules.seats, game.turn);
    if (!bot) throw new Error(`${name} is not a computer player`);
    const place = chooseCard(bot, knowledgeOf(game), random);
    game = apply(game, { type: 'flip', place });
    if (game.phase.kind === 'revealing') game = apply(game, { type: 'conceal' });
  }
  return viewOf(game);
}

/** Plays computer seats against each other, keeping only running totals. They take turns to start. */
export function simulate(
  rules: Rules,
  games: number,
  seed: string,
  onProgress?: (played: number) => void,
): Simulation {
  const pairs = range(pairCount(rules.size)).map((): Pair => [{ text: '' }, { text: '' }]);
  const totals = rules.seats.map(({ name }) => ({ name, wins: 0, pairs: 0 }));
  let draws = 0;
  let tries = 0;
  for (let played = 0; played < games; played++) {
    const deal: Deal = { kind: 'chosen', seed: `${seed}/${played}` };
    const firstSeat = played % rules.seats.length;
    const view = playOut(rules, pairs, deal, firstSeat);
    const outcome = outcomeOf(rules, view.scores, view.tries);
    if (outcome.kind === 'win') at(totals, outcome.seat).wins++;
    if (outcome.kind === 'draw') draws++;
    for (const [seat, total] of totals.entries()) total.pairs += at(view.scores, seat);
    tries += view.tries;
    onProgress?.(played + 1);
  }
  const players = totals.map(({ name, wins, pairs }) => ({ name, wins, meanPairs: pairs / games }));
  return { games, draws, meanTries: tries / games, players };
}
