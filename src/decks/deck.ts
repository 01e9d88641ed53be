import type { Pair } from '../engine/deal.js';
import type { Random } from '../engine/random.js';
import { pairCount, type Size, sizeHolding, sizeLabel } from '../engine/size.js';
import { Problem } from '../problem.js';
import { counted } from '../text/english.js';

export interface DeckLabel {
  readonly name: string;
  readonly source: 'built-in' | 'file';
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
  readonly pick: (count: number, random: Random, order?: PracticeOrder) => Pair[];
}

export function pairKey([front, back]: Pair): string {
  return [front.text, back.text].sort().join('\n');
}

export function canFill(deck: Deck, size: Size): boolean {
  return pairCount(size) <= deck.capacity;
}

export function requireFit(deck: Deck, size: Size): void {
  if (canFill(deck, size)) return;
  throw new Problem(
    deck.source === 'file' ? 'file' : 'usage',
    `A ${sizeLabel(size)} board needs ${pairCount(size)} pairs, but ${deck.name} has only ` +
      `${counted(deck.capacity, 'pair')} to deal at once. Try ${sizeLabel(sizeHolding(deck.capacity))}.`,
  );
}
