import { sum } from '../arrays.js';
import type { Pair } from '../engine/deal.js';
import { type Random, seededRandom } from '../engine/random.js';
import { pairCount, type Size, sizeHolding, sizeLabel } from '../engine/size.js';
import type { PictureFiles } from '../pictures/picture-files.js';
import { Problem } from '../problem.js';
import { counted } from '../text/english.js';

/** `file` is a word list, and `folder` a folder of pictures. */
export const deckSources = ['built-in', 'file', 'folder'] as const;

export interface DeckLabel {
  readonly name: string;
  readonly source: (typeof deckSources)[number];
  /** For a word list: how many pairs it has. */
  readonly pairs?: number;
}

/** Puts a word list's pairs in the order in which they are wanted on the board. */
export type PracticeOrder = <T extends { readonly pair: Pair }>(
  entries: readonly T[],
  count: number,
) => T[];

export interface Deck extends DeckLabel {
  /** The most pairs that it can put on one board. */
  readonly capacity: number;
  /** Groups of faces, by their text, that are hard to tell apart on a small card. */
  readonly lookAlikes?: readonly (readonly string[])[];
  /** For a word list: all that its file holds. */
  readonly words?: readonly Pair[];
  /** Where some of its faces are picture files. */
  readonly files?: PictureFiles | undefined;
  readonly pick: (count: number, random: Random, order?: PracticeOrder) => Pair[];
}

export function pairKey([front, back]: Pair): string {
  return [front.text, back.text].sort().join('\n');
}

/** How many of these pairs look like an earlier one. */
export function lookAlikesAmong(
  pairs: readonly Pair[],
  groups: readonly (readonly string[])[],
): number {
  const texts = new Set(pairs.map(([front]) => front.text));
  const dealtFrom = (group: readonly string[]): number =>
    group.filter((text) => texts.has(text)).length;
  return sum(groups.map((group) => Math.max(0, dealtFrom(group) - 1)));
}

export function canFill(deck: Deck, size: Size): boolean {
  return pairCount(size) <= deck.capacity;
}

export function requireFit(deck: Deck, size: Size): void {
  if (canFill(deck, size)) return;
  throw new Problem(
    deck.source === 'built-in' ? 'usage' : 'file',
    `A ${sizeLabel(size)} board needs ${pairCount(size)} pairs, but ${deck.name} has only ` +
      `${counted(deck.capacity, 'pair')} to deal at once. Try ${sizeLabel(sizeHolding(deck.capacity))}.`,
  );
}

/** A few pairs to show a deck by. The seed happens to give pictures that everyone knows. */
export function sampleOf(deck: Deck, count: number): Pair[] {
  return deck.pick(count, seededRandom('sample 121134'));
}
