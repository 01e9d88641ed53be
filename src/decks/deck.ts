import { basename } from 'node:path';
import { sum } from '../arrays.js';
import type { Pair } from '../engine/deal.js';
import { type Random, seededRandom } from '../engine/random.js';
import { pairCount, type Size, sizeHolding, sizeLabel } from '../engine/size.js';
import { Problem } from '../problem.js';
import { counted } from '../text/english.js';
import { safeLine } from '../text/safe-text.js';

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

/** `picture` is the ID of its copy. */
export interface ReadPicture {
  readonly picture: string;
  readonly thumbnail: readonly number[];
}

/** What came of reading a file: its picture; or its face stays text; or its pair is passed over. */
export type FileOutcome = ReadPicture | 'text' | 'unusable';

/** A deck's faces that name picture files. Only those that are dealt get read. */
export interface PictureFiles {
  /** The folder that the faces' texts are paths in. */
  readonly folder: string;
  /** Links may lead out of a folder of pictures, and not out of a list's folder. */
  readonly isConfined: boolean;
  /** The texts of those among these pairs that have not been read yet. */
  unread(pairs: readonly Pair[]): string[];
  note(text: string, outcome: FileOutcome): void;
  /** Leaves out pairs whose picture is unusable or a copy of an earlier pair's, and sets apart those that only look like one. */
  usable<T extends { readonly pair: Pair }>(entries: readonly T[]): { distinct: T[]; alike: T[] };
  /** The pairs in the order of the last draw, from which one that proves unusable is replaced. */
  reserve: readonly Pair[];
  withPictures(pair: Pair): Pair;
}

/** Puts a word list's pairs in the order in which they are wanted on the board. */
export type PracticeOrder = <T extends { readonly pair: Pair }>(
  entries: readonly T[],
  count: number,
) => T[];

export interface Deck extends DeckLabel {
  /** The most pairs that it can put on one board. */
  readonly capacity: number;
  /** The same, where pictures that look alike may be dealt together. */
  readonly crowdedCapacity?: number;
  /** Groups of faces, by their text, that are hard to tell apart on a small card. */
  readonly lookAlikes?: readonly (readonly string[])[];
  /** The faces, by their text, that cannot be made out on a small card in blocks. */
  readonly faint?: readonly string[];
  /** How to open it again. Absent where that cannot be done, as for a game's own cards. */
  readonly choice?: DeckChoice;
  /** For a list or a folder: all that it holds. */
  readonly contents?: readonly Pair[];
  /** Where some of its faces are picture files. */
  readonly files?: PictureFiles | undefined;
  readonly pick: (count: number, random: Random, order?: PracticeOrder) => Pair[];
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

export function tooShortFor(deck: Deck, size: Size): Problem {
  return new Problem(
    deck.source === 'built-in' ? 'usage' : 'file',
    `A ${sizeLabel(size)} board needs ${pairCount(size)} pairs, but ${deck.name} has only ` +
      `${counted(deck.capacity, 'pair')} to deal at once. Try ${sizeLabel(sizeHolding(deck.capacity))}.`,
  );
}

/** A few pairs to show a deck by. The seed happens to give pictures that everyone knows. */
export function sampleOf(deck: Deck, count: number): Pair[] {
  return deck.pick(Math.min(count, deck.capacity), seededRandom('sample 121134'));
}
