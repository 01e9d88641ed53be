import type { Pair } from '../engine/deal.js';
import { shuffled } from '../engine/random.js';
import { mostPairs } from '../engine/size.js';
import { safeLine } from '../text/safe-text.js';
import { type Deck, pairKey, type Progress } from './deck.js';

export type TextPair = readonly [front: string, back: string];

interface Entry {
  readonly pair: Pair;
  /** Its two sides, without the differences of case that a player would overlook. */
  readonly sides: readonly string[];
}

/** For each side, the sides that the list pairs it with anywhere. */
type Answers = ReadonlyMap<string, readonly string[]>;

function answersIn(entries: readonly Entry[]): Answers {
  const answers = new Map<string, string[]>();
  for (const { sides } of entries) {
    for (const side of sides) {
      const known = answers.get(side);
      if (known) known.push(...sides);
      else answers.set(side, [...sides]);
    }
  }
  return answers;
}

/**
 * Takes entries in order, passing over any with a card that would be a right answer to a card
 * already taken: the game would have to call that answer wrong.
 */
function compatible(entries: readonly Entry[], count: number, answers: Answers): Entry[] {
  const taken: Entry[] = [];
  const barred = new Set<string>();
  for (const entry of entries) {
    if (taken.length === count) break;
    if (entry.sides.some((side) => barred.has(side))) continue;
    taken.push(entry);
    for (const side of entry.sides) answers.get(side)?.forEach((answer) => barred.add(answer));
  }
  return taken;
}

/** Slips for up to half of the board, then new pairs, then the other slips, then the stalest. */
function inPracticeOrder(entries: readonly Entry[], count: number, progress: Progress): Entry[] {
  const met = entries.map((entry) => ({ entry, last: progress.get(pairKey(entry.pair)) }));
  const slipped = met.filter(({ last }) => last?.slipped);
  const fresh = met.filter(({ last }) => !last);
  const rest = met
    .filter(({ last }) => last && !last.slipped)
    .sort((a, b) => (b.last?.gamesAgo ?? 0) - (a.last?.gamesAgo ?? 0));
  const half = Math.ceil(count / 2);
  return [...slipped.slice(0, half), ...fresh, ...slipped.slice(half), ...rest].map(
    ({ entry }) => entry,
  );
}

export function wordListDeck(name: string, texts: readonly TextPair[]): Deck {
  const entries = texts.map(([front, back]): Entry => {
    const pair: Pair = [{ text: safeLine(front) }, { text: safeLine(back) }];
    return { pair, sides: pair.map(({ text }) => text.toLowerCase()) };
  });
  const answers = answersIn(entries);
  const clashes = ({ sides }: Entry): number =>
    sides.reduce((total, side) => total + (answers.get(side)?.length ?? 0), 0);
  const leastClashingFirst = entries
    .map((entry) => ({ entry, clashes: clashes(entry) }))
    .sort((a, b) => a.clashes - b.clashes)
    .map(({ entry }) => entry);
  const fullest = compatible(leastClashingFirst, mostPairs, answers);
  return {
    name,
    source: 'file',
    capacity: fullest.length,
    pick(count, random, progress) {
      const mixed = shuffled(entries, random);
      const wanted = progress ? inPracticeOrder(mixed, count, progress) : mixed;
      const taken = compatible(wanted, count, answers);
      const dealt = taken.length === count ? taken : shuffled(fullest, random).slice(0, count);
      return dealt.map(({ pair }) => pair);
    },
  };
}
