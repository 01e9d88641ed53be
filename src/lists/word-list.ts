import { dirname } from 'node:path';
import { type Deck, type DeckChoice, deckNameOf } from '../decks/deck.js';
import { ownDeck, pairFrom, type TextPair } from '../decks/own-deck.js';
import type { Pair } from '../engine/deal.js';
import { namesPicture } from '../pictures/folder.js';
import { isProblem } from '../problem.js';
import { fileUnder, isLasting, unusable } from '../system/read-file.js';
import type { NoSuchPair } from './reader/example.js';
import type { Reading, RunnerUp, Skipped } from './reader/reading.js';
import type { TypedPair } from './reader/typed-line.js';

/** A deck that was read from a file. It keeps its bytes, so that it can be read in another way. */
export interface WordList extends Deck {
  readonly choice: DeckChoice;
  readonly contents: readonly Pair[];
  readonly bytes: Buffer;
  readonly reading: Reading;
}

export function isWordList(deck: Deck): deck is WordList {
  return 'reading' in deck;
}

/** `folder` is the list's own, in which a side may name a picture. */
export function listDeck(
  name: string,
  texts: readonly TextPair[],
  folder?: string,
): Deck & Pick<WordList, 'contents'> {
  const hasFiles = folder !== undefined && texts.some((pair) => pair.some(namesPicture));
  const contents = texts.map(pairFrom);
  const pictures = hasFiles ? { path: folder, isConfined: true } : undefined;
  return {
    ...ownDeck({ name, source: 'file', pairs: texts.length, folder: pictures }, contents),
    contents,
  };
}

function wordList(choice: DeckChoice, bytes: Buffer, reading: Reading): WordList {
  const folder = isLasting(choice.deck) ? dirname(choice.deck) : undefined;
  const deck = listDeck(deckNameOf(choice.deck), reading.pairs, folder);
  return { ...deck, choice, bytes, reading };
}

function isBeside({ deck }: DeckChoice, picture: string): boolean {
  return isLasting(deck) && fileUnder(dirname(deck), picture) !== undefined;
}

const pictureTag = /<img [^<>]*?\bsrc="+([^"<>]+)"/gi;

/** The pictures that a list names, as a side or in Anki's tags, and that are not under its folder. */
export function missingPictures({ choice, bytes, reading }: WordList): string[] {
  const tagged = [...bytes.toString().matchAll(pictureTag)].map(([, path = '']) =>
    path.replaceAll('&amp;', '&'),
  );
  const named = new Set([...reading.pairs.flat().filter(namesPicture), ...tagged]);
  return [...named].filter((picture) => !isBeside(choice, picture));
}

export async function readList(choice: DeckChoice, bytes: Buffer): Promise<WordList> {
  // Loaded on demand: most games need no reader.
  const { readDeck } = await import('./reader/read.js');
  try {
    const reading = await readDeck(bytes, choice, (picture) => isBeside(choice, picture));
    // An example is kept as the options that it came to, which hold though its row be changed.
    return wordList(
      choice.example ? { deck: choice.deck, ...reading.options } : choice,
      bytes,
      reading,
    );
  } catch (error) {
    if (!isProblem(error) || error.kind === 'usage') throw error;
    const { message, fault, absent } = error as NoSuchPair;
    throw Object.assign(unusable(choice.deck, message, fault), { absent });
  }
}

/** For each line its pair, where it is one. */
export async function readTypedLines(lines: readonly string[]): Promise<(TypedPair | undefined)[]> {
  const reader = await import('./reader/read.js');
  return lines.map((line) => reader.readTypedLine(line));
}

export function lostLines({ skipped }: Reading): Skipped[] {
  const lost = skipped.filter(({ kind }) => kind !== 'empty');
  // Nobody misses a title or a remark, so those come last.
  const isRemark = ({ kind }: Skipped): boolean => kind === 'not-a-card';
  return [...lost.filter((line) => !isRemark(line)), ...lost.filter(isRemark)];
}

export function doubtLines({ doubts }: Reading): string[] {
  return doubts.map(({ message, flag }) => `${message} Try ${flag}`);
}

const mostReadingsShown = 3;

/** The reading in use, and then its runners-up: the first of each doubt before any second. */
export function readingsOf({ pairs, doubts }: Reading): RunnerUp[] {
  const runnersUp = [0, 1].flatMap((rank) =>
    doubts.flatMap((doubt) => doubt.runnersUp[rank] ?? []),
  );
  return [{ options: {}, pairs }, ...runnersUp].slice(0, mostReadingsShown);
}

/** A few pairs to tell a reading by: first those that most of the others lack. */
export function tellingPairs(
  pairs: readonly TextPair[],
  others: readonly Pick<Reading, 'pairs'>[],
  count: number,
): TextPair[] {
  const known = others.map((other) => new Set(other.pairs.map((pair) => pair.join('\t'))));
  const lacking = (pair: TextPair): number =>
    known.filter((set) => !set.has(pair.join('\t'))).length;
  const ranked = pairs.map((pair) => ({ pair, rank: lacking(pair) }));
  return ranked
    .sort((a, b) => b.rank - a.rank)
    .slice(0, count)
    .map(({ pair }) => pair);
}
