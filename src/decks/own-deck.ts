import { entryIn, sum } from '../arrays.js';
import type { Face, Pair } from '../engine/deal.js';
import { shuffled } from '../engine/random.js';
import { mostPairs } from '../engine/size.js';
import { safeLine } from '../text/safe-text.js';
import type { Deck, DeckLabel, PictureFiles } from './deck.js';
import { meaningsAtAGlance } from './meanings.js';

export type TextPair = readonly [front: string, back: string];

export function pairFrom([front, back]: TextPair): Pair {
  return [{ text: safeLine(front) }, { text: safeLine(back) }];
}

export function textsOf([front, back]: Pair): TextPair {
  return [front.text, back.text];
}

/** The same whichever side is the front. */
export function keyOf([front, back]: TextPair): string {
  return front < back ? `${front}\n${back}` : `${back}\n${front}`;
}

export function pairKey(pair: Pair): string {
  return keyOf(textsOf(pair));
}

/** One for each distinct thing that a card says. Case is ignored, since a player would overlook it. */
interface CardText {
  /** The entries with this text. One that has it on both cards is here twice. */
  entries: Candidate[];
}

interface Candidate {
  readonly pair: Pair;
  readonly sides: readonly CardText[];
}

function entriesOf(pairs: readonly Pair[], areWords: boolean): Candidate[] {
  const known = new Map<string, CardText>();
  const textsOn = ({ text }: Face): CardText[] =>
    (areWords ? meaningsAtAGlance(text) : [text.toLowerCase()]).map((said) =>
      entryIn(known, said, () => ({ entries: [] })),
    );
  return pairs.map((pair) => {
    const entry = { pair, sides: textsOn(pair[0]).concat(textsOn(pair[1])) };
    for (const side of entry.sides) {
      // Most sides have one entry, and a first `push` would allocate room for seventeen.
      if (side.entries.length === 0) side.entries = [entry];
      else side.entries.push(entry);
    }
    return entry;
  });
}

/**
 * Takes entries in order, passing over any with a card that would be a right answer to a card
 * already taken: the game would have to call that answer wrong.
 */
function compatible(entries: readonly Candidate[], count: number): Candidate[] {
  const taken: Candidate[] = [];
  const barred = new Set<CardText>();
  for (const entry of entries) {
    if (taken.length === count) break;
    if (entry.sides.some((side) => barred.has(side))) continue;
    taken.push(entry);
    const sharingText = entry.sides.flatMap((side) => side.entries);
    for (const { sides } of sharingText) {
      for (const answer of sides) barred.add(answer);
    }
  }
  return taken;
}

function byClashes(entries: readonly Candidate[]): Candidate[] {
  const clashes = ({ sides }: Candidate): number => sum(sides.map((side) => side.entries.length));
  return entries
    .map((entry) => ({ entry, clashes: clashes(entry) }))
    .sort((a, b) => a.clashes - b.clashes)
    .map(({ entry }) => entry);
}

export function ownDeck(
  label: DeckLabel & Pick<Deck, 'choice' | 'contents'>,
  pairs: readonly Pair[],
  files?: PictureFiles,
): Deck {
  const entries = entriesOf(pairs, label.source === 'file');
  const leastClashingFirst = byClashes(entries);
  const distinct = (some: Candidate[]): Candidate[] => files?.usable(some).distinct ?? some;
  const usable = (some: Candidate[]): Candidate[] => {
    const sorted = files?.usable(some);
    return sorted ? [...sorted.distinct, ...sorted.alike] : some;
  };
  // It shrinks as pictures are read and found to be unusable.
  function fullest(count: number): Candidate[] {
    const clear = compatible(usable(leastClashingFirst), mostPairs);
    if (clear.length >= count) return clear;
    // For a size that was asked for, cards need only differ in their text.
    const crowded = compatible(usable(byClashes(entriesOf(pairs, false))), mostPairs);
    return crowded.length > clear.length ? crowded : clear;
  }
  return {
    ...label,
    files,
    get capacity() {
      return compatible(distinct(leastClashingFirst), mostPairs).length;
    },
    get crowdedCapacity() {
      return fullest(mostPairs).length;
    },
    pick(count, random, order) {
      const mixed = shuffled(entries, random);
      const wanted = usable(order?.(mixed, count) ?? mixed);
      if (files) files.reserve = wanted.map(({ pair }) => pair);
      const taken = compatible(wanted, count);
      const dealt =
        taken.length === count ? taken : shuffled(fullest(count), random).slice(0, count);
      return dealt.map(({ pair }) => files?.withPictures(pair) ?? pair);
    },
  };
}
