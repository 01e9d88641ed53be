import { basename } from 'node:path';
import { sum } from '../arrays.js';
import type { Pair } from '../engine/deal.js';
import { type Random, seededRandom } from '../engine/random.js';
import { pairCount, type Size, sizeHolding, sizeLabel } from '../engine/size.js';
import { Problem } from '../problem.js';
import { counted } from '../text/english.js';
import { safeLine } from '../text/safe-text.js';
import type { Thumbnail } from './thumbnails.js';

/** `file` is a word list, and `folder` a folder of pictures. */
export const deckSources = ['built-in', 'file', 'folder'] as const;

export interface DeckLabel {
  readonly name: string;
  readonly source: (typeof deckSources)[number];
  /** For a word list: how many pairs it has. */
  readonly pairs?: number;
}

/** What flags or a person have settled about a list; the rest is worked out from its contents. */
export interface ReadingOptions {
  readonly columns?: string | undefined;
  readonly header?: boolean | undefined;
  readonly separator?: string | undefined;
  readonly encoding?: string | undefined;
  readonly sheet?: string | undefined;
  /** One pair as it should be, such as `häst = horse`, from which the others are worked out. */
  readonly example?: string | undefined;
}

/** A deck as a player asks for it: a built-in deck's name, a folder, or a file and how to read it. */
export interface DeckChoice extends ReadingOptions {
  readonly deck: string;
  /** It is a folder of pictures. */
  readonly isFolder?: true | undefined;
  /** The CRC-32 of the file as it was when a person accepted this reading of it. */
  readonly seen?: number | undefined;
  /** The CRC-32 of a few of the pairs that it then gave. */
  readonly seenPairs?: number[] | undefined;
}

/** Where a deck's faces that name picture files have them. Only those that are drawn get read. */
export interface PictureFolder {
  readonly path: string;
  /** Links may lead out of a folder of pictures, and not out of a list's folder. */
  readonly isConfined: boolean;
}

/** A pair with its pictures in place, and their thumbnails by the IDs of their copies. */
export interface ReadPair {
  readonly pair: Pair;
  readonly thumbnails: ReadonlyMap<string, Thumbnail>;
}

/** Gives nothing for a pair with a picture that cannot be used. */
export type PairReader = (pair: Pair) => Promise<ReadPair | undefined>;

/** Puts a word list's pairs in the order in which they are wanted on the board. */
export type PracticeOrder = <T extends { readonly pair: Pair }>(
  entries: readonly T[],
  count: number,
) => T[];

/** What a deck is asked for. */
export interface Draw {
  readonly count: number;
  readonly random: Random;
  readonly order?: PracticeOrder | undefined;
  /** Cards that are easy to confuse are better than too few. */
  readonly mayCrowd?: boolean | undefined;
  /** Without it, a picture file's face stays its path. */
  readonly read?: PairReader | undefined;
}

export interface Deck extends DeckLabel {
  /** The most pairs that it can put on one board, if all its pictures prove usable and unlike. */
  readonly capacity: number;
  /** The same, where cards that are easy to confuse may be dealt together. */
  readonly crowdedCapacity?: () => number;
  /** How to open it again. Absent where that cannot be done, as for a game's own cards. */
  readonly choice?: DeckChoice;
  /** For a list or a folder: all that it holds. */
  readonly contents?: readonly Pair[];
  /** Where some of its faces are picture files. */
  readonly folder?: PictureFolder | undefined;
  /** Answers once the pairs' pictures are ready. There are fewer than were asked for where it has no more. */
  readonly draw: (draw: Draw) => Promise<Pair[]>;
}

export function deckNameOf(path: string): string {
  return safeLine(basename(path)) || '?';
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

export function tooShortFor(deck: Deck, size: Size, pairs = deck.capacity): Problem {
  return new Problem(
    deck.source === 'built-in' ? 'usage' : 'file',
    `A ${sizeLabel(size)} board needs ${pairCount(size)} pairs, but ${deck.name} has only ` +
      `${counted(pairs, 'pair')} to deal at once. Try ${sizeLabel(sizeHolding(pairs))}.`,
  );
}

/** For a few pairs to show a deck by. The seed happens to give pictures that everyone knows. */
export const sampleRandom = (): Random => seededRandom('sample 121134');
