import { type BotLevel, botLevels, firstPerson, personKey, type Seat } from '../engine/seats.js';
import { pairCount, type Size, sizesToOffer } from '../engine/size.js';
import { par } from '../strategy/exact-values.js';
import { bestKey } from './bests.js';
import { duelIn, type GameSummary } from './summary.js';

// How a game that has just ended stands beside the same person's earlier ones.

function isBy({ rules }: GameSummary, person: Seat): boolean {
  return personKey(firstPerson(rules.seats).name) === personKey(person.name);
}

/** The tries of the best that this game beats. It reads back only as far as a game that was as good. */
export function beatenBest(
  game: GameSummary,
  history: Iterable<GameSummary>,
  counts: (game: GameSummary) => boolean,
): number | undefined {
  if (!game.best || !counts(game)) return undefined;
  const person = firstPerson(game.rules.seats);
  let fewest: number | undefined;
  for (const other of history) {
    const { id, best } = other;
    if (id === game.id || !best || bestKey(best) !== bestKey(game.best)) continue;
    if (!isBy(other, person) || !counts(other)) continue;
    if (best.tries <= game.best.tries) return undefined;
    fewest = Math.min(fewest ?? Infinity, best.tries);
  }
  return fewest;
}

/** What to try next: a larger board after a game alone without a slip, a harder computer after a win. */
export type NextStep = { readonly size: Size } | { readonly level: BotLevel };

function boardAbove(pairs: number, capacity: number, forChildren = false): NextStep | undefined {
  const size = sizesToOffer(forChildren).find((usual) => pairCount(usual) > pairs);
  return size && pairCount(size) <= capacity ? { size } : undefined;
}

function largerBoard(
  game: GameSummary,
  history: Iterable<GameSummary>,
  capacity: number,
): NextStep | undefined {
  const person = firstPerson(game.rules.seats);
  let mastered = pairCount(game.rules.size);
  for (const other of history) {
    if (!other.isFlawless || other.deck.name !== game.deck.name || !isBy(other, person)) continue;
    mastered = Math.max(mastered, pairCount(other.rules.size));
  }
  return boardAbove(mastered, capacity);
}

/** The rank of the computer that was beaten without help, or -1. */
function rankBeaten(game: GameSummary): number {
  const duel = duelIn(game);
  return duel?.ending === 'won' && !duel.person.assisted ? botLevels.indexOf(duel.level) : -1;
}

function harderComputer(game: GameSummary, history: Iterable<GameSummary>): NextStep | undefined {
  const person = firstPerson(game.rules.seats);
  let mastered = rankBeaten(game);
  for (const other of history) {
    if (isBy(other, person)) mastered = Math.max(mastered, rankBeaten(other));
  }
  const level = botLevels[mastered + 1];
  return level && { level };
}

/** Young children slip often, so their game has gone well within this many times par. */
const childrensAllowance = 1.5;

function largerBoardForChildren(
  { rules, tries }: GameSummary,
  capacity: number,
): NextStep | undefined {
  const pairs = pairCount(rules.size);
  return tries <= childrensAllowance * par(pairs) ? boardAbove(pairs, capacity, true) : undefined;
}

/** It passes over what this person has already mastered. `capacity` is the most pairs that the deck deals. */
export function nextStep(
  game: GameSummary,
  history: Iterable<GameSummary>,
  capacity: number,
): NextStep | undefined {
  if (game.rules.forChildren) return largerBoardForChildren(game, capacity);
  if (game.isFlawless) return largerBoard(game, history, capacity);
  return rankBeaten(game) >= 0 ? harderComputer(game, history) : undefined;
}
