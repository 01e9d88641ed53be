import { at } from '../arrays.js';
import type { Pair } from '../engine/deal.js';
import { shuffled } from '../engine/random.js';
import { once } from '../memoise.js';
import { safeLine } from '../text/safe-text.js';
import { type Candidate, entriesOf, mostTogether, trackClashes } from './clashes.js';
import type { Deck, DeckLabel, Draw, PairReader, ReadPair } from './deck.js';
import { looksTheSame, type Thumbnail } from './thumbnails.js';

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

/**
 * When this many more pictures look like another than do not, the folder holds a burst or scanned
 * pages. Those are dealt as they come: a search for others could decode every file.
 */
const spareLookAlikes = 16;

const asItIs: PairReader = (pair) => Promise.resolve({ pair, thumbnails: new Map() });

/** Takes entries in order, and reads at once as many as are still wanted. */
async function takeInOrder(
  entries: readonly Candidate[],
  { count, mayCrowd, read = asItIs }: Draw,
): Promise<Pair[]> {
  const clashes = trackClashes();
  const seen = new Map<string, Thumbnail>();
  const usable: Pair[] = [];
  const unlike: Pair[] = [];
  const areMostAlike = (): boolean => usable.length > 2 * unlike.length + spareLookAlikes;
  const taken = (): Pair[] => (areMostAlike() ? usable : unlike);

  function consider(entry: Candidate, { pair, thumbnails }: ReadPair): void {
    const isCopy = [...thumbnails.keys()].some((picture) => seen.has(picture));
    if (isCopy || clashes.with(entry)) return;
    const isAlike = [...thumbnails.values()].some((one) =>
      [...seen.values()].some((other) => looksTheSame(one, other)),
    );
    clashes.take(entry);
    thumbnails.forEach((thumbnail, picture) => seen.set(picture, thumbnail));
    usable.push(pair);
    if (!isAlike) unlike.push(pair);
  }

  let next = 0;
  while (next < entries.length && taken().length < count) {
    const batch = entries.slice(next, next + count - taken().length);
    next += batch.length;
    const wanted = batch.filter((entry) => !clashes.with(entry));
    const results = await Promise.all(wanted.map(({ pair }) => read(pair)));
    results.forEach((result, index) => result && consider(at(wanted, index), result));
  }
  return [...new Set([...taken(), ...(mayCrowd ? usable : [])])].slice(0, count);
}

export function ownDeck(
  label: DeckLabel & Pick<Deck, 'choice' | 'contents' | 'folder'>,
  pairs: readonly Pair[],
): Deck {
  const entries = entriesOf(pairs, label.source === 'file');
  const clear = mostTogether(entries);
  // For a size that was asked for, cards need only differ in their text.
  const crowded = once(() => mostTogether(entriesOf(pairs, false)));

  async function draw(wish: Draw): Promise<Pair[]> {
    const { count, random, order } = wish;
    const mixed = shuffled(entries, random);
    const taken = await takeInOrder(order?.(mixed, count) ?? mixed, wish);
    if (taken.length === count || label.source === 'folder') return taken;
    // An unlucky order can bar more of a list than it need.
    const fullest = await takeInOrder(
      shuffled(count > clear.length ? crowded() : clear, random),
      wish,
    );
    return fullest.length > taken.length ? fullest : taken;
  }

  return {
    ...label,
    capacity: clear.length,
    crowdedCapacity: () => Math.max(clear.length, crowded().length),
    draw,
  };
}
