import { at, entryIn } from '../arrays.js';
import type { Mode } from '../config.js';
import { triesOf } from '../engine/game.js';
import { isAssisted } from '../engine/rules.js';
import { isPersonAlone, outcomeOf, scoringOf } from '../engine/scoring.js';
import { type BotLevel, botLevels, personKey, type Seat } from '../engine/seats.js';
import { pairCount, type Size, sizeLabel, usualSizes } from '../engine/size.js';
import type { View } from '../engine/view.js';
import type { PlayedGame } from '../saves/record.js';
import type { Review } from '../strategy/review.js';

export interface Best {
  readonly mode: Mode;
  readonly size: Size;
  /** Words and sums have bests of their own, since they take more than remembering places. */
  readonly deck: string | undefined;
  games: number;
  tries: number;
  seconds: number;
}

/**
 * Only a person who played alone, unhelped, on a deal that they could not know sets a best.
 * Whether a daily game was the day's first is for the caller to say.
 */
export function maySetBest({ record, isFinished }: PlayedGame): boolean {
  const { rules } = record.setup;
  return isFinished && isPersonAlone(rules) && !isAssisted(rules) && record.deal.kind !== 'chosen';
}

export function bestOf({ record, game }: PlayedGame): Best {
  const { setup, deck, elapsed } = record;
  const { mode, size } = setup.rules;
  const hasOwnBests = deck.source === 'file' || setup.cards.some(({ side }) => side === 1);
  return {
    mode,
    size,
    deck: hasOwnBests ? deck.name : undefined,
    games: 1,
    tries: triesOf(game),
    seconds: elapsed / 1000,
  };
}

const kindOf = ({ mode, size, deck }: Best): string => `${mode} ${sizeLabel(size)} ${deck ?? ''}`;

/** One for each mode, size and deck, the smallest board first. */
export function mergeBests(bests: readonly Best[]): Best[] {
  const merged = new Map<string, Best>();
  for (const best of bests) {
    const known = entryIn(merged, kindOf(best), () => ({ ...best, games: 0 }));
    known.games += best.games;
    known.tries = Math.min(known.tries, best.tries);
    known.seconds = Math.min(known.seconds, best.seconds);
  }
  return [...merged.values()].sort(
    (a, b) => pairCount(a.size) - pairCount(b.size) || (kindOf(a) < kindOf(b) ? -1 : 1),
  );
}

/** The tries of the best that this game beats. It reads back only as far as a game that was as good. */
export function beatenBest(
  played: PlayedGame,
  history: Iterable<PlayedGame>,
  counts: (game: PlayedGame) => boolean,
): number | undefined {
  if (!maySetBest(played) || !counts(played)) return undefined;
  const personIn = ({ record }: PlayedGame): string =>
    personKey(at(record.setup.rules.seats, 0).name);
  const mine = bestOf(played);
  let best: number | undefined;
  for (const other of history) {
    if (other.record.id === played.record.id || !maySetBest(other)) continue;
    const theirs = bestOf(other);
    const isComparable = personIn(other) === personIn(played) && kindOf(theirs) === kindOf(mine);
    if (!isComparable || !counts(other)) continue;
    if (theirs.tries <= mine.tries) return undefined;
    best = Math.min(best ?? Infinity, theirs.tries);
  }
  return best;
}

/** What to try next: a larger board after a game alone without a slip, a harder computer after a win. */
export type NextStep = { readonly size: Size } | { readonly level: BotLevel };

function largerBoard(current: Size, capacity: number): NextStep | undefined {
  const size = usualSizes.find((usual) => pairCount(usual) > pairCount(current));
  return size && pairCount(size) <= capacity ? { size } : undefined;
}

/** Only where there was a single computer, and it was not the hardest. */
function harderComputer(seats: readonly Seat[]): NextStep | undefined {
  const [beaten, another] = seats.flatMap(({ bot }) => bot ?? []);
  if (!beaten || another) return undefined;
  const level = botLevels[botLevels.indexOf(beaten) + 1];
  return level && { level };
}

export function nextStep(
  { rules, scores, tries }: View,
  review: Review,
  capacity: number,
): NextStep | undefined {
  const [person, ...others] = rules.seats.filter(({ bot }) => !bot);
  if (!person || others.length > 0 || person.assisted) return undefined;
  if (scoringOf(rules) === 'solo') {
    const hadNoSlips = review.players[0]?.slips === 0;
    return hadNoSlips ? largerBoard(rules.size, capacity) : undefined;
  }
  const outcome = outcomeOf(rules, scores, tries);
  const hasWon = outcome.kind === 'win' && rules.seats[outcome.seat] === person;
  return hasWon ? harderComputer(rules.seats) : undefined;
}
